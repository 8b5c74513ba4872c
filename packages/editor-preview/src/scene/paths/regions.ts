import { Clipper64, ClipType, FillRule, PolyTree64, trimCollinear, type PolyPath64 } from 'clipper2-ts';
import { Matrix } from 'pixi.js';
import { countTangles } from './countTangles';
import { boundsOf, isConvex, isSliver, toNumbers, triangulationError, type Contours, type Region } from './polygons';

export type WindingRule = 'nonzero' | 'evenodd';

/** Clipper works on whole numbers. With room for a slant, the product of two of these is exact. */
const GRID_BITS = 23;
/** In steps of that grid. Anything thinner is what rounding left of edges that coincide. */
const SLIVER = 2;
const MAX_CROSSINGS = 200_000;
/** Of edges that overlap: along the axis that is swept, and along either for the work to be quick in any direction. */
const MAX_OVERLAPS = { swept: 200_000_000, quick: 5_000_000 };
/** Maps that keep whole numbers whole both ways, and so sweep the same grid in other directions. */
const SWEEPS = { y: [1, 0, 0, 1], x: [0, 1, 1, 0] };
const SLANTS = [
  [1, 2, 1, 3],
  [1, -3, -1, 4],
  [2, 5, -1, -2],
];

/** What contours cover under a winding rule, in regions that don't overlap. Null if they are too tangled to work out. */
export function regionsOf(contours: Contours, rule: WindingRule, { onlyIfQuick = false } = {}): Region[] | null {
  const { width, height, x: left, y: top } = boundsOf(contours);
  if (!(width > 0 && height > 0)) return [];
  // A power of two, and an origin on the grid, leave round numbers as they are.
  const scale = 2 ** Math.min(GRID_BITS - Math.ceil(Math.log2(Math.max(width, height))), 200);
  if (contours.length === 1 && isConvex(contours[0])) {
    const outline = toNumbers(contours[0]);
    return isSliver(outline, SLIVER / scale) ? [] : [{ outline, holes: [] }];
  }
  const tangles = countTangles(contours);
  const axis = tangles.x < tangles.y ? 'x' : 'y';
  const isQuick = Math.max(tangles.x, tangles.y) <= MAX_OVERLAPS.quick;
  if (tangles.crossings > MAX_CROSSINGS || tangles[axis] > MAX_OVERLAPS.swept || (onlyIfQuick && !isQuick)) return null;
  const origin = [Math.round(left * scale), Math.round(top * scale)];
  // A line that goes back on itself covers nothing, but could cut a region in two, which Canvas 2D shows as a seam.
  const grid = contours.map((points) =>
    trimCollinear(
      points.map(({ x, y }) => ({ x: Math.round(x * scale) - origin[0], y: Math.round(y * scale) - origin[1] })),
    ),
  );

  // Where edges touch, about one sweep in a thousand gives a polygon that Pixi would fill wrong. Another one won't.
  const isSound = (region: Region): boolean => triangulationError(region) <= 1e-6 * width * height * scale ** 2;
  let regions: Region[] = [];
  for (const sweep of [SWEEPS[axis], ...SLANTS]) {
    regions = unite(grid, rule, new Matrix(...sweep));
    if (!isQuick || regions.every(isSound)) break;
  }
  const fromGrid = (numbers: number[]): number[] => numbers.map((value, at) => (value + origin[at % 2]) / scale);
  return regions.map(({ outline, holes }) => ({ outline: fromGrid(outline), holes: holes.map(fromGrid) }));
}

function unite(contours: Contours, rule: WindingRule, sweep: Matrix): Region[] {
  const clipper = new Clipper64();
  const tree = new PolyTree64();
  clipper.preserveCollinear = false;
  clipper.addSubject(
    contours
      .filter(({ length }) => length > 2)
      .map((points) => points.map((point) => sweep.apply(point, { x: 0, y: 0 }))),
  );
  clipper.execute(ClipType.Union, rule === 'evenodd' ? FillRule.EvenOdd : FillRule.NonZero, tree);

  // Outlines run one way and holes the other, also after a sweep that mirrors.
  const isMirrored = sweep.a * sweep.d < sweep.b * sweep.c;
  const numbersOf = ({ polygon }: PolyPath64): number[] =>
    toNumbers((isMirrored ? polygon!.toReversed() : polygon!).map((point) => sweep.applyInverse(point)));
  const regions: Region[] = [];
  const solids = childrenOf(tree);
  // The iterator also reaches the islands that are added on the way.
  for (const solid of solids) {
    const [outline, holes] = [numbersOf(solid), childrenOf(solid)];
    if (!isSliver(outline, SLIVER))
      regions.push({ outline, holes: holes.map(numbersOf).filter((hole) => !isSliver(hole, SLIVER)) });
    for (const island of holes.flatMap(childrenOf)) solids.push(island);
  }
  return regions;
}

const childrenOf = (parent: PolyPath64): PolyPath64[] =>
  Array.from({ length: parent.count }, (_, index) => parent.child(index));
