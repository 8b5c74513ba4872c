import type { Engine, PixelGrid } from '@oriel/core';
import { Matrix, Rectangle, type PointData, type Size } from 'pixi.js';
import { firstPixel, magnification, SUBPIXEL, type Box } from '../common/box';

/** How a view sees a container. */
export interface Sight {
  /** From the container's space to the viewer's pixels. */
  toPixels: Matrix;
  /** The scale of the viewer's grid, and where that lies in the outermost one. */
  gridScale: number;
  origin: PointData;
  /** False if another view needs more pixels on one axis than this one has. */
  isAlignable: boolean;
}

export interface FitSettings {
  bounds: Box;
  size: Size;
  shrink: number;
  /** Gives the target this many pixels for each unit, however it is seen. */
  fixedScale?: number;
  /** Whether what it shows can be drawn with another scale on each axis. */
  canStretch: boolean;
}

/** What a container's target is to be, and where its picture goes. */
export interface Fit {
  size: Size;
  scale: number;
  grid: PixelGrid;
  /** How far each edge of the picture lies from that of the container's rectangle. */
  offsets: Box;
  /** The part of the target that is shown, in units, where that isn't all of it. */
  crop: Size | null;
  /** Where the grid lies in the outermost one, in the units that they share. */
  origin: PointData;
}

/** A zoomed container may take this many pixels, or four windows' worth if that is more. */
const MAX_PIXELS = 4096 * 4096;
/** A filter may cover all of a target. So past this many units, or the window's size, filters grow with the zoom. */
const MAX_FILTER_SIDE = 4000;
/** Scales are rounded to this, so that the noise of a rotation's sine and cosine isn't taken for a new one. */
const PRECISION = 1e9;

/** In pixels. Less than this is the noise of arithmetic. */
export const NOISE = 1e-4;

const tidy = (scale: number): number => Math.max(Math.round(scale * PRECISION), 1) / PRECISION;

/** Whether a transform keeps a rectangle's edges along the rows and columns. */
export const isUpright = ({ a, b, c, d }: Matrix): boolean =>
  Math.min(Math.hypot(a, d), Math.hypot(b, c)) * PRECISION < Math.hypot(a, b, c, d);

/** The whole pixels that one side of a container covers. */
interface Span {
  first: number;
  count: number;
  /** How far into the first of them the container starts. */
  lead: number;
  /** How far before the end of the last it ends. */
  trail: number;
  /** In the container's units: their length, and how far their ends lie from its own. */
  length: number;
  min: number;
  max: number;
}

function cover(start: number, length: number, direction: number, scale: number): Span {
  const corner = start * Math.sign(direction);
  const span = length * scale;
  // In a mirror, an edge that runs through pixels' centres gives them to its other side.
  const isTie = (edge: number): boolean => firstPixel(edge + SUBPIXEL) > firstPixel(edge);
  const from = direction < 0 && (isTie(corner) || isTie(corner + span)) ? corner + SUBPIXEL : corner;
  const first = firstPixel(from);
  const count = firstPixel(from + span) - first;
  // No further than the first pixel's centre, so that what fills the container covers that on any GPU.
  const lead = Math.abs(from - first) < NOISE ? 0 : Math.min(from - first, 0.5);
  const min = Math.abs(first - corner) < NOISE ? 0 : first - corner;
  const trail = count - lead - span;
  return { first, count, lead, trail, length: count / scale, min: min / scale, max: (min + count - span) / scale };
}

/** Where a container lies in its pixels, if it leaves out part of the outermost and fills some. */
function contentOf(x: Span, y: Span): Rectangle | undefined {
  const gaps = [x.lead, y.lead, x.trail, y.trail].map((gap) => (gap > SUBPIXEL ? gap : 0));
  if (!gaps.some(Boolean) || Math.min(x.count, y.count) < 3) return undefined;
  const [left, top, right, bottom] = gaps;
  return new Rectangle(left, top, x.count - right - left, y.count - bottom - top);
}

/**
 * Puts a target's pixels on those of the view that shows it. The fraction of a pixel that is left goes into its grid.
 * A turned container has no pixels in common with the view, so it is fitted as if it lay at the view's origin.
 */
export function fitTarget(engine: Engine, sight: Sight, settings: FitSettings): Fit {
  const { bounds, size, shrink, fixedScale, canStretch } = settings;
  const { toPixels, gridScale } = sight;
  const { a, b, c, d } = toPixels;
  const seen = tidy(magnification(toPixels));
  const scale = limitScale(engine, size, fixedScale ?? tidy(seen / shrink));
  const isFull = scale === seen && !fixedScale;

  const along = [Math.hypot(a, b), Math.hypot(c, d)].map(tidy);
  const isEven = Math.abs(along[0] - along[1]) * PRECISION < 2;
  const isAligned = sight.isAlignable && isUpright(toPixels) && (isEven || canStretch || !isFull);
  const [seenX, seenY] = isAligned && !isEven ? along : [seen, seen];
  const corner = isAligned ? toPixels.apply({ x: bounds.minX, y: bounds.minY }) : { x: 0, y: 0 };
  const [startX, startY] = Math.abs(a) > Math.abs(b) ? [corner.x, corner.y] : [corner.y, corner.x];
  const x = cover(startX, size.width, isAligned ? a + b : 1, seenX);
  const y = cover(startY, size.height, isAligned ? c + d : 1, seenY);

  // A coarser picture starts at the corner and has its last row and column cut, so that its blocks are all alike.
  const [width, height] = (
    isFull ? [x.count, y.count] : [size.width, size.height].map((side) => Math.ceil(side * scale - NOISE))
  ).map((pixels) => Math.min(Math.max(pixels, 1), engine.maxTextureSize));
  const isCut = Math.abs(x.length * scale - width) + Math.abs(y.length * scale - height) > NOISE;

  const { size: window } = engine.window;
  const longest = Math.max(size.width, size.height);
  const leastScale = (longest * scale) / Math.max(MAX_FILTER_SIDE, window.width, window.height, longest);
  const unit = fixedScale ? scale : Math.max(gridScale / shrink, leastScale);
  const toOwnPixels = isFull ? [seenX, 0, 0, seenY, x.lead, y.lead] : [scale, 0, 0, scale, 0, 0];
  const continuesGrid = isFull && isAligned && a > 0 && d > 0 && b === 0;
  return {
    size,
    scale,
    grid: {
      pixelSize: Object.freeze({ width, height }),
      scale: unit,
      transform: new Matrix(...toOwnPixels.map((value) => value / unit)),
      content: isFull && isAligned ? contentOf(x, y) : undefined,
    },
    offsets: { minX: x.min, minY: y.min, maxX: x.max, maxY: y.max },
    crop: !isFull && isCut ? { width: x.length, height: y.length } : null,
    origin: continuesGrid ? { x: sight.origin.x + x.first / unit, y: sight.origin.y + y.first / unit } : { x: 0, y: 0 },
  };
}

/** The scale nearest to `wanted` at which a target of this size fits the device and a sane amount of memory. */
function limitScale(engine: Engine, { width, height }: Size, wanted: number): number {
  const { pixelSize } = engine.window;
  const maxPixels = Math.max(MAX_PIXELS, pixelSize.width * pixelSize.height * 4);
  return Math.min(wanted, engine.maxTextureSize / Math.max(width, height), Math.sqrt(maxPixels / (width * height)));
}
