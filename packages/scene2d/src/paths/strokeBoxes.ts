// A stroke covers much less than the box around it. These say where it is, so that only that is repainted.

import { addBox, areaOf, copyBox, emptyBox, padBox, type Box } from '../common/box';
import { addPoint, LINE, type Contour } from './Contour';
import { mayBeDense, type Drawing } from './Drawing';
import { reachOf, type Figure } from './Figure';
import { mayHaveRibbons } from './ribbonsOf';
import { sample } from './flatten';

const MAX_BOXES = 32;
/** Pixi's triangles cut the corners of a curve by up to so many units, and those of an arc by this share of its size. */
const [CURVE_ERROR, ARC_ERROR] = [1.5, 0.03];

const LONG_STROKE = 256;

/** Whether it may be a pen's stroke, of which only a small part should have to be worked out again for each new point. */
export const isLongStroke = (drawing: Drawing): boolean =>
  drawing.isOfPath && drawing.segments > LONG_STROKE && drawing.figures.every(({ pen }) => pen) && !mayBeDense(drawing);

/** The cosine of the most that a gentle contour turns from one of its pieces to the next, and the mitre that this allows. */
const [GENTLE_TURN, GENTLE_MITER] = [0.7, 1.5];

const reachInUnits = ({ pen }: Figure, miter?: number): number => (pen?.scaling === 'world' ? reachOf(pen, miter) : 0);

const sizeOf = ({ minX, minY, maxX, maxY }: Box): number => Math.max(maxX - minX, maxY - minY);

/** Boxes around all of a drawing, where those cover much less than one box would. */
export function outlineBoxesOf({ figures, box, isOfPath }: Drawing): Box[] | null {
  const isMostlyInk = ({ pen, contours }: Figure): boolean =>
    pen
      ? pen.scaling === 'world' && pen.width * 16 > sizeOf(box)
      : contours.some((contour) => areaOf(contour.box) >= areaOf(box) / 2);
  if (figures.length === 0 || figures.length > MAX_BOXES || figures.some(isMostlyInk)) return null;
  const boxes = figures.flatMap((figure) => boxesOf(figure, Math.floor(MAX_BOXES / figures.length), isOfPath));
  return boxes.reduce((sum, each) => sum + areaOf(each), 0) < areaOf(box) / 2 ? boxes : null;
}

/** Boxes around all that differs between two drawings of one path. Null if that may be all of them. */
export function changesBetween(old: Drawing, drawing: Drawing): Box[] | null {
  const isAlike = old.isOfPath && old.figures.length === drawing.figures.length && old.pad === drawing.pad;
  // A view may draw those in different ways, which round differently.
  if (!isAlike || mayBeDense(old) || mayBeDense(drawing) || isLongStroke(old) !== isLongStroke(drawing)) return null;
  const boxes: Box[] = [];
  for (const [index, figure] of drawing.figures.entries()) {
    const earlier = old.figures[index];
    if (earlier.edits === figure.edits && (earlier === figure || !figure.pen || !mayHaveRibbons(old))) {
      const reach = reachInUnits(figure);
      for (const edit of figure.edits.slice(earlier.editCount)) boxes.push(padBox(copyBox(emptyBox(), edit), reach));
    } else if (earlier.pen && figure.pen && earlier.contours === figure.contours) {
      for (const each of [earlier, figure]) boxes.push(...boxesOf(each, MAX_BOXES, true));
    } else return null;
  }
  return inGroups(boxes, 2 * MAX_BOXES);
}

/** @param isExact False for a figure that Pixi may draw as triangles. */
function boxesOf(figure: Figure, count: number, isExact: boolean): Box[] {
  const { contours, pen } = figure;
  const boxes = contours.flatMap((contour) => {
    const { box, hasCurves, hasArcs } = contour;
    const { parts, isGentle } = pen ? cutUp(contour, count / contours.length) : { parts: [box], isGentle: true };
    const error = isExact || !hasCurves ? 0 : CURVE_ERROR + (hasArcs ? ARC_ERROR * sizeOf(box) : 0);
    return inGroups(parts, count).map((part) =>
      padBox(part, reachInUnits(figure, isGentle ? GENTLE_MITER : Infinity) + error),
    );
  });
  return inGroups(boxes, count);
}

/** At least about `count` boxes along a contour, in order, and whether it is known to have no sharp turn. */
function cutUp(
  { kinds, numbers, stretches, isClosed }: Contour,
  count: number,
): { parts: readonly Box[]; isGentle: boolean } {
  if (stretches.length >= count) return { parts: stretches, isGentle: false };
  const headings: number[] = [];
  const pieces = Math.max(1, Math.floor(count / kinds.length));
  const boxes: Box[] = [];
  let at = 0;
  for (const kind of kinds) {
    const [x0, y0, x1, y1] = numbers.slice(at, at + 4);
    const cubic =
      kind === LINE
        ? [x0, y0, (2 * x0 + x1) / 3, (2 * y0 + y1) / 3, (x0 + 2 * x1) / 3, (y0 + 2 * y1) / 3, x1, y1]
        : numbers.slice(at, at + 8);
    for (let piece = 0; piece < pieces; piece++) {
      const box = emptyBox();
      for (const end of [0, 1]) {
        const { x, y, dx, dy } = sample(cubic, (piece + end) / pieces);
        const toControl = (1 - 2 * end) / (3 * pieces);
        headings.push(Math.atan2(dy, dx));
        addPoint(box, x, y);
        addPoint(box, x + dx * toControl, y + dy * toControl);
      }
      boxes.push(box);
    }
    at += kind;
  }
  if (isClosed) headings.push(headings[0]);
  return {
    parts: boxes,
    isGentle: headings.every((heading, at) => at === 0 || Math.cos(heading - headings[at - 1]) > GENTLE_TURN),
  };
}

/** New boxes, at most `count`, each around some that follow each other. */
function inGroups(boxes: readonly Box[], count: number): Box[] {
  const size = Math.ceil(boxes.length / count);
  const groups: Box[] = [];
  for (let at = 0; at < boxes.length; at += size) groups.push(boxes.slice(at, at + size).reduce(addBox, emptyBox()));
  return groups;
}
