import { createContext2d } from '@oriel/core';
import type { Matrix, RectangleLike } from 'pixi.js';

type Area = readonly [x: number, y: number, width: number, height: number];

/** One direction of the work. Lengths are in the texels of the result, unless they say otherwise. */
interface Axis {
  /** The texels that are wanted, with a border for the blur, and those of them that lie in the frame. */
  start: number;
  length: number;
  innerStart: number;
  innerLength: number;
  /** Where those lie in the image, in its pixels. */
  imageStart: number;
  imageLength: number;
  halvings: number;
  /** Pixels for each texel before the last halving. */
  fineness: number;
}

const BORDER = 1;

/** How many texels a side has after some halvings. The first step then never enlarges it, nor shrinks it by over half. */
export const halvedSide = (pixels: number, halvings: number): number =>
  halvings ? Math.max(1, Math.ceil((pixels - 1) / 2 ** halvings)) : Math.ceil(pixels);

/**
 * Fills a canvas with a part of a shrunk image. Every pixel of the frame counts alike, and none outside it: beyond its
 * sides, they are repeated. Browsers' own shrinking differs from one to the next, but all agree on a halving.
 * @param toCanvas From the frame's pixels. It shifts by whole texels.
 */
export function paintShrunk(
  context: CanvasRenderingContext2D,
  image: CanvasImageSource,
  frame: RectangleLike,
  halvings: readonly number[],
  toCanvas: Matrix,
): void {
  const { width, height } = context.canvas;
  const x = planAxis(frame.x, frame.width, halvings[0], -toCanvas.tx, width);
  const y = planAxis(frame.y, frame.height, halvings[1], -toCanvas.ty, height);
  let fine = repeatSides(halveToFineness(image, x, y), x, y);
  // A halving alone would leave a pattern of a few pixels as moiré. Half a pixel to and fro blurs that away first.
  for (const shift of [0.5, -0.5]) {
    const shifted = createContext2d(fine.width, fine.height);
    shifted.drawImage(fine, shift * (x.fineness - 1), shift * (y.fineness - 1));
    fine = shifted.canvas;
  }
  context.drawImage(fine, -BORDER, -BORDER, x.length, y.length);
}

function planAxis(frameStart: number, frameLength: number, halvings: number, first: number, count: number): Axis {
  const texels = halvedSide(frameLength, halvings);
  const start = first - BORDER;
  const length = count + 2 * BORDER;
  const innerStart = Math.max(0, start);
  const innerLength = Math.min(texels, start + length) - innerStart;
  const imageStart = frameStart + (innerStart * frameLength) / texels;
  const imageLength = (innerLength * frameLength) / texels;
  return { start, length, innerStart, innerLength, imageStart, imageLength, halvings, fineness: halvings ? 2 : 1 };
}

function halveToFineness(image: CanvasImageSource, x: Axis, y: Axis): HTMLCanvasElement {
  let from = image;
  let area: Area = [x.imageStart, y.imageStart, x.imageLength, y.imageLength];
  for (let step = 1; step === 1 || step < Math.max(x.halvings, y.halvings); step++) {
    const [width, height] = [x, y].map(
      (axis) => axis.innerLength * Math.max(axis.fineness, 2 ** (axis.halvings - step)),
    );
    const context = createContext2d(width, height);
    context.drawImage(from, ...area, 0, 0, width, height);
    [from, area] = [context.canvas, [0, 0, width, height]];
  }
  return from as HTMLCanvasElement;
}

function repeatSides(inner: HTMLCanvasElement, x: Axis, y: Axis): HTMLCanvasElement {
  const context = createContext2d(x.length * x.fineness, y.length * y.fineness);
  context.imageSmoothingEnabled = false;
  for (const [fromX, fromWidth, left, width] of slicesOf(x)) {
    for (const [fromY, fromHeight, top, height] of slicesOf(y))
      context.drawImage(inner, fromX, fromY, fromWidth, fromHeight, left, top, width, height);
  }
  return context.canvas;
}

/** The first pixel, all of them and the last: where each is taken from and how many, and where to and how many. */
function slicesOf({ start, length, innerStart, innerLength, fineness }: Axis): number[][] {
  const before = (innerStart - start) * fineness;
  const inner = innerLength * fineness;
  const slices = [
    [0, 1, 0, before],
    [0, inner, before, inner],
    [inner - 1, 1, before + inner, length * fineness - before - inner],
  ];
  return slices.filter((slice) => slice[3] > 0);
}
