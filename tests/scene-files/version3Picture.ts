import { expect } from 'vitest';
import { BLACK, BLUE, GREEN, pixelAt, RED, WHITE } from '../support/pixels';

const PROBES = [
  ['a hard shadow', 30, 30, BLUE],
  ['an inset one', 52, 20, GREEN],
  ['inside that', 60, 20, RED],
  ['a spread one', 48, 20, BLACK],
  ["a polygon's", 108, 18, BLUE],
  ['past its slanted side', 112, 30, WHITE],
  ['the lower of two faded as one', 8, 48, [255, 127, 127, 255]],
  ['where they overlap', 19, 59, [127, 127, 255, 255]],
  ['the middle of a blur', 60, 60, BLACK],
  ['a pixel and a half outside it', 46, 60, [197, 197, 197, 255]],
  ['a pixel and a half past an edge behind frosted glass', 101, 60, [176, 176, 176, 255]],
  ['the same outside the glass', 101, 45, WHITE],
  ['the first dash', 2, 88, RED],
  ['the first gap', 10, 88, WHITE],
  ["a rectangle's dash", 20, 98, BLUE],
  ['its gap', 40, 98, WHITE],
  ["a circle's dash", 90, 116, BLUE],
  ['its gap', 90, 96, WHITE],
];

/** Checks effects.scene.json, drawn at 120×120. Blurs may differ a little from one backend to another. */
export function expectVersion3Picture(pixels) {
  for (const [what, x, y, color] of PROBES) {
    const found = pixelAt(pixels, x, y);
    const tolerance = color.every((value) => value % 255 === 0) ? 0 : 10;
    const isNear = found.every((value, at) => Math.abs(value - color[at]) <= tolerance);
    expect.soft(String(isNear ? color : found), what).toBe(String(color));
  }
}
