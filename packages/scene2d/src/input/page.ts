import type { Engine } from '@oriel/core';
import { Matrix } from 'pixi.js';

/** From the window's units to the page's client coordinates. For a canvas in no page, they are the same. */
export function windowToPage({ canvas, window }: Engine): Matrix {
  if (!canvas.isConnected) return new Matrix();
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const { pixelSize, scale } = window;
  return new Matrix((width * scale) / pixelSize.width, 0, 0, (height * scale) / pixelSize.height, left, top);
}
