import type { Size } from 'pixi.js';

/** The pixel size for a size in units at a scale. Throws, naming `owner`, if no texture can have it. */
export function toPixelSize(owner: string, size: Size, scale: number, limit: number): Size {
  if (!Number.isFinite(scale) || scale <= 0) {
    throw new RangeError(`${owner}: scale is ${scale}. Give a finite number above 0.`);
  }
  const pixelsOf = (side: keyof Size): number => {
    const units = size[side];
    if (!Number.isFinite(units) || units < 0) {
      throw new RangeError(`${owner}: ${side} is ${units}. Give a finite number, from 0 to ${limit} pixels.`);
    }
    const pixels = Math.max(1, Math.round(units * scale));
    if (pixels > limit) {
      throw new RangeError(
        `${owner}: ${side} ${units} at scale ${scale} is ${pixels} pixels, over this device's limit of ${limit}. ` +
          `Lower the ${side} or the scale.`,
      );
    }
    return pixels;
  };
  return Object.freeze({ width: pixelsOf('width'), height: pixelsOf('height') });
}
