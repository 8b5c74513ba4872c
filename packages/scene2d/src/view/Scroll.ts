import type { PointData } from 'pixi.js';
import type { Space } from '../world/Space';

/** A move of a whole picture, which is then done by copying. */
export interface Scroll extends PointData {
  /** The view whose motion it follows. */
  leader: object;
  /** The space there that it follows. Null for all of the world. */
  space: Space | null;
  /** How far the leader's filters reach, which read nothing beyond the old picture's edge. */
  reach: number;
}

/** What rounding leaves of a whole pixel in a view's transform, at up to a billion units. */
const PIXEL_TOLERANCE = 1e-4;

export const isNearly = (a: PointData, b: PointData, scale: number): boolean =>
  (Math.abs(a.x - b.x) + Math.abs(a.y - b.y)) * scale < PIXEL_TOLERANCE;

/** The same move, exactly, if it is one by whole pixels. */
export function toWholePixels(move: PointData, scale: number): PointData | null {
  const whole = { x: Math.round(move.x * scale) / scale, y: Math.round(move.y * scale) / scale };
  return (whole.x !== 0 || whole.y !== 0) && isNearly(move, whole, scale) ? whole : null;
}
