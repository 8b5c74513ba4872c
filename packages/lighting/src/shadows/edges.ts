import { Bounds, type Matrix } from 'pixi.js';

/** An occluder as it lies in the world. */
export interface Outline {
  points: number[];
  box: Bounds;
}

/**
 * Where a shadow map lies in the world. A light with a place has the origin, and its map goes once around that. A
 * directional light's map is a square, `reach` on a side, which runs from the origin along and across its rays.
 */
export interface ShadowSpace {
  x: number;
  y: number;
  reach: number;
  /** The unit vector along the rays, or zeros for a light with a place. */
  alongX: number;
  alongY: number;
}

/** How many numbers `findEdges` gives for each: its two ends, then the part of the map that it covers. */
export const EDGE_SIZE = 6;

export function placeOutline(local: readonly number[], { a, b, c, d, tx, ty }: Matrix): Outline {
  const points: number[] = [];
  const box = new Bounds();
  for (let at = 0; at < local.length; at += 2) {
    const [x, y] = [a * local[at] + c * local[at + 1] + tx, b * local[at] + d * local[at + 1] + ty];
    points.push(x, y);
    box.addFrame(x, y, x, y);
  }
  return { points, box };
}

/** Whether anything in `box` can cast a shadow on the map. */
export function isNear({ x, y, reach, alongX, alongY }: ShadowSpace, box: Bounds): boolean {
  if (alongX === 0 && alongY === 0) {
    return Math.max(box.minX - x, x - box.maxX, 0) ** 2 + Math.max(box.minY - y, y - box.maxY, 0) ** 2 < reach ** 2;
  }
  const [dx, dy] = [(box.minX + box.maxX) / 2 - x, (box.minY + box.maxY) / 2 - y];
  const extent = Math.hypot(box.width, box.height) / 2;
  const across = dy * alongX - dx * alongY;
  return across + extent > 0 && across - extent < reach && dx * alongX + dy * alongY - extent < reach;
}

/** The edges that face away from the light, in the map's own space. Shadows start there, so an occluder stays lit. */
export function findEdges(space: ShadowSpace, outlines: Iterable<Outline>): number[] {
  const { x, y, reach, alongX, alongY } = space;
  const isParallel = alongX !== 0 || alongY !== 0;
  const edges: number[] = [];
  for (const { points, box } of outlines) {
    if (!isNear(space, box)) continue;
    const corners: [number, number][] = [];
    for (let at = 0; at < points.length; at += 2) {
      const [dx, dy] = [(points[at] - x) / reach, (points[at + 1] - y) / reach];
      corners.push(isParallel ? [dy * alongX - dx * alongY, dx * alongX + dy * alongY] : [dx, dy]);
    }
    const sides = corners.map((from, at) => [from, corners[(at + 1) % corners.length]]);
    const area = sides.reduce((sum, [[ax, ay], [bx, by]]) => sum + ax * by - ay * bx, 0);
    for (const side of sides) {
      const [[ax, ay], [bx, by]] = area < 0 ? side.toReversed() : side;
      if (isParallel) {
        if (bx < ax) edges.push(ax, ay, bx, by, Math.max(bx, 0), Math.max(Math.min(ax, 1), bx, 0));
      } else if (ax * by - ay * bx > 0) {
        const [from, to] = [turnOf(ax, ay), turnOf(bx, by)];
        // The second test keeps an edge that points at the light, with its ends swapped by rounding, from going round.
        if (from <= to) edges.push(ax, ay, bx, by, from, to);
        else if (from - to > 0.25) edges.push(ax, ay, bx, by, from, 1, ax, ay, bx, by, 0, to);
      }
    }
  }
  return edges;
}

const turnOf = (x: number, y: number): number => Math.atan2(y, x) / (2 * Math.PI) + 0.5;
