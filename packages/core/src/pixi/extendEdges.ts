import { Rectangle, TexturePool, type Size, type TextureSource } from 'pixi.js';
import type { Storage } from './Storage';

/** Copies the pixels of `area` in `from` to x, y in `to`. */
export type CopyPixels = (from: TextureSource, area: Rectangle, to: TextureSource, x: number, y: number) => void;

/** A multisampled edge reads up to half of the viewer's pixel past the picture. This does for a view 64 times coarser. */
const REACH = 32;

/**
 * Repeats a picture's last column and row in the spare memory beside them, which is what a sampler meets past the edge
 * of an exact texture. A texture can't be copied onto itself, so each goes by way of a strip, and doubles each time.
 */
export function extendEdges({ source, pixelSize: { width, height }, capacity }: Storage, copy: CopyPixels): void {
  const repeat = (edge: Rectangle, x: number, y: number, room: Partial<Size>): void => {
    const strip = TexturePool.getOptimalTexture({ width: REACH, height: REACH, ...room, format: source.format });
    copy(source, edge, strip.source, 0, 0);
    copy(strip.source, new Rectangle(0, 0, edge.width, edge.height), source, x, y);
    TexturePool.returnTexture(strip);
  };
  const right = Math.min(width + REACH, capacity.width);
  const bottom = Math.min(height + REACH, capacity.height);
  for (let x = width; x < right; x += x - width + 1) {
    repeat(new Rectangle(width - 1, 0, Math.min(x - width + 1, right - x), height), x, 0, { height: capacity.height });
  }
  for (let y = height; y < bottom; y += y - height + 1) {
    repeat(new Rectangle(0, height - 1, right, Math.min(y - height + 1, bottom - y)), 0, y, { width: capacity.width });
  }
}
