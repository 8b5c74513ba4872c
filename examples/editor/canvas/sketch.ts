import { CanvasItem, CanvasLayer, type Viewport, type ViewportContainer } from 'oriel/scene2d';
import type { Graphics, Matrix } from 'pixi.js';

export const ACCENT = '#ffa23e';

export interface SketchOptions {
  label: string;
  /** Below 0 is behind the world. */
  order: number;
  /** Where it is drawn. Default: in the view that it follows. */
  viewport?: Viewport;
  /** Null draws nothing. */
  measure(toView: Matrix): number[] | null;
  draw(graphics: Graphics, values: number[]): void;
}

/**
 * Adds a drawing that is fixed to the screen. It is measured when `view` moves or the result is called, and drawn anew
 * only if the numbers have changed.
 */
export function addSketch(view: ViewportContainer, options: SketchOptions): () => void {
  const { label, order, viewport = view.viewport, measure, draw } = options;
  const camera = view.viewport.camera!;
  let values: number[] | null = null;
  const item = new CanvasItem({ label, eventMode: 'none', draw: (graphics) => values && draw(graphics, values) });
  viewport.addLayer(new CanvasLayer({ order })).world.addChild(item);
  const update = (): void => {
    const last = values;
    values = measure(camera.getTransform(view.getSize()));
    if (values?.join() !== last?.join()) item.queueRedraw();
  };
  camera.on('change', update);
  return update;
}
