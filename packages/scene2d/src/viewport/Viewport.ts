import { describeValue, type Changes, type Engine, type Pass } from '@oriel/core';
import { Container, Matrix, type Size } from 'pixi.js';
import type { Camera2D } from '../camera/Camera2D';
import { checkNotWorld, checkWorld } from '../checks';
import { ViewportInput } from '../input/ViewportInput';
import type { CanvasLayer } from '../layers/CanvasLayer';
import { trackerOf } from '../tracking/links';
import { runAllCallbacks } from '../tracking/sync';
import type { Canvas } from '../view/Canvas';
import { drawCanvases } from '../view/drawCanvases';
import { prepareCanvases } from '../view/prepareCanvases';
import type { EmbeddedWindow } from '../windows/EmbeddedWindow';
import type { WindowStack } from '../windows/WindowStack';

export interface ViewportOptions {
  /** The Pixi tree to show. Any number of viewports can share one. Default: a new, empty container. */
  world?: Container;
  canvasTransform?: Matrix;
  /** Takes the place of `canvasTransform`. */
  camera?: Camera2D | null;
  layers?: readonly CanvasLayer[];
  /** Only nodes on one of these visibility layers are drawn. Default: all. */
  cullMask?: number;
}

/**
 * A view of a Pixi tree. It holds no picture: a `ViewportContainer`, the window or any render target draws it.
 * @example
 * const viewport = new Viewport({ world: level });
 * viewport.canvasTransform.scale(2, 2).translate(-100, 0);
 */
export class Viewport {
  /** From the world's space to the view's, while there is no camera. Edit it in place, or replace it. */
  canvasTransform: Matrix;
  cullMask: number;
  /** Hears its keys, its focus, and the pointer events that no node in it stopped. */
  readonly input: ViewportInput = new ViewportInput();
  /** @internal Made when a window first opens in it. It then stays, which keeps the list of canvases steady. */
  windowStack: WindowStack | null = null;
  /** @internal The size of the view that last prepared it. */
  lastSize: Size | null = null;
  private currentWorld: Container;
  private currentCamera: Camera2D | null = null;
  private currentLayers: readonly CanvasLayer[] = [];

  constructor(options: ViewportOptions = {}) {
    checkNotWorld('Viewport', options);
    const { world = new Container(), canvasTransform = new Matrix(), camera = null, cullMask = -1 } = options;
    this.currentWorld = checkWorld('Viewport', world);
    this.canvasTransform = canvasTransform;
    this.cullMask = cullMask;
    this.camera = camera;
    for (const layer of options.layers ?? []) this.addLayer(layer);
  }

  get world(): Container {
    return this.currentWorld;
  }

  set world(world: Container) {
    this.currentWorld = checkWorld('Viewport', world);
  }

  get camera(): Camera2D | null {
    return this.currentCamera;
  }

  set camera(camera: Camera2D | null) {
    // Not `instanceof`, which would put cameras in the bundle of a program that has none.
    if (camera && !camera.advance) {
      throw new TypeError(`Viewport: camera is ${describeValue(camera)}. Give a Camera2D, or null.`);
    }
    this.currentCamera = camera ?? null;
  }

  /** Its layers, from back to front. Those of one `order` are in the order in which they were added. */
  get layers(): readonly CanvasLayer[] {
    return this.currentLayers.toSorted((a, b) => a.order - b.order);
  }

  /** The embedded windows that are open in it, from back to front. */
  get windows(): readonly EmbeddedWindow[] {
    return this.windowStack?.windows ?? [];
  }

  /** A layer can be in any number of viewports. Adding it to one again changes nothing. */
  addLayer<T extends CanvasLayer>(layer: T): T {
    if (!layer?.parallax) {
      throw new TypeError(
        `Viewport: layer is ${describeValue(layer)}. Give a CanvasLayer: new CanvasLayer({ world }).`,
      );
    }
    if (!this.currentLayers.includes(layer)) this.currentLayers = [...this.currentLayers, layer];
    return layer;
  }

  removeLayer(layer: CanvasLayer): void {
    this.currentLayers = this.currentLayers.filter((other) => other !== layer);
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
    if (this.windowStack) canvases.push({ world: this.windowStack.root, viewport: this });
    return canvases;
  }

  /** @internal Settles what `canvases` gives in this frame. */
  advance(engine: Engine, size: Size): void {
    this.lastSize = size;
    this.windowStack?.advance(engine, size);
    if (!this.currentCamera && this.currentLayers.length === 0) return;
    // An `onRender` callback may move the camera or what it follows, so those run before the transforms are taken.
    for (const { world } of [this, ...this.currentLayers]) {
      const tracker = trackerOf(world.renderGroup);
      if (tracker?.rosters.callbacks.members.size) runAllCallbacks(tracker, engine);
    }
    this.currentCamera?.advance(engine, this.currentWorld, size);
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
