import type { Pixels } from 'oriel/core';
import { BufferImageSource, Graphics, MeshSimple, Texture } from 'pixi.js';

export const RED = [255, 0, 0, 255];
export const GREEN = [0, 255, 0, 255];
export const BLUE = [0, 0, 255, 255];
export const WHITE = [255, 255, 255, 255];
export const BLACK = [0, 0, 0, 255];
export const CLEAR = [0, 0, 0, 0];

/** The pixel ratios that most screens have. */
export const RATIOS = [1, 1.25, 1.5, 2];

export const pixelAt = ({ data, width }: Pixels, x: number, y: number) => [
  ...data.subarray((y * width + x) * 4, (y * width + x + 1) * 4),
];

/** One pixel of a surface, with straight alpha. */
export const readPixel = async (surface, x: number, y: number) => pixelAt(await surface.read(), x, y);

/** What a canvas of any kind holds, with straight alpha. */
export function readCanvas(canvas) {
  const { width, height } = canvas;
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  context.drawImage(canvas, 0, 0);
  return context.getImageData(0, 0, width, height);
}

/** Null if two pictures have the same bytes, else a description of where they differ. */
export function difference(actual: Pixels, expected: Pixels) {
  const { width, height } = actual;
  if (width !== expected.width || height !== expected.height) {
    return `the size is ${width}×${height}, not ${expected.width}×${expected.height}`;
  }
  const wrong: WrongPixel[] = [];
  for (let at = 0; at < actual.data.length; at++) {
    if (actual.data[at] === expected.data[at]) continue;
    const [x, y] = [(at >> 2) % width, Math.floor((at >> 2) / width)];
    wrong.push({ x, y, actual: pixelAt(actual, x, y), expected: pixelAt(expected, x, y) });
    // On to the pixel's last channel.
    at |= 3;
  }
  return describeWrongPixels(wrong);
}

/** The same for a picture that may be `tolerance` off a formula, which gives null for a pixel that can be anything. */
export function differenceBeyond(
  tolerance: number,
  picture: Pixels,
  expectedAt: (x: number, y: number) => number[] | null,
) {
  const wrong: WrongPixel[] = [];
  for (let y = 0; y < picture.height; y++) {
    for (let x = 0; x < picture.width; x++) {
      const pixel = { x, y, actual: pixelAt(picture, x, y), expected: expectedAt(x, y) };
      if (pixel.expected && !(gapOf(pixel) <= tolerance)) wrong.push(pixel);
    }
  }
  return describeWrongPixels(wrong);
}

/**
 * What a picture is held to against one whose numbers were rounded at other steps, such as plain Pixi's: null unless a
 * pixel is more than 2 of 255 off. An edge that lies on a pixel's centre, or on one of its samples, may fall the other
 * way, so a pixel may also lie between its neighbours in the other picture, if no pixel next to it is off too.
 */
export function beyondRounding(actual: Pixels, expected: Pixels) {
  const { width, height } = actual;
  const around = (x: number, y: number) =>
    [y - 1, y, y + 1]
      .flatMap((row) => [x - 1, x, x + 1].map((column) => [column, row] as const))
      .filter(([column, row]) => column >= 0 && row >= 0 && column < width && row < height);
  const isOff = (x: number, y: number) =>
    gapOf({ x, y, actual: pixelAt(actual, x, y), expected: pixelAt(expected, x, y) }) > 2;
  const isOnEdge = (x: number, y: number) => {
    const near = around(x, y).map((place) => pixelAt(expected, ...place));
    const isBetween = (value: number, at: number) =>
      near.some((pixel) => pixel[at] <= value + 2) && near.some((pixel) => pixel[at] >= value - 2);
    return around(x, y).filter((place) => isOff(...place)).length === 1 && pixelAt(actual, x, y).every(isBetween);
  };
  return differenceBeyond(2, actual, (x, y) => (isOff(x, y) && isOnEdge(x, y) ? null : pixelAt(expected, x, y)));
}

export interface WrongPixel {
  x: number;
  y: number;
  actual: number[];
  expected: number[];
}

export interface DifferenceSize {
  /** How many pixels are wrong. */
  pixels: number;
  /** The most that any channel is off, of 255. */
  by: number;
}

