import { textAt, viewOf, type Bytes } from './bytes';
import { pngChunk } from './pngChunk';

/** Closes the last chunk of pixels, and adds IEND. The decoder then finds out whether they hold every row. */
export function mendPng(file: Bytes): Bytes[] | undefined {
  const view = viewOf(file);
  const end = pngChunk('IEND');
  let at = 8;
  let hasPixels = false;
  while (at + 8 <= file.length) {
    const isPixels = textAt(file, at + 4, 4) === 'IDAT';
    if (hasPixels && !isPixels) break;
    hasPixels = isPixels;
    const checksumAt = at + 8 + view.getUint32(at);
    if (isPixels && checksumAt + 4 > file.length) {
      return [file.subarray(0, at), pngChunk('IDAT', file.subarray(at + 8, checksumAt)), end];
    }
    at = checksumAt + 4;
  }
  return hasPixels ? [file.subarray(0, at), end] : undefined;
}
