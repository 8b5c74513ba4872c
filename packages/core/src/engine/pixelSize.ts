import type { Size } from 'pixi.js';
import { checkPositive } from '../common/checks';

/** The pixel size for a size in units at a scale. Throws, naming `owner`, if no texture can have it. */
export function toPixelSize(owner: string, size: Size, scale: number, limit: number): Size {
  checkPositive(owner, 'scale', scale);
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

/** `scale`, or as much of it as leaves both sides within `limit` pixels. A size that isn't finite changes nothing. */
export const scaleWithin = ({ width, height }: Size, scale: number, limit: number): number =>
  Math.min(scale, limit / Math.max(width, height, 0) || scale);

/** How much larger than needed each side of new memory is, and how much too large old memory may be. */
const HEADROOM = 1.5;
const MAX_EXCESS = 4;

/** The memory for a picture that keeps changing size: what is there already if that will do, else some to spare. */
export function withSlack(needed: Size, present: { pixelSize: Size; capacity: Size }, limit: number): Size {
  const { pixelSize, capacity } = present;
  const sides = ['width', 'height'] as const;
  if (sides.every((side) => needed[side] <= capacity[side] && capacity[side] <= needed[side] * MAX_EXCESS)) {
    return capacity;
  }
  const [width, height] = sides.map((side) => {
    const isSteady = needed[side] === pixelSize[side] && needed[side] === capacity[side];
    return isSteady ? needed[side] : Math.min(Math.ceil(needed[side] * HEADROOM), limit);
  });
  return { width, height };
}
