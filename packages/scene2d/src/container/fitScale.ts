import type { Engine } from '@oriel/core';

/** A zoomed container may take this many pixels, or four windows' worth if that is more. */
const MAX_PIXELS = 4096 * 4096;
/** Scales are rounded to this, so that the noise of a rotation's sine and cosine isn't taken for a new one. */
const PRECISION = 1e9;

/** The scale nearest to `wanted` at which a target of this size fits the device and a sane amount of memory. */
export function fitScale(engine: Engine, width: number, height: number, wanted: number): number {
  const { pixelSize } = engine.window;
  const maxPixels = Math.max(MAX_PIXELS, pixelSize.width * pixelSize.height * 4);
  const limit = Math.min(engine.maxTextureSize / Math.max(width, height), Math.sqrt(maxPixels / (width * height)));
  return Math.min(Math.max(Math.round(wanted * PRECISION), 1) / PRECISION, limit);
}
