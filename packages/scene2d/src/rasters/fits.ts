import { remember, type RasterContent, type TextContent } from '@oriel/core';
import { Matrix } from 'pixi.js';
import { copyBox, isUpright, magnification, shiftBox, type Box } from '../common/box';
import { exactSheet, levelSheet, type Sheet } from './Sheet';

/** How a view shows a content: which sheet of it, and where. */
export interface Fit {
  content: RasterContent;
  sheet: Sheet;
  /** From the sheet's texels to the content's units. */
  toContent: Matrix;
  /** Whether its texels lie on the pixels, which holds only for the place that it was made for. */
  isSnapped: boolean;
}

/** At a pixel ratio of 1.5, every odd coordinate lies just between two pixels. No rounding error may decide which. */
const TIE_BREAK = 1 / 300;
/** Keeps a scale of 1.0000001, from a rotation say, from doubling a raster. */
const TOLERANCE = 0.01;
const MIN_LEVEL = -24;

export const looseFit = (content: RasterContent, sheet: Sheet): Fit => ({
  content,
  sheet,
  toContent: sheet.toContent,
  isSnapped: false,
});

/** Whether a content is seen at a scale at which it is painted just for its pixels. */
export function isSharpAt({ minScale, maxScale }: RasterContent, toPixels: Matrix): boolean {
  const scale = magnification(toPixels);
  return scale >= minScale && scale <= maxScale * (1 + 1e-6);
}

const roundTo = (pixels: number, steps = 1): number => Math.floor(pixels * steps + 0.5 + TIE_BREAK) / steps;

/** As a browser does it: painted for its pixels, and moved by up to half of one to lie on them. */
function snappedFit(content: RasterContent, toPixels: Matrix): Fit {
  const { origin, phases } = content;
  const inView = toPixels.apply(origin);
  const x = roundTo(inView.x, phases?.x);
  const y = roundTo(inView.y, phases?.y);
  const sheet = exactSheet(content, toPixels, { x: x - Math.floor(x), y: y - Math.floor(y) });
  const inSheet = sheet.toTexels.apply(origin);
  const texelsToPixels = new Matrix(1, 0, 0, 1, Math.round(x - inSheet.x), Math.round(y - inSheet.y));
  const toContent = toPixels.clone().invert().append(texelsToPixels);
  return { content, sheet, toContent, isSnapped: true };
}

/** For an engine: chooses fits, and remembers those that hold for any place. */
export class Fitter {
  private readonly levels = new WeakMap<RasterContent, Map<number, Fit>>();

  /** How a content is shown at rest. It depends on nothing else. */
  resting(content: RasterContent, toPixels: Matrix): Fit {
    return isSharpAt(content, toPixels)
      ? snappedFit(content, toPixels)
      : this.level(content, toPixels, !isUpright(toPixels));
  }

  /**
   * At a power of two, for what is too small to read or keeps changing its scale.
   * @param isFiner Has no texel be larger than a pixel. Otherwise the nearest is taken, since a finer one would sparkle.
   */
  level(content: RasterContent, toPixels: Matrix, isFiner: boolean): Fit {
    const { maxScale } = content;
    const wanted = Math.log2(magnification(toPixels));
    const nearest = 2 ** Math.max(MIN_LEVEL, isFiner ? Math.ceil(wanted - TOLERANCE) : Math.round(wanted));
    const scale = 2 ** wanted > maxScale ? maxScale : Math.min(nearest, maxScale);
    return remember(
      remember(this.levels, content, () => new Map()),
      scale,
      () =>
        looseFit(
          content,
          scale === maxScale ? exactSheet(content, new Matrix().scale(scale, scale)) : levelSheet(content, scale),
        ),
    );
  }
}

/** Around a text's content, in its node's space. */
export const inkOf = ({ box, corner }: TextContent, out: Box): Box => shiftBox(copyBox(out, box), corner);
