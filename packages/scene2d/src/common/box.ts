import { Rectangle, type Bounds, type Matrix, type PointData } from 'pixi.js';

/** An axis-aligned box. It is empty while `minX > maxX`. */
export type Box = Pick<Bounds, 'minX' | 'minY' | 'maxX' | 'maxY'>;

/** Stands for infinity, which would turn into NaN under a transform. */
const FAR = 1e30;
export const EVERYWHERE: Readonly<Box> = { minX: -FAR, minY: -FAR, maxX: FAR, maxY: FAR };

export const emptyBox = (): Box => ({ minX: Infinity, minY: Infinity, maxX: -Infinity, maxY: -Infinity });

/** Also true for a box that holds NaN, such as that of a node which can't be drawn. */
export const isEmpty = (box: Box): boolean => !(box.minX <= box.maxX && box.minY <= box.maxY);

export const overlaps = (a: Box, b: Box): boolean =>
  a.minX < b.maxX && a.maxX > b.minX && a.minY < b.maxY && a.maxY > b.minY;

export function setBox(out: Box, minX: number, minY: number, maxX: number, maxY: number): Box {
  out.minX = minX;
  out.minY = minY;
  out.maxX = maxX;
  out.maxY = maxY;
  return out;
}

/** @param scale Pixels for each unit, for a rectangle that is in pixels. */
export const boxOf = ({ left, top, right, bottom }: Rectangle, scale = 1): Box =>
  setBox(emptyBox(), left / scale, top / scale, right / scale, bottom / scale);

export const rectangleOf = ({ minX, minY, maxX, maxY }: Box): Rectangle =>
  new Rectangle(minX, minY, maxX - minX, maxY - minY);

export const clearBox = (out: Box): Box => setBox(out, Infinity, Infinity, -Infinity, -Infinity);

export const copyBox = (out: Box, box: Box): Box => setBox(out, box.minX, box.minY, box.maxX, box.maxY);

export const padBox = (box: Box, pad: number): Box =>
  setBox(box, box.minX - pad, box.minY - pad, box.maxX + pad, box.maxY + pad);

export const shiftBox = (box: Box, { x, y }: PointData): Box =>
  setBox(box, box.minX + x, box.minY + y, box.maxX + x, box.maxY + y);

export function addBox(out: Box, box: Box): Box {
  if (box.minX < out.minX) out.minX = box.minX;
  if (box.minY < out.minY) out.minY = box.minY;
  if (box.maxX > out.maxX) out.maxX = box.maxX;
  if (box.maxY > out.maxY) out.maxY = box.maxY;
  return out;
}

/** For the sides of a node, which a negative size swaps. */
export const addSides = (out: Box, sides: Box): Box =>
  addBox(addBox(out, sides), { minX: sides.maxX, minY: sides.maxY, maxX: sides.minX, maxY: sides.minY });

export function clipBox(out: Box, box: Box): Box {
  const { max, min } = Math;
  return setBox(
    out,
    max(out.minX, box.minX),
    max(out.minY, box.minY),
    min(out.maxX, box.maxX),
    min(out.maxY, box.maxY),
  );
}

/** Visits up to four boxes that make up the part of `box` which is outside `hole`. */
export function visitOutside(box: Box, hole: Box, visit: (part: Box) => void): void {
  const { minX, minY, maxX, maxY } = box;
  if (!overlaps(box, hole)) return visit({ minX, minY, maxX, maxY });
  const inner = clipBox({ minX, minY, maxX, maxY }, hole);
  if (inner.minY > minY) visit({ minX, minY, maxX, maxY: inner.minY });
  if (inner.maxY < maxY) visit({ minX, minY: inner.maxY, maxX, maxY });
  if (inner.minX > minX) visit({ ...inner, minX, maxX: inner.minX });
  if (inner.maxX < maxX) visit({ ...inner, minX: inner.maxX, maxX });
}

export const areaOf = (box: Box): number => (isEmpty(box) ? 0 : (box.maxX - box.minX) * (box.maxY - box.minY));

/** The box around `box` after a transform. `out` may be `box`. */
export const mapBox = (out: Box, box: Box, transform: Matrix): Box =>
  isEmpty(box) ? clearBox(out) : mapSides(out, box, transform);

/** The same for the sides of a node, which a negative size swaps. */
export function mapSides(out: Box, box: Box, { a, b, c, d, tx, ty }: Matrix): Box {
  const { max, min } = Math;
  const { minX, minY, maxX, maxY } = box;
  setBox(
    out,
    min(a * minX, a * maxX) + min(c * minY, c * maxY) + tx,
    min(b * minX, b * maxX) + min(d * minY, d * maxY) + ty,
    max(a * minX, a * maxX) + max(c * minY, c * maxY) + tx,
    max(b * minX, b * maxX) + max(d * minY, d * maxY) + ty,
  );
  return isEmpty(clipBox(out, EVERYWHERE)) ? clearBox(out) : out;
}

/** Whether a transform only scales and moves. Unlike `isUpright`, it allows no quarter turn and no rounding error. */
export const isUnturned = ({ b, c }: Matrix): boolean => b === 0 && c === 0;

/** Whether a transform keeps the sides of a box along the axes. */
export const isUpright = ({ a, b, c, d }: Matrix): boolean =>
  Math.abs(a * b) + Math.abs(c * d) + Math.abs(a * c) + Math.abs(b * d) <= Math.abs(a * d - b * c) * 1e-9;

/** How much a transform magnifies, along the axis that it magnifies most. */
export const magnification = ({ a, b, c, d }: Matrix): number => Math.sqrt(Math.max(a * a + b * b, c * c + d * d));

/** How far along either axis a transform can take a point that is at most one unit from the origin along each. */
export const widestReach = ({ a, b, c, d }: Matrix): number =>
  Math.max(Math.abs(a) + Math.abs(c), Math.abs(b) + Math.abs(d));

/** Whether a transform keeps circles round. */
export function isSimilarity({ a, b, c, d }: Matrix): boolean {
  const scale = a * a + b * b;
  return Math.abs(scale - c * c - d * d) + Math.abs(a * c + b * d) < scale * 1e-6;
}

/** Whether all of `inner` lies in `outer`. */
export const holds = (outer: Box, inner: Box): boolean =>
  outer.minX <= inner.minX && outer.minY <= inner.minY && outer.maxX >= inner.maxX && outer.maxY >= inner.maxY;

/** A GPU rounds each vertex to this share of a pixel, or to less. */
export const SUBPIXEL = 1 / 16;

/** The first pixel that a shape which starts at `edge` covers: the GPU's own rule, so neighbours leave no seam. */
export const firstPixel = (edge: number): number => Math.ceil(edge - 0.5 - SUBPIXEL / 2);

/** Whether two transforms differ by a move at most. */
export const isSameShape = (one: Matrix, other: Matrix): boolean =>
  one.a === other.a && one.d === other.d && one.b === other.b && one.c === other.c;

/** What rounding leaves of a whole number. */
const isWhole = (value: number): boolean => Math.abs(value - Math.round(value)) < 1e-6;

/** Whether two transforms differ by a move of whole units at most. */
export const isInStep = (one: Matrix, other: Matrix): boolean =>
  isSameShape(one, other) && isWhole(one.tx - other.tx) && isWhole(one.ty - other.ty);
