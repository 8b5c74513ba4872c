import { Matrix, type ConvertedFillStyle, type LineCap, type LineJoin } from 'pixi.js';
import { emptyBox, magnification, mapBox, padBox, type Box } from '../common/box';
import type { Shape } from '../primitives/box';
import type { Contour } from './Contour';
import { cutDashes } from './dash';
import { flatten, sidesBeyondBox, TOLERANCE } from './flatten';
import { offsetSide, outlineStroke } from './stroke';

export interface Pen {
  width: number;
  /** The share of the width that lies to the left of a contour, which for a clockwise one is outside. */
  outset: number;
  cap: LineCap;
  join: LineJoin;
  miterLimit: number;
  /** An even number of lengths, or none. */
  dash: readonly number[];
  dashOffset: number;
  /** What those lengths are in: the node's units, the view's, or pixels. */
  scaling: 'world' | 'screen' | 'pixel';
}

/** A gradient or a texture, as Pixi describes it. */
export interface Picture {
  style: ConvertedFillStyle;
  /** From the node's space to the texture's coordinates. */
  toTexture: Matrix;
}

/** One fill or one stroke. */
export interface Figure {
  contours: readonly Contour[];
  rule: CanvasFillRule;
  /** For a fill whose contours are as they were given, and may wind either way. */
  mayCross: boolean;
  /** Null for a fill. */
  pen: Pen | null;
  /** For a fill that a stroke covers the rim of: how far it stays inside, so that it can't show past the stroke. */
  inset: number;
  color: number;
  alpha: number;
  picture: Picture | null;
  /** For a fill of rectangles that may touch others: those as boxes, which leave no seam. */
  tiles: readonly Shape[] | null;
  /**
   * Where its contours have been added to, in order. The figures that come of each other in that way share this list,
   * and each knows how long it was when that figure was made.
   */
  edits: Box[];
  editCount: number;
}

/** How a figure is seen. */
export interface Sight {
  toPixels: Matrix;
  /** Pixels for each of the view's units. */
  viewScale: number;
}

/** Dashes that repeat within fewer pixels than this are drawn as a fainter solid line. */
const SHORTEST_PERIOD = 0.5;
/** In pixels. The joins of a stroke that is thinner than this can't be made out. */
const THIN_STROKE = 1.5;

export const createFigure = (parts: Pick<Figure, 'contours' | 'color' | 'alpha'> & Partial<Figure>): Figure => ({
  rule: 'nonzero',
  mayCross: false,
  pen: null,
  inset: 0,
  picture: null,
  tiles: null,
  edits: [],
  editCount: 0,
  ...parts,
});

/** For hit tests, in which the gaps between dashes count. */
export const withoutDashes = (figure: Figure): Figure => ({
  ...figure,
  pen: figure.pen && { ...figure.pen, dash: [] },
});

/** How far from its contours a stroke can reach, in the pen's units. @param sharpest The longest mitre that they have. */
export function reachOf({ width, outset, cap, join, miterLimit }: Pen, sharpest = Infinity): number {
  const miter = join === 'miter' ? Math.min(miterLimit, sharpest) : 1;
  const corner = cap === 'square' || outset !== 0.5 ? Math.SQRT2 : 1;
  return width * Math.max(Math.abs(outset), Math.abs(1 - outset)) * Math.max(miter, corner);
}

/** Pixels for each of a pen's units. */
export const scaleOfPen = ({ scaling }: Pen, { toPixels, viewScale }: Sight): number =>
  scaling === 'world' ? magnification(toPixels) : scaling === 'screen' ? viewScale : 1;

const periodOf = ({ dash }: Pen): number => dash.reduce((sum, length) => sum + length, 0);

const showsDashes = (pen: Pen, sight: Sight): boolean => periodOf(pen) * scaleOfPen(pen, sight) >= SHORTEST_PERIOD;

/** The alpha to fill a figure's polygons with. */
export function alphaOf({ pen, alpha }: Figure, sight: Sight): number {
  if (!pen?.dash.length || showsDashes(pen, sight)) return alpha;
  const caps = pen.cap === 'butt' ? 0 : pen.width;
  const gaps = pen.dash.reduce((sum, length, at) => sum + (at % 2) * Math.max(length - caps, 0), 0);
  return alpha * (1 - gaps / periodOf(pen));
}

/** Polygons in pixels that cover, by the figure's rule, what it covers. That holds only inside `area`. */
export function polygonsOf(figure: Figure, sight: Sight, area: Box): number[][] {
  const { pen, inset } = figure;
  const { toPixels } = sight;
  const scale = pen ? scaleOfPen(pen, sight) : magnification(toPixels);
  // A pen is round in the node's space, so a stroke is outlined there, at the size of the pixels.
  const isInNodeSpace = pen ? pen.scaling === 'world' : inset > 0;
  const transform = isInNodeSpace ? new Matrix(scale, 0, 0, scale) : toPixels;
  const onward = isInNodeSpace ? new Matrix(1 / scale, 0, 0, 1 / scale).prepend(toPixels) : null;
  const near = mapBox(emptyBox(), area, onward?.clone().invert() ?? Matrix.IDENTITY);
  padBox(near, (pen ? reachOf(pen) : inset) * scale + 1);

  const width = (pen?.width ?? 0) * scale;
  const outset = pen?.outset ?? 0;
  const nib = {
    cap: 'butt',
    join: 'round',
    miterLimit: 1,
    ...pen,
    left: width * outset,
    right: width * (1 - outset),
  } as const;
  const pattern = pen && showsDashes(pen, sight) ? pen.dash.map((length) => length * scale) : null;
  const radius = Math.max(nib.left, nib.right);
  const skipsTinyLines = width < THIN_STROKE || nib.join === 'round';
  const how = { transform, area: near, radius, tolerance: TOLERANCE, measuresLength: !!pattern, skipsTinyLines };

  const polygons: number[][] = [];
  for (const contour of figure.contours) {
    if (contour.kinds.length === 0 || sidesBeyondBox(near, contour.box, transform)) continue;
    const line = { steps: flatten(contour, how), isClosed: contour.isClosed };
    if (pen) {
      for (const part of pattern ? cutDashes(line, pattern, pen.dashOffset * scale, near) : [line])
        polygons.push(...outlineStroke(part, nib));
    } else if (inset > 0) polygons.push(offsetSide(line, -inset * scale, nib));
    else {
      const points: number[] = [];
      for (const { x, y } of line.steps) points.push(x, y);
      polygons.push(points);
    }
  }
  if (onward) for (const polygon of polygons) transformPoints(polygon, onward);
  return polygons;
}

export function transformPoints(points: number[], { a, b, c, d, tx, ty }: Matrix): void {
  for (let at = 0; at < points.length; at += 2) {
    const x = points[at];
    const y = points[at + 1];
    points[at] = a * x + c * y + tx;
    points[at + 1] = b * x + d * y + ty;
  }
}
