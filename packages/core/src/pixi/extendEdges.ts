import { Rectangle, TexturePool, type TextureSource } from 'pixi.js';
import type { Storage } from './Storage';

/** Copies the pixels of `area` in `from` to x, y in `to`. */
export type CopyPixels = (from: TextureSource, area: Rectangle, to: TextureSource, x: number, y: number) => void;

/** A multisampled edge reads up to half of the viewer's pixel past the picture. This does for a view 60 times coarser. */
const REACH = 32;

/**
 * Repeats a picture's last column and row in the spare memory beside them, which is what a sampler meets past the edge
 * of an exact texture. A texture can't be copied onto itself, so each goes by way of a strip, and doubles each time.
 */
export function extendEdges({ source, pixelSize: { width, height }, capacity }: Storage, copy: CopyPixels): void {
  const repeat = (edge: Rectangle, x: number, y: number, room: Partial<Rectangle>): void => {
    edge.fit(new Rectangle(0, 0, capacity.width - x, capacity.height - y));
    if (edge.isEmpty()) return;
    const strip = TexturePool.getOptimalTexture({ width: REACH, height: REACH, ...room, format: source.format });
    copy(source, edge, strip.source, 0, 0);
    copy(strip.source, new Rectangle(0, 0, edge.width, edge.height), source, edge.x + x, edge.y + y);
    TexturePool.returnTexture(strip);
  };
  for (let count = 1; count < REACH; count *= 2) {
    repeat(new Rectangle(width - 1, 0, count, height + REACH), count, 0, { height: capacity.height });
    repeat(new Rectangle(0, height - 1, width + REACH, count), 0, count, { width: capacity.width });
  }
}
