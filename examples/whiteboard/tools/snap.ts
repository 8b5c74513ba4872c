import type { PointData, Rectangle } from 'pixi.js';
import type { Card } from '../model/Card';

const linesOf = (box: Rectangle, axis: 'x' | 'y'): number[] =>
  [0, 0.5, 1].map((share) => box[axis] + share * (axis === 'x' ? box.width : box.height));

/** Moves a box so that an edge or its middle lines up with a neighbour's, if one is near. Returns the guides to draw. */
export function snap(box: Rectangle, neighbours: readonly Card[], reach: number): [PointData, PointData][] {
  return (['x', 'y'] as const).flatMap((axis) => {
    const [nearest] = neighbours
      .flatMap(({ box: other }) => linesOf(other, axis).map((line) => ({ other, line })))
      .flatMap((match) => linesOf(box, axis).map((own) => ({ ...match, gap: match.line - own })))
      .filter(({ gap }) => Math.abs(gap) <= reach)
      .sort((a, b) => Math.abs(a.gap) - Math.abs(b.gap));
    if (!nearest) return [];
    box[axis] += nearest.gap;
    const { left, top, right, bottom } = box.clone().enlarge(nearest.other);
    const onLine = (x: number, y: number): PointData => ({ x, y, [axis]: nearest.line });
    return [[onLine(left, top), onLine(right, bottom)]];
  });
}
