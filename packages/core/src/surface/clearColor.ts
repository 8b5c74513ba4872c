import { Color, type ColorSource } from 'pixi.js';
import type { Rgba } from '../backend/Backend';

/** A colour as it is stored: premultiplied, and rounded to bytes so that a clear and a patch's fill agree. */
export function toStoredColor(owner: string, color: ColorSource): Rgba {
  try {
    const { red, green, blue, alpha } = new Color(color);
    return [red * alpha, green * alpha, blue * alpha, alpha].map((value) => Math.round(value * 255) / 255) as Rgba;
  } catch (cause) {
    const remedy = `Give a CSS colour, a number such as 0xff8000, or [r, g, b, a].`;
    throw new TypeError(`${owner}: clearColor ${JSON.stringify(color)} is not a colour. ${remedy}`, { cause });
  }
}
