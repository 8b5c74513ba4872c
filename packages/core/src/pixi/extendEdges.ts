import { Rectangle, TexturePool, type TextureSource } from 'pixi.js';
import type { Storage } from './Storage';

/** Copies the pixels of `area` in `from` to x, y in `to`. */
export type CopyPixels = (from: TextureSource, area: Rectangle, to: TextureSource, x: number, y: number) => void;

/**
 * Repeats a picture's last column and row in the spare memory beside them, which is what a linear filter meets at the
 * edge of an exact texture. A texture can't be copied onto itself, so each goes by way of a strip.
 */
export function extendEdges({ source, pixelSize: { width, height }, capacity }: Storage, copy: CopyPixels): void {
  const repeat = (edge: Rectangle, x: number, y: number, room: Partial<Rectangle>): void => {
    const strip = TexturePool.getOptimalTexture({ width: 1, height: 1, ...room, format: source.format });
    copy(source, edge, strip.source, 0, 0);
    copy(strip.source, new Rectangle(0, 0, edge.width, edge.height), source, x, y);
    TexturePool.returnTexture(strip);
  };
  const across = Math.min(width + 1, capacity.width);
  if (capacity.width > width) repeat(new Rectangle(width - 1, 0, 1, height), width, 0, { height: capacity.height });
  if (capacity.height > height) repeat(new Rectangle(0, height - 1, across, 1), 0, height, { width: capacity.width });
}
