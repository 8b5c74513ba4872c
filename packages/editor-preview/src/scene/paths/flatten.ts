import { Bounds, type PointData } from 'pixi.js';
import type { PathCommand } from './readPathData';

export interface Vertex extends PointData {
  /** Inside a curve, so a stroke has no corner here, whatever its join. */
  isSmooth?: boolean;
}

/** One part of a path. No point equals the one before it. */
export interface Polyline {
  points: Vertex[];
  isClosed: boolean;
}

/** How far a line may stray from its curve: half a pixel when the path is 4,096 wide, or when it is seen at 10×. */
const TOLERANCE = { ofSize: 2 ** -13, inUnits: 0.05, leastOfSize: 2 ** -18 };
/** A path with very many curves gives each fewer lines. */
const MAX_POINTS = 500_000;
/** The share of a step after which a curve's first line ends, so that caps and joins get the true direction. */
const LEAD = 1 / 32;

function toleranceFor(size: number): number {
  return Math.max(size * TOLERANCE.leastOfSize, Math.min(size * TOLERANCE.ofSize, TOLERANCE.inUnits));
}

/** Turns curves into lines, which are fine enough for the path's size since a scene may be seen at any scale. */
export function flatten(commands: readonly PathCommand[]): Polyline[] {
  const bounds = new Bounds();
  let curves = 0;
  for (const { type, numbers } of commands) {
    if (type === 'C') curves++;
    for (let at = 0; at < numbers.length; at += 2) {
      bounds.addFrame(numbers[at], numbers[at + 1], numbers[at], numbers[at + 1]);
    }
  }
  const tolerance = toleranceFor(Math.max(bounds.width, bounds.height));
  const parts: Polyline[] = [];
  let part: Polyline | undefined;
  let start = { x: 0, y: 0 };
  for (const { type, numbers } of commands) {
    if (type === 'M') {
      [part, start] = [undefined, { x: numbers[0], y: numbers[1] }];
      continue;
    }
    if (type === 'Z' && !part && parts.at(-1)?.points[0] === start) continue;
    if (!part) parts.push((part = { points: [start], isClosed: false }));
    if (type === 'L') extend(part, { x: numbers[0], y: numbers[1] });
    else if (type === 'C') extendByCurve(part, numbers, tolerance, Math.ceil(MAX_POINTS / curves));
    else {
      if (part.points.length > 1 && isSame(part.points.at(-1)!, start)) part.points.pop();
      part.isClosed = true;
      part = undefined;
    }
  }
  return parts;
}

/** Relative commands add up to a point that misses the start by a rounding error, in a direction of its own. */
const isSame = (a: PointData, b: PointData): boolean =>
  Math.abs(a.x - b.x) + Math.abs(a.y - b.y) <= 1e-12 * (1 + Math.abs(a.x) + Math.abs(a.y));

function extend({ points }: Polyline, point: Vertex): void {
  const last = points.at(-1)!;
  if (!isSame(last, point)) points.push(point);
  else if (!point.isSmooth) last.isSmooth = false;
}

function extendByCurve(part: Polyline, curve: number[], tolerance: number, maxSteps: number): void {
  const [x0, y0, x1, y1, x2, y2, x3, y3] = curve;
  // Wang's formula for the number of equal steps.
  const bend = Math.max(Math.hypot(x0 - 2 * x1 + x2, y0 - 2 * y1 + y2), Math.hypot(x1 - 2 * x2 + x3, y1 - 2 * y2 + y3));
  const steps = Math.min(maxSteps, Math.ceil(Math.sqrt((0.75 * bend) / tolerance)) || 1);
  const addPointAt = (t: number): void => {
    const [a, b, c, d] = [(1 - t) ** 3, 3 * (1 - t) ** 2 * t, 3 * (1 - t) * t ** 2, t ** 3];
    extend(part, { x: a * x0 + b * x1 + c * x2 + d * x3, y: a * y0 + b * y1 + c * y2 + d * y3, isSmooth: true });
  };
  if (steps > 1) {
    addPointAt(LEAD / steps);
    for (let step = 1; step < steps; step++) addPointAt(step / steps);
    addPointAt(1 - LEAD / steps);
  }
  extend(part, { x: x3, y: y3 });
}
