import type { Pixels } from '@oriel/core';
import { encode } from 'fast-png';
import { DOMAdapter, CanvasSource, Texture } from 'pixi.js';

/**
 * Encodes pixels as a PNG file, which keeps their bytes exactly.
 * @example
 * const blob = toPng(await target.read());
 */
export function toPng({ data, width, height }: Pixels): Blob {
  return new Blob([encode({ data, width, height }) as Uint8Array<ArrayBuffer>], { type: 'image/png' });
}

export const copyPixels = (pixels: Pixels): Pixels => ({ ...pixels, data: pixels.data.slice() });

/** By way of a canvas, which is the one kind of source that every backend can draw, and that outlasts a lost context. */
export function toTexture({ data, width, height }: Pixels): Texture {
  const canvas = DOMAdapter.get().createCanvas(width, height);
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  const image = context.createImageData(width, height);
  image.data.set(data);
  context.putImageData(image, 0, 0);
  return new Texture({ source: new CanvasSource({ resource: canvas, resolution: 1, label: 'preview' }) });
}
