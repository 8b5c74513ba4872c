import { MAX_DRIFT } from '../workloads/sprites.js';

/**
 * For programs that help their library by grouping sprites: the panel's items as one index range per cell,
 * each with a box that holds its sprites wherever they move.
 */
export function chunksOf({ items }, size) {
  const chunks = [];
  for (let from = 0, to = 0; from < items.length; from = to) {
    const { cell } = items[from];
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (; items[to]?.cell === cell; to++) {
      const { x, y } = items[to];
      left = Math.min(left, x - MAX_DRIFT);
      top = Math.min(top, y - MAX_DRIFT);
      right = Math.max(right, x + size + MAX_DRIFT);
      bottom = Math.max(bottom, y + size + MAX_DRIFT);
    }
    chunks.push({ cell, from, to, x: left, y: top, width: right - left, height: bottom - top });
  }
  return chunks;
}

export const chunkFor = (chunks, item) => chunks.find((chunk) => chunk.cell === item.cell);

export const overlaps = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
