import type { PointData } from 'pixi.js';
import type { Contours } from './polygons';

type Edge = readonly [from: PointData, to: PointData];

/** Numbers of pairs of edges: those that overlap along each axis, and those that cross. */
export interface Tangles {
  x: number;
  y: number;
  crossings: number;
}

/** Fewer edges are quick however they lie, and count as not tangled. */
const FEW_EDGES = 600;
const SAMPLES_PER_EDGE = 16;

/** Estimates, from a fixed sample of pairs, what makes work grow with the square of the number of edges. */
export function countTangles(contours: Contours): Tangles {
  const tangles = { x: 0, y: 0, crossings: 0 };
  const count = contours.reduce((sum, { length }) => sum + length, 0);
  if (count <= FEW_EDGES) return tangles;
  const edges = contours.flatMap((points) => points.map((point, at): Edge => [points.at(at - 1)!, point]));
  const weight = count / 2 / SAMPLES_PER_EDGE;
  for (let sample = 0, seed = 1; sample < count * SAMPLES_PER_EDGE; sample++) {
    seed = (seed * 48_271) % 0x7fffffff;
    const [a, b] = [edges[sample % count], edges[seed % count]];
    if (overlap(a, b, 'x')) tangles.x += weight;
    if (overlap(a, b, 'y')) tangles.y += weight;
    if (straddles(a, b) && straddles(b, a)) tangles.crossings += weight;
  }
  return tangles;
}

const overlap = ([a, b]: Edge, [c, d]: Edge, axis: 'x' | 'y'): boolean =>
  Math.max(a[axis], b[axis]) > Math.min(c[axis], d[axis]) && Math.max(c[axis], d[axis]) > Math.min(a[axis], b[axis]);

const sideOf = ([from, to]: Edge, { x, y }: PointData): number =>
  (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);

const straddles = (line: Edge, [from, to]: Edge): boolean => sideOf(line, from) * sideOf(line, to) < 0;
