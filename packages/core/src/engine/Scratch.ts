import type { Container, Size } from 'pixi.js';
import { describeFault } from '../common/checks';
import type { Engine } from './Engine';
import { Surface, type SurfaceOptions } from './Surface';

/**
 * Memory in which one picture after another is drawn, each at once. Frames know nothing of it.
 * @internal
 */
export class Scratch extends Surface {
  /** Hears of each node with a target of its own that a surface is about to show, while a picture is being drawn. */
  willShow?: (node: Container, viewer: Surface) => void;
  private error: Error | null = null;

  constructor(engine: Engine, label: string, size: Size, antialias: boolean) {
    super(engine, `Render target "${label}"`, { ...size, label, scale: 1, antialias, clearColor: 'transparent' });
  }

  override get isFinalDrawing(): boolean {
    return true;
  }

  /** Throws if the picture, or a target that it shows, could not be drawn. */
  drawNow(content: Pick<SurfaceOptions, 'prepare' | 'draw' | 'clearColor'>): void {
    const { engine, version } = this;
    engine.scheduler.assertNotDrawing('ensureDrawn', this.name);
    Object.assign(this, content, { error: null });
    this.force('once');
    try {
      engine.scheduler.drawScratch(this);
    } finally {
      this.prepare = this.draw = undefined;
      this.observer.suspend();
    }
    if (this.error) throw this.error;
    if (this.version === version) {
      throw new Error(`The GPU context is lost. Ask again after the engine's contextrestored event.`);
    }
  }

  fail(culprit: string, cause: unknown): void {
    this.error ??= describeFault(culprit, cause);
  }

  destroy(): void {
    if (!this.destroyed) this.dispose();
  }

  protected override onStale(): void {}
}
