import type { PointData } from 'pixi.js';
import type { Box } from '../common/box';

type Polygons = readonly number[][];

/** Whether what some polygons fill has a point in it. */
export function polygonsHold(polygons: Polygons, rule: CanvasFillRule, point: PointData): boolean {
  const winding = windingAt(polygons, point);
  return (rule === 'evenodd' ? winding % 2 : winding) !== 0;
}

/** Whether what some polygons fill touches a box. If no side of theirs does, the box is all inside or all outside. */
export const polygonsTouch = (polygons: Polygons, rule: CanvasFillRule, box: Box): boolean =>
  polygons.some((points) => hasSideIn(points, box)) || polygonsHold(polygons, rule, { x: box.minX, y: box.minY });

/** How far a point is from the nearest side of some polygons. */
export function distanceToSides(polygons: Polygons, { x, y }: PointData): number {
  let least = Infinity;
  for (const points of polygons) {
    for (let from = points.length - 2, to = 0; to < points.length; from = to, to += 2) {
      const [dx, dy] = [points[to] - points[from], points[to + 1] - points[from + 1]];
      const [fromX, fromY] = [x - points[from], y - points[from + 1]];
      const along = Math.min(Math.max((fromX * dx + fromY * dy) / (dx * dx + dy * dy) || 0, 0), 1);
      least = Math.min(least, Math.hypot(fromX - along * dx, fromY - along * dy));
    }
  }
  return least;
}

function hasSideIn(points: readonly number[], { minX, minY, maxX, maxY }: Box): boolean {
  for (let from = points.length - 2, to = 0; to < points.length; from = to, to += 2) {
    const [x0, y0, x1, y1] = [points[from], points[from + 1], points[to], points[to + 1]];
    if (Math.max(x0, x1) < minX || Math.min(x0, x1) > maxX || Math.max(y0, y1) < minY || Math.min(y0, y1) > maxY)
      continue;
    // The side's line must pass the box's middle no further off than the box's corners lie.
    const [dx, dy] = [x1 - x0, y1 - y0];
    const offset = dx * (minY + maxY - 2 * y0) - dy * (minX + maxX - 2 * x0);
    if (Math.abs(offset) <= Math.abs(dx) * (maxY - minY) + Math.abs(dy) * (maxX - minX)) return true;
  }
  return false;
}

function windingAt(polygons: Polygons, { x, y }: PointData): number {
  let winding = 0;
  for (const points of polygons) {
    for (let from = points.length - 2, to = 0; to < points.length; from = to, to += 2) {
      const fromY = points[from + 1];
      const toY = points[to + 1];
      if (fromY <= y === toY <= y) continue;
      const crossing = points[from] + ((points[to] - points[from]) * (y - fromY)) / (toY - fromY);
      if (crossing <= x) winding += Math.sign(toY - fromY);
    }
  }
  return winding;
}
