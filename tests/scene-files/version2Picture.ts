import { expect } from 'vitest';
import { BLACK, BLUE, GREEN, pixelAt, RED } from '../support/pixels';

const PROBES = [
  ['the even-odd path', 8, 20, RED],
  ['its hole', 20, 20, BLACK],
  ['the middle of the nonzero path', 60, 20, RED],
  ['the hole that is wound the other way', 100, 20, BLACK],
  ['a point of the even-odd star', 20, 51, GREEN],
  ['its middle', 20, 62, BLACK],
  ['inside the even-odd clip', 48, 60, BLUE],
  ['its hole', 60, 60, BLACK],
  ['a point of the star as a clip', 100, 51, BLUE],
  ['its middle', 100, 62, BLACK],
  ['the ring', 6, 100, GREEN],
  ['its fill of "none"', 20, 100, BLACK],
  ['the colour in oklch', 60, 100, [231, 127, 62, 255]],
  ['the first part of a gradient over two', 93, 100, RED],
  ['the second', 106, 100, BLUE],
];

/** Checks fillRules.scene.json, drawn at 120×120. */
export function expectVersion2Picture(pixels) {
  for (const [what, x, y, color] of PROBES) expect.soft(pixelAt(pixels, x, y), what).toEqual(color);
}
