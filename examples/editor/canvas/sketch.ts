import type { Engine } from 'oriel/core';
import { CanvasItem, CanvasLayer, type Viewport } from 'oriel/scene2d';
import type { Graphics } from 'pixi.js';

export const ACCENT = '#ffa23e';

export interface SketchOptions<Values extends number[]> {
  label: string;
  /** Below 0 is behind the world. */
  order: number;
  /** Asked in each frame. Null draws nothing. */
  measure(): Values | null;
  draw(graphics: Graphics, values: Values): void;
}

/** Adds a drawing that is fixed to one view, and is made anew only when the numbers that it shows change. */
export function addSketch<Values extends number[]>(
  engine: Engine,
  viewport: Viewport,
  { label, order, measure, draw }: SketchOptions<Values>,
): void {
  let values: Values | null = null;
  const item = new CanvasItem({ label, eventMode: 'none', draw: (graphics) => values && draw(graphics, values) });
  viewport.addLayer(new CanvasLayer({ order })).world.addChild(item);
  engine.on('update', () => {
    const last = values;
    values = measure();
    if (values?.join() !== last?.join()) item.queueRedraw();
  });
}
