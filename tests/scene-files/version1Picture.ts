import { expect } from 'vitest';
import { BLACK, BLUE, GREEN, pixelAt, RED, WHITE } from '../support/pixels';

const PROBES = [
  ['the rect', 10, 10, [255, 128, 0, 255]],
  ['the rounded rect', 60, 20, BLUE],
  ['its stroke', 60, 4, WHITE],
  ['its corner', 44, 4, BLACK],
  ['the circle', 100, 6, GREEN],
  ['the ellipse', 125, 20, RED],
  ['above the ellipse', 140, 9, BLACK],
  ['the polygon', 5, 45, [255, 255, 0, 255]],
  ['beside the polygon', 30, 70, BLACK],
  ['the square cap of the line', 45, 45, [0, 255, 255, 255]],
  ['its round join', 75, 44, BLACK],
  ['the side that it leaves open', 60, 60, BLACK],
  ['the path', 100, 60, [255, 0, 255, 255]],
  ['beyond its curve', 114, 74, BLACK],
  ['the turned, scaled and faded rect', 135, 46, [153, 153, 153, 255]],
  ['beside it', 148, 60, BLACK],
  ['before the linear gradient', 2, 117, RED],
  ['after it', 37, 82, BLUE],
  ['the clear middle of the radial gradient', 60, 100, BLACK],
  ['beyond it', 41, 81, GREEN],
  ['the top of the sprite', 91, 99, GREEN],
  ['its tinted bottom', 108, 100, [255, 255, 0, 255]],
  ['the instance', 139, 99, RED],
  ['its hard edge', 140, 100, WHITE],
  ['the first line of text', 10, 131, WHITE],
  ['the space between its letters', 19, 131, BLACK],
  ['its second line, on the right', 28, 149, WHITE],
  ['the left of that line', 10, 149, BLACK],
  ['inside the clip', 60, 140, RED],
  ['outside it', 44, 124, BLACK],
  ['inside four clips', 100, 138, GREEN],
  ['outside the rect', 112, 138, BLACK],
  ['outside the ellipse', 100, 125, BLACK],
  ['outside the polygon', 87, 138, BLACK],
  ['outside the path', 100, 147, BLACK],
  ["the viewport's background", 139, 139, BLUE],
  ['its scrolled and zoomed content', 140, 140, WHITE],
  ['past its edge', 157, 150, BLACK],
];

/** Checks everything.scene.json, drawn at 160×160. */
export function expectVersion1Picture(pixels) {
  for (const [what, x, y, color] of PROBES) expect.soft(pixelAt(pixels, x, y), what).toEqual(color);
}
