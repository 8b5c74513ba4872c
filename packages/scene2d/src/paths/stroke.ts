// The outline of a stroke: out along its left side, and back along its right. It may cross itself, but it winds
// clockwise around all of the ink and around nothing else, so the nonzero rule fills each pixel once.

import type { LineCap, LineJoin } from 'pixi.js';
import type { Line } from './dash';
import { TOLERANCE, type Step } from './flatten';

export interface Nib {
  /** How far the ink reaches to each side of the line, in pixels. */
  left: number;
  right: number;
  cap: LineCap;
  join: LineJoin;
  miterLimit: number;
}

const MAX_ARC_STEPS = 4096;

/** Polygons, each as the two numbers of one point after another. */
export function outlineStroke(line: Line, nib: Nib): number[][] {
  const { steps } = line;
  const first = steps[1];
  const last = steps.at(-1)!;
  const isDot = steps.length === 2 && last.x === steps[0].x && last.y === steps[0].y;
  const isClosed = line.isClosed && !isDot;
  if (isDot && nib.cap === 'butt') return [];
  const ring = offsetSide({ steps, isClosed }, nib.left, nib);
  const right = offsetSide({ steps, isClosed }, -nib.right, nib);
  const back = isClosed ? [] : ring;
  if (!isClosed) addCap(ring, last, last.endX, last.endY, nib.left - nib.right, nib);
  for (let at = right.length - 2; at >= 0; at -= 2) back.push(right[at], right[at + 1]);
  if (isClosed) return [ring, back];
  addCap(ring, steps[0], -first.startX, -first.startY, nib.right - nib.left, nib);
  return [ring];
}

/** The points that lie `offset` to the left of a line, or with a negative one to its right. */
export function offsetSide({ steps, isClosed }: Line, offset: number, nib: Nib): number[] {
  const points: number[] = [];
  const count = steps.length - 1;
  for (let at = 1; at <= count; at++) {
    const from = steps[at - 1];
    const step = steps[at];
    const startX = from.x + offset * step.startY;
    const startY = from.y - offset * step.startX;
    const endX = step.x + offset * step.endY;
    const endY = step.y - offset * step.endX;
    if (at > 1) addJoin(points, steps[at - 2], from, step, offset, nib);
    else if (isClosed) addJoin(points, steps[count - 1], steps[count], step, offset, nib);
    else points.push(startX, startY);

    if (isBent(step) && (endX - startX) * (step.x - from.x) + (endY - startY) * (step.y - from.y) < 0) {
      // Inside a bend that is tighter than the stroke is wide, the side runs backwards. Two turns around the triangle
      // that it sweeps there make that wind like the rest.
      const length = distance(from, step);
      const share = length / (length + Math.hypot(endX - startX, endY - startY));
      const x = from.x + (startX - from.x) * share;
      const y = from.y + (startY - from.y) * share;
      points.push(x, y, endX, endY, startX, startY, x, y);
    }
    if (at === count && !isClosed) points.push(endX, endY);
  }
  return points;
}

const isBent = ({ startX, startY, endX, endY }: Step): boolean => startX !== endX || startY !== endY;

const distance = (one: Step, other: Step): number => Math.sqrt((one.x - other.x) ** 2 + (one.y - other.y) ** 2);

/** Adds the end of the side of `into` and the start of that of `onward`, with what joins them. */
function addJoin(points: number[], before: Step, into: Step, onward: Step, offset: number, nib: Nib): void {
  const { x, y, endX: inX, endY: inY } = into;
  const { startX: outX, startY: outY } = onward;
  const cos = inX * outX + inY * outY;
  const sin = inX * outY - inY * outX;
  const radius = Math.abs(offset);
  if (radius * radius * (1 - cos) < 1e-4) return void points.push(x + offset * outY, y - offset * outX);

  const isOuter = sin * offset > 0 || (sin === 0 && cos < 0);
  const join = onward.isSmooth ? 'round' : nib.join;
  /** The square of how many times the radius the two sides meet at. */
  const miter = 2 / (1 + cos);
  const meets = isOuter
    ? (join === 'miter' && miter <= nib.miterLimit ** 2) || radius * (Math.sqrt(miter) - 1) < TOLERANCE / 2
    : radius * Math.abs(sin) * miter <= Math.min(distance(before, into), distance(into, onward));
  const isStraight = !isBent(into) && !isBent(onward);
  if (!meets || !isStraight) points.push(x + offset * inY, y - offset * inX);
  if (meets && miter > 0 && (isOuter || isStraight))
    points.push(x + (offset * (inY + outY) * miter) / 2, y - (offset * (inX + outX) * miter) / 2);
  else if (!isOuter) points.push(x, y);
  else if (join === 'round')
    addArc(points, x, y, offset * inY, -offset * inX, Math.sign(offset) * Math.atan2(Math.abs(sin), cos));
  if (!meets || !isStraight) points.push(x + offset * outY, y - offset * outX);
}

/** @param lean How much further the ink reaches to the left of that direction than to its right. */
function addCap(points: number[], end: Step, aheadX: number, aheadY: number, lean: number, nib: Nib): void {
  const radius = (nib.left + nib.right) / 2;
  const x = end.x + (aheadY * lean) / 2;
  const y = end.y - (aheadX * lean) / 2;
  const dx = aheadX * radius;
  const dy = aheadY * radius;
  if (nib.cap === 'round') addArc(points, x, y, dy, -dx, Math.PI);
  else if (nib.cap === 'square') points.push(x + dx + dy, y + dy - dx, x + dx - dy, y + dy + dx);
}

/** Adds the points between the two ends of an arc around `x` and `y`. */
function addArc(points: number[], x: number, y: number, startX: number, startY: number, sweep: number): void {
  const radius = Math.sqrt(startX * startX + startY * startY);
  const count = Math.min(Math.ceil(Math.abs(sweep) * Math.sqrt(radius / (8 * TOLERANCE)) + 0.3), MAX_ARC_STEPS);
  for (let step = 1; step < count; step++) {
    const cos = Math.cos((sweep * step) / count);
    const sin = Math.sin((sweep * step) / count);
    points.push(x + startX * cos - startY * sin, y + startX * sin + startY * cos);
  }
}