const gapOf = ({ actual, expected }: WrongPixel) =>
  Math.max(...expected.map((value, channel) => Math.abs(value - actual[channel])));

/** Null if there are none. */
export function describeWrongPixels(wrong: WrongPixel[]) {
  if (wrong.length === 0) return null;
  const by = Math.ceil(wrong.reduce((most, pixel) => Math.max(most, gapOf(pixel)), 0));
  const [{ x, y, actual, expected }] = wrong;
  return `${wrong.length} pixels differ by up to ${by}, first at ${x}, ${y}: ${actual}, not ${expected}`;
}

/** Reads the size from what `describeWrongPixels` wrote. Null for any other text. */
export function sizeOfDifference(description: string): DifferenceSize | null {
  const [, pixels, by] = /^(\d+) pixels differ by up to (\d+),/.exec(description) ?? [];
  return pixels ? { pixels: Number(pixels), by: Number(by) } : null;
}

/** What a copied picture is held to: null unless a square of 2×2 pixels is all more than 32 of 255 off. */
export function staleSquare(actual: Pixels, expected: Pixels, reach = 0) {
  const { width, height } = actual;
  const around = (at, limit) => [at - reach, at, at + reach].filter((near) => near >= 0 && near < limit);
  const isOff = (x, y) => {
    const first = (y * width + x) * 4;
    if ([0, 1, 2, 3].every((at) => actual.data[first + at] === expected.data[first + at])) return false;
    const near = around(y, height).flatMap((row) => around(x, width).map((column) => pixelAt(expected, column, row)));
    return pixelAt(actual, x, y).some(
      (value, at) => near.every((pixel) => value > pixel[at] + 32) || near.every((pixel) => value < pixel[at] - 32),
    );
  };
  for (let y = 1; y < height; y++) {
    for (let x = 1; x < width; x++) {
      if (isOff(x, y) && isOff(x - 1, y) && isOff(x, y - 1) && isOff(x - 1, y - 1))
        return `a square is stale at ${x}, ${y}`;
    }
  }
  return null;
}

/** The same for a picture with resampled parts, where a pixel may be any mix of those beside it. */
export const staleSquareIfResampled = (actual: Pixels, expected: Pixels, zoom = 1) =>
  staleSquare(everyNth(actual, zoom), everyNth(expected, zoom), 1);

/** Undoes a blocky magnification. */
function everyNth(picture: Pixels, step: number) {
  if (step === 1) return picture;
  const [width, height] = [Math.floor(picture.width / step), Math.floor(picture.height / step)];
  const data = new Uint8ClampedArray(width * height * 4);
  for (let at = 0; at < width * height; at++) {
    data.set(pixelAt(picture, (at % width) * step, Math.floor(at / width) * step), at * 4);
  }
  return { width, height, data };
}

export const box = (color, x = 0, y = 0, width = 16, height = width) =>
  new Graphics({ x, y }).rect(0, 0, width, height).fill(color);

/** A texture whose pixels all differ, some of them translucent, so that any shift or flip shows. */
export function patternTexture(seed = 0, size = 8) {
  const resource = new Uint8Array(size * size * 4);
  paintPattern(resource, seed);
  return new Texture({
    source: new BufferImageSource({
      resource,
      width: size,
      height: size,
      format: 'rgba8unorm',
      alphaMode: 'premultiplied-alpha',
    }),
  });
}

export function paintPattern(bytes: Uint8Array, seed: number) {
  for (let pixel = 0; pixel < bytes.length / 4; pixel++) {
    const alpha = (pixel + seed) % 5 === 0 ? 128 : 255;
    const channel = (step) => (pixel * step + seed * 53) % (alpha + 1);
    bytes.set([channel(37), channel(91), channel(17), alpha], pixel * 4);
  }
}

/** Rounding to pixels keeps it Pixi's triangles, so a view of it is multisampled. */
export const jaggedStar = (x, y, radius) => new Graphics({ roundPixels: true }).star(x, y, 5, radius).fill('white');

/** One white triangle. */
export const triangleMesh = (corners, options = {}) =>
  new MeshSimple({
    texture: Texture.WHITE,
    vertices: new Float32Array(corners),
    indices: new Uint32Array([0, 1, 2]),
    ...options,
  });
