import type { Changes, Engine, Pass } from '@oriel/core';
import { Container, Matrix, type Size } from 'pixi.js';
import type { Canvas } from '../view/Canvas';
import { drawCanvases } from '../view/drawCanvases';
import { prepareCanvases } from '../view/prepareCanvases';

export interface ViewportOptions {
  /** The Pixi tree to show. Any number of viewports can share one. Default: a new, empty container. */
  world?: Container;
  canvasTransform?: Matrix;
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
  /** From the world's space to the view's. Edit it in place, or replace it. */
  canvasTransform: Matrix;
  cullMask: number;
  private currentWorld: Container;

  constructor({ world = new Container(), canvasTransform = new Matrix(), cullMask = -1 }: ViewportOptions = {}) {
    this.currentWorld = checkWorld(world);
    this.canvasTransform = canvasTransform;
    this.cullMask = cullMask;
  }

  get world(): Container {
    return this.currentWorld;
  }

  set world(world: Container) {
    this.currentWorld = checkWorld(world);
  }

  /** What `prepareViewport` does. A subclass that draws in its own way overrides this and `draw`. */
  prepare(engine: Engine): Changes {
    return prepareCanvases(this.canvases(engine.frameSurface.size), engine);
  }

  draw(pass: Pass): void {
    drawCanvases(this.canvases(pass.engine.frameSurface.size), pass);
  }

  /** All of its trees in a view of this size, from back to front: layers, the world, then embedded windows. */
  canvases(_size: Size): Canvas[] {
    return [{ world: this.currentWorld, transform: this.canvasTransform, cullMask: this.cullMask, viewport: this }];
  }
}

/** For a `prepare` callback: what changed in a viewport since this surface last saw it. */
export function prepareViewport(viewport: Viewport, engine: Engine): Changes {
  return viewport.prepare(engine);
}

/** For a `draw` callback: draws a viewport. */
export function drawViewport(viewport: Viewport, pass: Pass): void {
  viewport.draw(pass);
}

export function checkViewport(owner: string, viewport: Viewport): Viewport {
  if (viewport instanceof Viewport) return viewport;
  throw new TypeError(`${owner}: viewport is ${describe(viewport)}. Give a Viewport: new Viewport({ world }).`);
}

function checkWorld(world: Container): Container {
  if (world instanceof Container) return world;
  throw new TypeError(`Viewport: world is ${describe(world)}. Give a Pixi Container.`);
}

const describe = (value: unknown): string =>
  value && typeof value === 'object' ? `a ${value.constructor?.name}` : String(value);
