import type { Matrix, PointData } from 'pixi.js';
import type { ViewportStep } from '../input/eventPath';
import type { Box } from '../common/box';

export const cornersOf = ({ minX, minY, maxX, maxY }: Box, transform: Matrix): PointData[] =>
  [
    [minX, minY],
    [maxX, minY],
    [maxX, maxY],
    [minX, maxY],
  ].map(([x, y]) => transform.apply({ x, y }));

/** The part of a convex polygon, in the window's units, that can be seen through a viewport step and all around it. */
export function clipToViewport(polygon: PointData[], viewportStep: ViewportStep): PointData[] {
  const {
    host,
    view: { toWindow, size },
  } = viewportStep;
  let points: PointData[] = polygon.map((point) => toWindow.applyInverse(point));
  points = keepWhere(points, ({ x }) => x);
  points = keepWhere(points, ({ y }) => y);
  points = keepWhere(points, ({ x }) => size.width - x);
  points = keepWhere(points, ({ y }) => size.height - y);
  points = points.map((point) => toWindow.apply(point));
  return host ? clipToViewport(points, host.viewportStep) : points;
}

/** For each side of a convex polygon, how far inside it a point is. None if the polygon has no area. */
function sidesOf(polygon: PointData[]): ((point: PointData) => number)[] {
  const sides = polygon.map((to, index) => {
    const from = polygon.at(index - 1)!;
    return ({ x, y }: PointData) => (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
  });
  // Which way round it runs, since a mirrored view turns that over.
  const turn = Math.sign(sides.reduce((sum, side) => sum + side(polygon[0]), 0));
  return turn ? sides.map((side) => (point) => side(point) * turn) : [];
}

/** What two convex polygons share, as one piece or none. */
export function intersect(polygon: PointData[], other: PointData[]): PointData[][] {
  const sides = sidesOf(other);
  const shared = sides.reduce(keepWhere, polygon);
  return sides.length > 0 && shared.length > 2 ? [shared] : [];
}

/** What is left of a convex polygon when another is cut out of it, as convex pieces. */
export function subtract(polygon: PointData[], hole: PointData[]): PointData[][] {
  const sides = sidesOf(hole);
  if (sides.length === 0) return [polygon];
  const pieces: PointData[][] = [];
  let rest = polygon;
  for (const side of sides) {
    if (!rest.some((point) => side(point) < 0)) continue;
    pieces.push(keepWhere(rest, (point) => -side(point)));
    rest = keepWhere(rest, side);
  }
  return rest.length > 0 ? pieces : [polygon];
}

/** Cuts off the side of a line where `depthOf` is negative. */
function keepWhere(polygon: PointData[], depthOf: (point: PointData) => number): PointData[] {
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
