import { Bounds, earcut, type PointData } from 'pixi.js';

export type Contours = readonly (readonly PointData[])[];

/** A polygon that doesn't cross itself, and its holes, as flat lists of x and y. This is what Pixi can fill. */
export interface Region {
  outline: number[];
  holes: number[][];
}

export function boundsOf(contours: Contours): Bounds {
  const bounds = new Bounds();
  for (const contour of contours) for (const { x, y } of contour) bounds.addFrame(x, y, x, y);
  return bounds;
}

export const toNumbers = (points: readonly PointData[]): number[] => points.flatMap(({ x, y }) => [x, y]);

/** Whether it turns one way at each corner, and once in all. */
export function isConvex(points: readonly PointData[]): boolean {
  const turns = points.map((c, at) => {
    const [a, b] = [points.at(at - 2)!, points.at(at - 1)!];
    const [x1, y1, x2, y2] = [b.x - a.x, b.y - a.y, c.x - b.x, c.y - b.y];
    return (x1 || y1) && (x2 || y2) ? Math.atan2(x1 * y2 - y1 * x2, x1 * x2 + y1 * y2) : NaN;
  });
  return turns.reduce((sum, turn) => sum + Math.abs(turn), 0) < 2 * Math.PI + 1e-6;
}

export function isSliver(polygon: number[], thickness: number): boolean {
  let perimeter = 0;
  for (let at = 0; at < polygon.length; at += 2) {
    perimeter += Math.hypot(polygon[at] - polygon.at(at - 2)!, polygon[at + 1] - polygon.at(at - 1)!);
  }
  return Math.abs(areaOf(polygon)) < (thickness * perimeter) / 2;
}

/** By how much the area of the triangles that Pixi makes of a region differs from the region's. */
export function triangulationError({ outline, holes }: Region): number {
  const numbers = [outline, ...holes].flat();
  let next = outline.length / 2;
  const corners = earcut(
    numbers,
    holes.map(({ length }) => (next += length / 2) - length / 2),
  );
  let error = holes.reduce((sum, hole) => sum + areaOf(hole), areaOf(outline));
  for (let at = 0; at < corners.length; at += 3) {
    const [a, b, c] = [2 * corners[at], 2 * corners[at + 1], 2 * corners[at + 2]];
    error -= Math.abs(areaOf([numbers[a], numbers[a + 1], numbers[b], numbers[b + 1], numbers[c], numbers[c + 1]]));
  }
  return Math.abs(error);
}

/** Positive if it runs clockwise on the screen. */
function areaOf(polygon: number[]): number {
  let sum = 0;
  for (let at = 0; at < polygon.length; at += 2) {
    sum += polygon.at(at - 2)! * polygon[at + 1] - polygon[at] * polygon.at(at - 1)!;
  }
  return sum / 2;
}
