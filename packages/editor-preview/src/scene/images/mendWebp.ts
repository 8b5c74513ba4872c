import { littleEndian, textAt, viewOf, type Bytes } from './bytes';

const PICTURE_CHUNKS = ['VP8 ', 'VP8L', 'ANMF'];

/** Ends the file with its first picture, and corrects the sizes. The decoder then finds out whether that is whole. */
export function mendWebp(file: Bytes): Bytes[] | undefined {
  const view = viewOf(file);
  const sizeAt = (chunk: number): number => view.getUint32(chunk + 4, true);
  if (8 + sizeAt(0) <= file.length) return undefined;
  let at = 12;
  while (!PICTURE_CHUNKS.includes(textAt(file, at, 4))) at += 8 + sizeAt(at) + (sizeAt(at) % 2);
  const present = file.length - at - 8;
  // A chunk of odd size is padded. A cut one is shortened instead, or the decoder would read the padding as pixels.
  const size = present >= sizeAt(at) ? sizeAt(at) : present - (present % 2);
  const padding = new Uint8Array(size % 2);
  return [
    file.subarray(0, 4),
    littleEndian(at + size + padding.length),
    file.subarray(8, at + 4),
    littleEndian(size),
    file.subarray(at + 8, at + 8 + size),
    padding,
  ];
}
