import { Rectangle, type Size, type WebGLRenderer, type WebGPURenderer } from 'pixi.js';
import { stageOnWebGpu } from '../pixi/stages';
import type { Storage } from '../pixi/Storage';
import { BorrowedCanvas } from './BorrowedCanvas';
import type { Engine } from './Engine';

/** Copies pictures to 2D canvases of the page, by way of a canvas of the GPU's. No pixel passes through JavaScript. */
export class CanvasCopier {
  private readonly borrowed?: BorrowedCanvas;
  private stage?: OffscreenCanvas;

  constructor(private readonly engine: Engine) {
    if (engine.renderer.name === 'webgl') this.borrowed = new BorrowedCanvas(engine, engine.renderer as WebGLRenderer);
  }

  /** @param areas In pixels, all that differs from what the canvas holds. Null means everything. */
  copy(storage: Storage, areas: readonly Rectangle[] | null, to: CanvasRenderingContext2D): void {
    if (areas?.length === 0) return;
    // Each trip costs more than many pixels do.
    const whole = areas?.reduce((sum, area) => sum.enlarge(area), areas[0].clone()) ?? storage.pixelArea;
    const { renderer } = this.engine;
    for (const area of tiles(whole, this.borrowed?.makeRoom(whole) ?? whole)) {
      const { x, y, width, height } = area;
      to.clearRect(x, y, width, height);
      if (renderer.name === 'canvas') {
        to.drawImage(storage.source.resource, x, y, width, height, x, y, width, height);
        continue;
      }
      const from = this.borrowed?.stage(storage, area) ?? (this.stage ??= new OffscreenCanvas(1, 1));
      if (from === this.stage) stageOnWebGpu(renderer as WebGPURenderer, storage, area, this.stage);
      to.drawImage(from, 0, 0, width, height, x, y, width, height);
    }
  }

  /** Call after a frame's copies. */
  finish(): void {
    this.borrowed?.giveBack();
  }
}

function* tiles({ left, top, right, bottom }: Rectangle, { width, height }: Size): Generator<Rectangle> {
  for (let y = top; y < bottom; y += height) {
    for (let x = left; x < right; x += width)
      yield new Rectangle(x, y, Math.min(width, right - x), Math.min(height, bottom - y));
  }
}
