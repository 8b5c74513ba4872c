import { Graphics, type Bounds, type GraphicsContext, type GraphicsOptions, type PointData } from 'pixi.js';

export interface CanvasItemOptions extends Omit<GraphicsOptions, 'context'> {
  /** Takes the place of the `draw` method, for an item that needs no class of its own. */
  draw?: (graphics: Graphics) => void;
}

/**
 * A node that draws itself with `Graphics` commands. Its `draw` runs once, and the result is kept until `queueRedraw()`
 * is called.
 * @example
 * const bar = new CanvasItem({ draw: (graphics) => graphics.rect(0, 0, hero.health, 8).fill('red') });
 * hero.health -= 10;
 * bar.queueRedraw();
 */
export class CanvasItem extends Graphics {
  private recording: 'queued' | 'running' | 'kept' = 'queued';

  constructor({ draw, ...options }: CanvasItemOptions = {}) {
    super({ label: 'CanvasItem', ...options });
    this.allowChildren = true;
    if (draw) this.draw = draw;
  }

  /** Override this to draw the item, in its own space. Each call starts with nothing drawn and the default styles. */
  draw(_graphics: Graphics): void {}

  /** Makes `draw` run again when the item is next drawn, measured or hit-tested. A call inside `draw` does nothing. */
  queueRedraw(): void {
    if (this.recording !== 'kept' || this.destroyed) return;
    this.recording = 'queued';
    this.onViewUpdate();
  }

  // Recording at the moment of use costs nothing while idle, and is never late, wherever the redraw was queued from.

  /** @internal */
  override get context(): GraphicsContext {
    this.record();
    return super.context;
  }

  /** @internal */
  override set context(context: GraphicsContext) {
    super.context = context;
  }

  /** @internal */
  override get bounds(): Bounds {
    return this.context.bounds;
  }

  /** @internal */
  override containsPoint(point: PointData): boolean {
    return this.context.containsPoint(point);
  }

  private record(): void {
    if (this.recording !== 'queued' || this.destroyed) return;
    this.recording = 'running';
    const context = super.context.clear().save();
    try {
      this.draw(this);
    } finally {
      context.restore();
      this.recording = 'kept';
    }
  }
}
