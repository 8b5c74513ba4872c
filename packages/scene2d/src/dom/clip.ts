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

/** What is left of a convex polygon when another is cut out of it, as convex pieces. */
export function subtract(polygon: PointData[], hole: PointData[]): PointData[][] {
  const sides = hole.map((to, index) => {
    const from = hole.at(index - 1)!;
    return ({ x, y }: PointData) => (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
  });
  // Which way round the hole runs, since a mirrored view turns that over.
  const turn = Math.sign(sides.reduce((sum, side) => sum + side(hole[0]), 0));
  if (!turn) return [polygon];
  const pieces: PointData[][] = [];
  let rest = polygon;
  for (const side of sides) {
    if (!rest.some((point) => side(point) * turn < 0)) continue;
    pieces.push(keepWhere(rest, (point) => -side(point) * turn));
    rest = keepWhere(rest, (point) => side(point) * turn);
  }
  return rest.length > 0 ? pieces : [polygon];
}

/** Cuts off the side of a line where `depthOf` is negative. */
function keepWhere(polygon: PointData[], depthOf: (point: PointData) => number): PointData[] {
  return polygon.flatMap((to, index) => {
    const from = polygon.at(index - 1)!;
    const [before, after] = [depthOf(from), depthOf(to)];
    const kept = after >= 0 ? [to] : [];
    if (before >= 0 === after >= 0) return kept;
    const part = before / (before - after);
    return [{ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part }, ...kept];
  });
}
