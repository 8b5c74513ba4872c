import { EVERYWHERE, isSimilarity, magnification } from '../common/box';
import type { Ribbon, RibbonPoint } from '../primitives/ribbon';
import type { Drawing } from './Drawing';
import { scaleOfPen, type Figure, type Sight } from './Figure';
import { flatten, type Step } from './flatten';

const MAX_SEGMENTS = 16;
/** In pixels. More than an outline's, since both sides of a ribbon stray together, and it keeps its width. */
const TOLERANCE = 0.16;
/** In pixels. All of a ribbon is made at once, in view or not. */
const [MIN_LENGTH, MAX_LENGTH, MAX_WIDTH] = [8, 8192, 8];
/** In pixels. Where a ribbon that is thinner folds over itself, in a tight bend, that can't be made out. */
const FAINT_WIDTH = 1.25;
/** The cosine of the most that a line may turn at a point, and within a step. */
const [MIN_JOIN_COSINE, MIN_STEP_COSINE] = [0.9999, 0.8];

export const mayHaveRibbons = ({ segments }: Drawing): boolean => segments <= MAX_SEGMENTS;

/** A ribbon for each contour of a stroke, in pixels. Null unless all are thin, solid and without a corner. */
export function ribbonsOf({ contours, pen, alpha, picture }: Figure, sight: Sight): Ribbon[] | null {
  if (!pen || pen.dash.length > 0 || pen.outset !== 0.5 || alpha < 1 || picture) return null;
  const { toPixels: transform } = sight;
  const halfWidth = (pen.width * scaleOfPen(pen, sight)) / 2;
  if (2 * halfWidth > MAX_WIDTH || (pen.scaling === 'world' && !isSimilarity(transform))) return null;
  // As for a stroke this wide, no step turns by more than a ribbon allows.
  const leastRadius = 2 * halfWidth < FAINT_WIDTH ? 0 : (5 * TOLERANCE) / (1 - MIN_STEP_COSINE);
  const radius = Math.max(halfWidth, leastRadius);
  const how = {
    transform,
    area: EVERYWHERE,
    radius,
    tolerance: TOLERANCE,
    measuresLength: false,
    skipsTinyLines: false,
  };
  const ribbons: Ribbon[] = [];
  for (const contour of contours) {
    if (contour.isClosed || contour.roughLength * magnification(transform) > MAX_LENGTH) return null;
    const points = pointsAlong(flatten(contour, how), halfWidth);
    if (!points) return null;
    ribbons.push({ points, halfWidth, cap: pen.cap });
  }
  return ribbons;
}

function pointsAlong(steps: readonly Step[], halfWidth: number): RibbonPoint[] | null {
  if (steps.length < 2) return null;
  const isFaint = 2 * halfWidth < FAINT_WIDTH;
  const points: RibbonPoint[] = [
    { x: steps[0].x, y: steps[0].y, endX: steps[1].startX, endY: steps[1].startY, along: 0 },
  ];
  for (let at = 1; at < steps.length; at++) {
    const { x, y, startX, startY, endX, endY } = steps[at];
    const last = points[points.length - 1];
    const length = Math.sqrt((x - last.x) ** 2 + (y - last.y) ** 2);
    const isTight =
      Math.abs(startX * endY - startY * endX) * (halfWidth + 1) > length ||
      startX * endX + startY * endY < MIN_STEP_COSINE;
    if ((isTight && !isFaint) || last.endX * startX + last.endY * startY < MIN_JOIN_COSINE) return null;
    points.push({ x, y, endX, endY, along: last.along + length });
  }
  const { along: length } = points[points.length - 1];
  if (length < (isFaint ? halfWidth : MIN_LENGTH)) return null;
  // How far a point is from the nearer end must change evenly along each step.
  const after = points.findIndex(({ along }) => along >= length / 2);
  const from = points[after - 1];
  const to = points[after];
  const share = (length / 2 - from.along) / (to.along - from.along);
  const mix = (key: keyof RibbonPoint): number => from[key] + (to[key] - from[key]) * share;
  points.splice(after, 0, { x: mix('x'), y: mix('y'), endX: mix('endX'), endY: mix('endY'), along: length / 2 });
  return points;
}
