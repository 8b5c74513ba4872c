import type { Pixels } from '@oriel/core';
import type { Color, Rectangle } from 'pixi.js';

/** Paints all of a picture outside `area` with a colour, as a target that was cleared to it would read. */
export function matte(pixels: Pixels, area: Rectangle, color: Color): Pixels {
  const { data, width, height } = pixels;
  if (area.width * area.height >= width * height) return pixels;
  const alpha = Math.round(color.alpha * 255);
  const read = (channel: number): number =>
    alpha && Math.round((Math.round(channel * color.alpha * 255) * 255) / alpha);
  const [word] = new Uint32Array(Uint8ClampedArray.of(...color.toRgbArray().map(read), alpha).buffer);
  const words = new Uint32Array(data.buffer, data.byteOffset, width * height);
  words.fill(word, 0, area.top * width).fill(word, area.bottom * width);
  for (let row = area.top * width; row < area.bottom * width; row += width) {
    words.fill(word, row, row + area.left).fill(word, row + area.right, row + width);
  }
  return pixels;
}
