import type { ColorSource } from 'pixi.js';
import { toColor } from './checks';

/** Premultiplied red, green, blue and alpha, each from 0 to 1. */
export type Rgba = [number, number, number, number];

/** A colour as it is stored: premultiplied, and rounded to bytes so that a clear and a patch's fill agree. */
export function toStoredColor(owner: string, color: ColorSource): Rgba {
  const { red, green, blue, alpha } = toColor(owner, 'clearColor', color);
  return [red * alpha, green * alpha, blue * alpha, alpha].map((value) => Math.round(value * 255) / 255) as Rgba;
}
