// Convex polygons, as their corners in either order.

import type { Matrix, PointData } from 'pixi.js';
import type { Box } from './box';

export type Polygon = PointData[];

export const cornersOf = ({ minX, minY, maxX, maxY }: Box, transform: Matrix): Polygon =>
  [
    [minX, minY],
    [maxX, minY],
    [maxX, maxY],
    [minX, maxY],
  ].map(([x, y]) => transform.apply({ x, y }));

/** For each side of a convex polygon, how far inside it a point is. None if the polygon has no area. */
export function sidesOf(polygon: Polygon): ((point: PointData) => number)[] {
  const sides = polygon.map((to, index) => {
    const from = polygon.at(index - 1)!;
    return ({ x, y }: PointData) => (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
  });
  // Which way round it runs, since a mirrored view turns that over.
  const turn = Math.sign(sides.reduce((sum, side) => sum + side(polygon[0]), 0));
  return turn ? sides.map((side) => (point) => side(point) * turn) : [];
}

/** What two convex polygons share, as one piece or none. */
export function intersect(polygon: Polygon, other: Polygon): Polygon[] {
  const sides = sidesOf(other);
  const shared = sides.reduce(keepWhere, polygon);
  return sides.length > 0 && shared.length > 2 ? [shared] : [];
}

/** What is left of a convex polygon when another is cut out of it, as convex pieces. */
export function subtract(polygon: Polygon, hole: Polygon): Polygon[] {
  const sides = sidesOf(hole);
  if (sides.length === 0) return [polygon];
  const pieces: Polygon[] = [];
  let rest = polygon;
  for (const side of sides) {
    if (!rest.some((point) => side(point) < 0)) continue;
    pieces.push(keepWhere(rest, (point) => -side(point)));
    rest = keepWhere(rest, side);
  }
  return rest.length > 0 ? pieces : [polygon];
}

/** Cuts off the side of a line where `depthOf` is negative. */
export function keepWhere(polygon: Polygon, depthOf: (point: PointData) => number): Polygon {
  return polygon.flatMap((to, index) => {
    const from = polygon.at(index - 1)!;
    const before = depthOf(from);
    const after = depthOf(to);
    const kept = after >= 0 ? [to] : [];
    if (before >= 0 === after >= 0) return kept;
    const part = before / (before - after);
    return [{ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part }, ...kept];
  });
}
