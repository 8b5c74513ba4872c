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

/** A distance in the view's units, or one for each kind of pointer. A kind that is left out has 0. */
export type HitTolerance = number | { mouse?: number; pen?: number; touch?: number };

export interface ViewportOptions {
  /** The Pixi tree to show. Any number of viewports can share one. Default: a new, empty container. */
  world?: Container;
  canvasTransform?: Matrix;
  /** Takes the place of `canvasTransform`. */
  camera?: Camera2D | null;
  layers?: readonly CanvasLayer[];
  /** Only nodes on one of these visibility layers are drawn. Default: all. */
  cullMask?: number;
  /** How far from a node's ink a pointer still hits it. Default: 0. */
  hitTolerance?: HitTolerance;
}

/**
 * A view of a Pixi tree. It holds no picture: a `ViewportContainer`, the window or any render target draws it.
 * @example
 * const viewport = new Viewport({ world: level });
 * viewport.canvasTransform.scale(2, 2).translate(-100, 0);
 */
export class Viewport {
  /** Hears its keys, its focus, and the pointer events that no node in it stopped. */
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

  get world(): Container {
    return this.currentWorld;
  }

  set world(world: Container) {
    if (checkWorld('Viewport', world) !== this.currentWorld) this.changed.notify();
    this.currentWorld = world;
  }

  /** From the world's space to the view's, while there is no camera. Edit it in place, or replace it. */
  get canvasTransform(): Matrix {
    return this.currentTransform;
  }

  set canvasTransform(transform: Matrix) {
    if (transform !== this.currentTransform) this.changed.notify();
    this.currentTransform = transform;
  }

  get cullMask(): number {
    return this.currentCullMask;
  }

  set cullMask(mask: number) {
    if (mask !== this.currentCullMask) this.changed.notify();
    this.currentCullMask = mask;
  }

  /** How far from a node's ink a pointer still hits it, at any zoom. The containers in the view have at least as much. */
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

  /** Its layers, from back to front. Those of one `order` are in the order in which they were added. */
  get layers(): readonly CanvasLayer[] {
    return this.currentLayers.toSorted((a, b) => a.order - b.order);
  }

  /** The embedded windows that are open in it, from back to front. */
  get windows(): readonly HostedWindow[] {
    return (this.windowLayer?.windows ?? []) as HostedWindow[];
  }

  /** A layer can be in any number of viewports. Adding it to one again changes nothing. */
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

  /** What `prepareViewport` does. A subclass that draws in its own way overrides this and `draw`. */
  prepare(engine: Engine): Changes {
    return prepareCanvases(this.canvases(engine.frameSurface.size), engine);
  }

  draw(pass: Pass): void {
    drawCanvases(this.canvases(pass.engine.frameSurface.size), pass);
  }

  /** All of its trees in a view of this size, from back to front: layers, the world, then embedded windows. */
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
 * For a `prepare` callback: what changed in a viewport since this surface last saw it.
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
 * For a `draw` callback: draws a viewport.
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
