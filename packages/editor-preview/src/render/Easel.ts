import type { Engine, RenderTarget } from '@oriel/core';
import { borrowWorld, drawCanvases, prepareCanvases, type Canvas } from '@oriel/scene2d';
import type { ColorSource, Size } from 'pixi.js';

/** A render target in which one tree after another is drawn, each at once and on demand. */
export class Easel {
  readonly target: RenderTarget;
  private canvases: Canvas[] = [];

  constructor(engine: Engine, size: Size, antialias: boolean) {
    this.target = engine.createRenderTarget({
      ...size,
      label: 'preview',
      scale: 1,
      antialias,
      updateMode: 'disabled',
      prepare: () => prepareCanvases(this.canvases, engine),
      draw: (_, pass) => drawCanvases(this.canvases, pass),
    });
  }

  /** Throws if the tree, or a target that it shows, could not be drawn. The easel is then of no further use. */
  draw(canvas: Canvas, clearColor: ColorSource): void {
    const { target } = this;
    const { engine, version } = target;
    const errors: Error[] = [];
    const onError = (error: Error): void => void errors.push(error);
    this.canvases = [canvas];
    target.clearColor = clearColor;
    target.updateMode = 'once';
    engine.on('error', onError);
    try {
      borrowWorld(canvas.world, target, () => target.ensureDrawn());
    } finally {
      engine.off('error', onError);
      this.canvases = [];
    }
    if (errors.length > 0) throw new Error(`Preview: drawing failed. ${errors[0].message}`, { cause: errors[0].cause });
    if (target.version === version) {
      throw new Error(`Preview: the GPU context is lost. Ask again after the engine's contextrestored event.`);
    }
  }
}
