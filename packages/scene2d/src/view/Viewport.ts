import { checkNumber, describeValue, Signal, type Changes, type Engine, type Pass } from '@oriel/core';
import { Container, Matrix, type Size } from 'pixi.js';
import type { Camera2D } from '../camera/Camera2D';
import { checkNotWorld, checkWorld } from '../common/checks';
import { ViewportInput } from './ViewportInput';
import type { CanvasLayer } from '../camera/CanvasLayer';
import { MATRIX_FIELDS, dependOnFields } from '../common/dependOnFields';
import { curveCode } from '../paths/curveCode';
import { layOut } from '../pixi/layout';
import { worldTrackerOf } from '../world/links';
import { runAllCallbacks } from '../world/sync';
import type { Canvas } from './Canvas';
import { drawCanvases } from './drawCanvases';
import { prepareCanvases } from './prepareCanvases';

/** @internal The embedded windows of a viewport, as far as it knows them. */
export interface WindowLayer {
  readonly root: Container;
  readonly windows: readonly Viewport[];
  advance(engine: Engine, size: Size): void;
}

declare global {
  namespace OrielMixins {
    /** Filled in by the module of embedded windows, which this one doesn't import. */
    interface ViewportTypes {}
  }
}

type HostedWindow = OrielMixins.ViewportTypes extends { window: infer T } ? T : Viewport;

/**
 * How far a pointer may miss a node and still hit it, in the view's units: one distance, or one for each kind of
 * pointer. A kind that is left out gets 0.
 */
export type HitTolerance = number | { mouse?: number; pen?: number; touch?: number };

export interface ViewportOptions {
  /** The Pixi tree to show. Any number of viewports can share one. Default: a new, empty container. */
  world?: Container;
  /** The transform from the world's space to the view's units, used while there is no camera. Default: the identity. */
  canvasTransform?: Matrix;
  /** The camera that says which part of the world is shown. It takes the place of `canvasTransform`. Default: none. */
  camera?: Camera2D | null;
  /** Further trees to draw behind or in front of the world. Default: none. */
  layers?: readonly CanvasLayer[];
  /** A 32-bit mask of visibility layers. Only nodes on one of these layers are drawn. Default: all layers. */
  cullMask?: number;
  /** How far a pointer may be from what a node draws and still hit the node, in the view's units. Default: 0. */
  hitTolerance?: HitTolerance;
}

/**
 * A view of a Pixi tree. A viewport holds no picture: a `ViewportContainer`, the window or any render target draws it.
 * @example
 * const viewport = new Viewport({ world: level });
 * viewport.canvasTransform.scale(2, 2).translate(-100, 0);
 */
export class Viewport {
  /** Emits the viewport's key and focus events, and the pointer events that no node in the viewport stopped. */
  readonly input: ViewportInput = new ViewportInput();
  /** @internal Notifies when one of its settings does. */
  readonly changed: Signal = new Signal();
  /** @internal Made when a window first opens in it. It then stays, which keeps the list of canvases steady. */
  windowLayer: WindowLayer | null = null;
  /** @internal The size of the view that last prepared it. */
  lastSize: Size | null = null;
  private currentWorld: Container;
  private currentTransform: Matrix;
  private currentCullMask: number;
  private currentTolerance: HitTolerance = 0;
  private currentCamera: Camera2D | null = null;
  private currentLayers: readonly CanvasLayer[] = [];

  constructor(options: ViewportOptions = {}) {
    checkNotWorld('Viewport', options);
    const { world = new Container(), canvasTransform = new Matrix(), camera = null, cullMask = -1 } = options;
    this.currentWorld = checkWorld('Viewport', world);
    this.currentTransform = canvasTransform;
    this.currentCullMask = cullMask;
    this.camera = camera;
    this.hitTolerance = options.hitTolerance ?? 0;
    for (const layer of options.layers ?? []) this.addLayer(layer);
  }

  /** The Pixi tree that the viewport shows. Any number of viewports can share one. */
  get world(): Container {
    return this.currentWorld;
  }

  set world(world: Container) {
    if (checkWorld('Viewport', world) !== this.currentWorld) this.changed.notify();
    this.currentWorld = world;
  }

  /**
   * The transform from the world's space to the view's units, used while there is no camera. Edit the matrix in place,
   * or replace it.
   */
  get canvasTransform(): Matrix {
    return this.currentTransform;
  }

  set canvasTransform(transform: Matrix) {
    if (transform !== this.currentTransform) this.changed.notify();
    this.currentTransform = transform;
  }

  /** A 32-bit mask of visibility layers. Only nodes on one of these layers are drawn. Default: all layers. */
  get cullMask(): number {
    return this.currentCullMask;
  }

  set cullMask(mask: number) {
    if (mask !== this.currentCullMask) this.changed.notify();
    this.currentCullMask = mask;
  }

  /**
   * How far a pointer may be from what a node draws and still hit the node, in the view's units, at any zoom. Viewports
   * nested inside this one get at least the same tolerance. Default: 0.
   */
  get hitTolerance(): HitTolerance {
    return this.currentTolerance;
  }

  set hitTolerance(tolerance: HitTolerance) {
    for (const each of tolerance instanceof Object ? Object.values(tolerance) : [tolerance])
      checkNumber('Viewport', 'hitTolerance', each, 0);
    this.currentTolerance = tolerance;
    // Views begin that download, and try it again if it fails.
    curveCode.isWanted ||= !!tolerance;
    this.changed.notify();
  }

  /** The camera that says which part of the world is shown. It takes the place of `canvasTransform`. Default: none. */
  get camera(): Camera2D | null {
    return this.currentCamera;
  }

