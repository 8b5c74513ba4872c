import { checkNumber } from '@oriel/core';
import type { Size } from 'pixi.js';

/** The smallest and largest size of an embedded window's content, in units. */
export interface SizeLimits {
  /** Default: 80, or less if the window's initial width or `maxWidth` is less. For a popup, 0. */
  minWidth: number;
  /** Default: 24, or less if the window's initial height or `maxHeight` is less. For a popup, 0. */
  minHeight: number;
  /** Default: `Infinity`. */
  maxWidth: number;
  /** Default: `Infinity`. */
  maxHeight: number;
}

/** Room for the close button and something to hold on to. */
const MIN_SIZE: Size = { width: 80, height: 24 };

/** The defaults never contradict the size or the limits that the user gave. */
export const defaultLimits = ({ width, height }: Size, isPopup: boolean, given: Partial<SizeLimits>): SizeLimits => ({
  minWidth: isPopup ? 0 : Math.min(MIN_SIZE.width, width, Math.max(given.maxWidth || width, 0)),
  minHeight: isPopup ? 0 : Math.min(MIN_SIZE.height, height, Math.max(given.maxHeight || height, 0)),
  maxWidth: Infinity,
  maxHeight: Infinity,
});

/** Checks the given limits, and takes the others from `rest`. */
export function completeLimits(owner: string, given: Partial<SizeLimits>, rest: SizeLimits): SizeLimits {
  const limits = { ...rest };
  for (const [min, max] of [
    ['minWidth', 'maxWidth'],
    ['minHeight', 'maxHeight'],
  ] as const) {
    limits[min] = checkNumber(owner, min, given[min] ?? rest[min], 0);
    limits[max] = given[max] ?? rest[max];
    if (limits[max] !== Infinity) checkNumber(owner, max, limits[max], limits[min]);
  }
  return limits;
}

export const confine = ({ width, height }: Size, limits: SizeLimits): Size => ({
  width: Math.min(Math.max(width, limits.minWidth), limits.maxWidth),
  height: Math.min(Math.max(height, limits.minHeight), limits.maxHeight),
});
