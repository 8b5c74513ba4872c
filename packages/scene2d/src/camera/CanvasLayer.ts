import { checkNumber, Signal, type Engine } from '@oriel/core';
import { Container, Matrix, Point, type PointData, type Size } from 'pixi.js';
import { isInTree } from '../common/ancestors';
import { checkedPoint, checkNode, checkNotWorld, checkPoint, checkWorld } from '../common/checks';
import { dependOnFields, MATRIX_FIELDS } from '../common/dependOnFields';
import { Pins, type PlacedTree } from './Pins';

export interface CanvasLayerOptions {
  /** The Pixi tree to show. Default: a new, empty container. */
  world?: Container;
  /**
   * The layer's place in the drawing order, lowest first. Layers below 0 are drawn behind the viewport's world, and the
   * rest in front. Default: 1.
   */
  order?: number;
  /** Places the tree within the layer. Default: the identity. */
  transform?: Matrix;
  /**
   * How the layer follows the camera, as one number or one for each axis. 0 fixes the layer to the view. With any other
   * value, the layer turns and zooms with the camera, and scrolls by that fraction of the camera's movement, so 1 moves
   * with the world. Default: 0.
   */
  parallax?: number | PointData;
}

const NAME = 'CanvasLayer';

/**
 * A tree that a viewport draws behind or in front of its world, with a transform of its own.
 * @example
 * viewport.addLayer(new CanvasLayer({ world: hills, order: -1, parallax: 0.5 }));
 * viewport.addLayer(new CanvasLayer()).world.addChild(scoreText);
 */
export class CanvasLayer {
  private readonly changed = new Signal();
  private readonly pins = new Pins();
  private ownTransform!: Matrix;
  private ownWorld!: Container;
  private ownOrder!: number;
  private readonly ownParallax = checkedPoint(NAME, 'parallax', this.changed);

  constructor(options: CanvasLayerOptions = {}) {
    checkNotWorld(NAME, options);
    const { world = new Container(), order = 1, transform = new Matrix(), parallax = 0 } = options;
    this.world = world;
    this.order = order;
    this.transform = transform;
    this.parallax = parallax;
  }

  /** The Pixi tree that the layer shows. */
  get world(): Container {
    return this.ownWorld;
  }

  set world(world: Container) {
    this.ownWorld = checkWorld(NAME, world);
    this.changed.notify();
  }

  /** Places the tree within the layer. Edit the matrix in place, or replace it. */
  get transform(): Matrix {
    return this.ownTransform;
  }

  set transform(transform: Matrix) {
    this.ownTransform = transform;
    this.changed.notify();
  }

  /**
   * The layer's place in the drawing order, lowest first. Layers below 0 are drawn behind the viewport's world, and the
   * rest in front. Default: 1.
   */
  get order(): number {
    return this.ownOrder;
  }

  set order(order: number) {
    this.ownOrder = checkNumber(NAME, 'order', order);
    this.changed.notify();
  }

  /**
   * How the layer follows the camera, as one number or one for each axis. 0 fixes the layer to the view. With any other
   * value, the layer turns and zooms with the camera, and scrolls by that fraction of the camera's movement, so 1 moves
   * with the world. Default: 0.
   */
  get parallax(): Point {
    return this.ownParallax;
  }

  set parallax(parallax: number | PointData) {
    if (typeof parallax === 'object') this.ownParallax.copyFrom(parallax);
    else this.ownParallax.set(checkNumber(NAME, 'parallax', parallax));
  }

  /**
   * Pins `handle` to a point of `node`, so that the handle follows the node on screen but keeps its own size at any
   * zoom. The layer sets the handle's `position` and `renderable`, and removes the handle when the node is destroyed.
   * Call it again to change the pin.
   * @param handle A node of this layer. A node that has no parent is added to the layer.
   * @param node The node to follow, which the viewport must show.
   * @param point In the space of `node`. Default: its origin.
   * @returns The handle.
   * @example
   * const hud = viewport.addLayer(new CanvasLayer());
   * hud.pin(scoreText, hero, { x: 0, y: -40 });
   */
  pin<Handle extends Container>(handle: Handle, node: Container, point: PointData = new Point()): Handle {
    checkNode(NAME, 'handle', handle);
    checkNode(NAME, 'node', node);
    checkPoint(NAME, 'point', point);
    if (handle.parent ? !isInTree(handle.parent, this.world) : handle === this.world) {
      throw new Error(`${NAME}: the handle is not one of its nodes. Give one below its world, or one with no parent.`);
    }
    if (isInTree(node, this.world) || isInTree(node, handle)) {
      throw new Error(`${NAME}: the node to follow is in the layer itself. Give a node of the viewport's world.`);
    }
    if (!handle.parent) this.world.addChild(handle);
    this.pins.add(handle, node, point);
    return handle;
  }

  /** Stops a pinned handle from following its node. The handle stays in the layer, where it is. */
  unpin(handle: Container): void {
    this.pins.remove(handle);
  }

  /** @internal Called by each view as it prepares, once its camera has moved. */
  advance(engine: Engine, findTrees: () => readonly PlacedTree[]): void {
    this.pins.advance(engine, this.world, findTrees);
  }

  /** @internal */
  subscribe(engine: Engine): void {
    engine.dependOn(this.changed);
    dependOnFields(engine, this.transform, MATRIX_FIELDS);
  }

  /**
   * Returns the transform from the space of the layer's tree to the units of a view of the given size.
   * @param worldTransform The transform from the viewport's world to that view, such as a camera gives.
   */
  getTransform(worldTransform: Matrix, { width, height }: Size): Matrix {
    const { x, y } = this.ownParallax;
    if (x === 0 && y === 0) return this.transform;
    const centre = new Point(width / 2, height / 2);
    const lookedAt = worldTransform.applyInverse(centre);
    const lag = this.transform.clone().translate((lookedAt.x - centre.x) * (1 - x), (lookedAt.y - centre.y) * (1 - y));
    return lag.prepend(worldTransform);
  }
}
