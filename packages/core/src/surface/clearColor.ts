import type { ColorSource } from 'pixi.js';
import type { Rgba } from '../backend/Backend';
import { toColor } from '../checks';

/** A colour as it is stored: premultiplied, and rounded to bytes so that a clear and a patch's fill agree. */
export function toStoredColor(owner: string, color: ColorSource): Rgba {
  const { red, green, blue, alpha } = toColor(owner, 'clearColor', color);
  return [red * alpha, green * alpha, blue * alpha, alpha].map((value) => Math.round(value * 255) / 255) as Rgba;
}
