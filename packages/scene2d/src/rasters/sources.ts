// Which sprites are drawn from rasters is told by their texture's source.

import { createContext2d, type RasterContent } from '@oriel/core';
import type { Rectangle, TextureSource } from 'pixi.js';

/** The source of a picture that is sharp at any scale, such as an SVG file. Its own pixels serve only Pixi's pipes. */
export interface VectorSource extends TextureSource {
  /** A frame of it, with the frame's corner as its origin. */
  contentOf(frame: Rectangle): RasterContent;
}

/** Every device takes a texture of this side. */
const SAFE_TEXTURE_SIZE = 2048;

const SHRINKS_EVENLY = Symbol('oriel.shrinksEvenly');

export const isVector = (source: TextureSource): source is VectorSource => 'contentOf' in source;

/**
 * Has a source shrunk evenly in any view, and not only in those with `antialias`.
 * @internal
 */
export const shrinkEvenly = <Source extends TextureSource>(source: Source): Source =>
  Object.assign(source, { [SHRINKS_EVENLY]: true });

export const alwaysShrinksEvenly = (source: TextureSource): boolean => SHRINKS_EVENLY in source;

export const isLargerThan = ({ pixelWidth, pixelHeight }: TextureSource, side = SAFE_TEXTURE_SIZE): boolean =>
  pixelWidth > side || pixelHeight > side;

/** False for an image that is closed, or from another origin. That would keep all else in its page from the GPU. */
export function canShareCanvas(image: CanvasImageSource): boolean {
  const context = createContext2d(1, 1);
  try {
    context.drawImage(image, 0, 0, 1, 1, 0, 0, 1, 1);
    context.getImageData(0, 0, 1, 1);
    return true;
  } catch {
    return false;
  }
}