  set camera(camera: Camera2D | null) {
    // Not `instanceof`, which would put cameras in the bundle of a program that has none.
    if (camera && !camera.advance) {
      throw new TypeError(`Viewport: camera is ${describeValue(camera)}. Give a Camera2D, or null.`);
    }
    if (camera !== this.currentCamera) this.changed.notify();
    if (this.currentCamera?.viewport === this) this.currentCamera.viewport = null;
    if (camera) camera.viewport = this;
    this.currentCamera = camera ?? null;
  }

  /** The viewport's layers, from back to front. Layers of equal `order` stay in the order in which they were added. */
  get layers(): readonly CanvasLayer[] {
    return this.currentLayers.toSorted((a, b) => a.order - b.order);
  }

  /** The embedded windows that are open in this viewport, from back to front. */
  get windows(): readonly HostedWindow[] {
    return (this.windowLayer?.windows ?? []) as HostedWindow[];
  }

  /**
   * Adds a layer, and returns it. A layer can be in any number of viewports. Adding it to the same viewport again
   * changes nothing.
   */
  addLayer<T extends CanvasLayer>(layer: T): T {
    if (!layer?.parallax) {
      throw new TypeError(
        `Viewport: layer is ${describeValue(layer)}. Give a CanvasLayer: new CanvasLayer({ world }).`,
      );
    }
    if (!this.currentLayers.includes(layer)) this.currentLayers = [...this.currentLayers, layer];
    this.changed.notify();
    return layer;
  }

  removeLayer(layer: CanvasLayer): void {
    this.currentLayers = this.currentLayers.filter((other) => other !== layer);
    this.changed.notify();
  }

  /**
   * Returns what has changed since the surface last prepared this viewport. `prepareViewport` calls it. A subclass that
   * draws in its own way overrides this and `draw`.
   */
  prepare(engine: Engine): Changes {
    return prepareCanvases(this.canvases(engine.frameSurface.size), engine);
  }

  /** Draws the viewport's trees. `drawViewport` calls it. */
  draw(pass: Pass): void {
    drawCanvases(this.canvases(pass.engine.frameSurface.size), pass);
  }

  /**
   * Returns all of the viewport's trees, placed for a view of this size, from back to front: the layers below 0, the
   * world, the other layers, then embedded windows.
   */
  canvases(size: Size): Canvas[] {
    const { cullMask } = this;
    const transform = this.currentCamera?.getTransform(size) ?? this.canvasTransform;
    const canvases: Canvas[] = [{ world: this.currentWorld, transform, cullMask, viewport: this }];
    if (this.currentLayers.length > 0) {
      for (const layer of this.layers) {
        const canvas = { world: layer.world, transform: layer.getTransform(transform, size), cullMask, viewport: this };
        canvases.splice(canvases.length - Number(layer.order < 0), 0, canvas);
      }
    }
    if (this.windowLayer) canvases.push({ world: this.windowLayer.root, viewport: this });
    return canvases;
  }

  /** @internal Whether all that its `prepare` reads reports its changes. A subclass may read anything. */
  get isPassive(): boolean {
    return this.prepare === Viewport.prototype.prepare && this.canvases === Viewport.prototype.canvases;
  }

  /** @internal From a `prepare`: has a change of what `canvases` gives mark the surface. */
  subscribe(engine: Engine): void {
    engine.dependOn(this.changed);
    if (!this.isPassive) engine.poll(`${this.constructor.name}, which prepares in its own way`);
    if (this.currentCamera) this.currentCamera.subscribe(engine);
    else dependOnFields(engine, this.currentTransform, MATRIX_FIELDS);
    for (const layer of this.currentLayers) layer.subscribe(engine);
  }

  /** @internal Settles what `canvases` gives in this frame. */
  advance(engine: Engine, size: Size): void {
    this.lastSize = size;
    if (this.currentCamera) this.currentCamera.advance(engine, this, size);
    else if (this.currentLayers.length > 0) this.updateWorlds(engine);
    for (const layer of this.currentLayers) layer.advance(engine, () => this.canvases(size));
    this.windowLayer?.advance(engine, size);
  }

  /** @internal An `onRender` callback or a layout may move what is followed, so they run before transforms are taken. */
  updateWorlds(engine: Engine): void {
    for (const { world } of [this, ...this.currentLayers]) {
      layOut(world, engine.renderer);
      const tracker = worldTrackerOf(world);
      if (tracker?.nodeSets.callbacks.members.size) runAllCallbacks(tracker, engine);
    }
  }
}

/**
 * Call it from a `prepare` callback. It returns what has changed in a viewport since the surface last prepared it. Pair
 * it with `drawViewport`.
 * @example
 * const target = engine.createRenderTarget({
 *   width: 320,
 *   height: 180,
 *   prepare: (engine) => prepareViewport(viewport, engine),
 *   draw: (_, pass) => drawViewport(viewport, pass),
 * });
 */
export function prepareViewport(viewport: Viewport, engine: Engine): Changes {
  viewport.advance(engine, engine.frameSurface.size);
  viewport.subscribe(engine);
  return viewport.prepare(engine);
}

/**
 * Call it from a `draw` callback to draw a viewport. Pair it with `prepareViewport`.
 * @example
 * target.draw = (_, pass) => {
 *   drawViewport(viewport, pass);
 *   pass.render(icon);
 * };
 */
export function drawViewport(viewport: Viewport, pass: Pass): void {
  viewport.draw(pass);
}

export function checkViewport(owner: string, viewport: Viewport): Viewport {
  if (viewport instanceof Viewport) return viewport;
  throw new TypeError(`${owner}: viewport is ${describeValue(viewport)}. Give a Viewport: new Viewport({ world }).`);
}
