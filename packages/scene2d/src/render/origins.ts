import type { Matrix, PointData } from 'pixi.js';
import { magnification } from '../common/box';

export const ORIGIN: PointData = { x: 0, y: 0 };

/** Up to this many pixels from a group's origin, 32-bit floats place a vertex well, and just as they do for Pixi. */
export const NEAR_PIXELS = 2 ** 15;
const CELL_PIXELS = 2 ** 11;

/** The point of a render group, or of a space, to count positions from, in a view. It depends on nothing but the view. */
export function originFor(toView: Matrix, scale: number): PointData {
  if ((Math.abs(toView.tx) + Math.abs(toView.ty)) * scale <= NEAR_PIXELS) return ORIGIN;
  const cell = 2 ** Math.ceil(Math.log2(CELL_PIXELS / (magnification(toView) * scale)));
  const { x, y } = toView.applyInverse(ORIGIN);
  return Number.isFinite(x + y + cell) ? { x: Math.round(x / cell) * cell, y: Math.round(y / cell) * cell } : ORIGIN;
}
