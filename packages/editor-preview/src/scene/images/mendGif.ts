import { viewOf, type Bytes } from './bytes';

const FRAME = 0x2c;
const TRAILER = 0x3b;
const MAX_CODE_BITS = 12;

const paletteBytes = (flags: number): number => (flags & 0x80 ? 6 << (flags & 7) : 0);

/** Ends the file with its first frame, if that has a colour for each pixel. */
export function mendGif(file: Bytes): Bytes[] | undefined {
  const view = viewOf(file);
  let at = 13 + paletteBytes(view.getUint8(10));
  while (view.getUint8(at) !== FRAME) {
    at += 2;
    while (view.getUint8(at) > 0) at += 1 + file[at];
    at++;
  }
  const pixels = view.getUint16(at + 5, true) * view.getUint16(at + 7, true);
  const codeSizeAt = at + 10 + paletteBytes(view.getUint8(at + 9));
  const blocks: Bytes[] = [];
  for (at = codeSizeAt + 1; at + 1 < file.length && file[at] > 0; at += 1 + file[at]) {
    blocks.push(file.subarray(at + 1, at + 1 + file[at]));
  }
  const isTerminated = file[at] === 0;
  if (isTerminated || countPixels(blocks, view.getUint8(codeSizeAt)) < pixels) return undefined;
  const withLengths = blocks.flatMap((block) => [Uint8Array.of(block.length), block]);
  return [file.subarray(0, codeSizeAt + 1), ...withLengths, Uint8Array.of(0, TRAILER)];
}

/** Follows LZW codes, keeping only how many pixels each stands for. Decoders leave missing pixels blank, in silence. */
function countPixels(blocks: Bytes[], colorBits: number): number {
  const clear = 1 << colorBits;
  const lengths = new Uint16Array(1 << MAX_CODE_BITS).fill(1);
  let [pixels, lastLength, nextCode, codeBits] = [0, 0, clear + 2, colorBits + 1];
  let [buffer, bufferedBits] = [0, 0];
  for (const block of blocks) {
    for (const byte of block) {
      buffer |= byte << bufferedBits;
      bufferedBits += 8;
      while (bufferedBits >= codeBits) {
        const code = buffer & ((1 << codeBits) - 1);
        buffer >>= codeBits;
        bufferedBits -= codeBits;
        if (code === clear + 1 || code > nextCode) return pixels;
        if (code === clear) {
          [lastLength, nextCode, codeBits] = [0, clear + 2, colorBits + 1];
          continue;
        }
        if (lastLength > 0 && nextCode < lengths.length) lengths[nextCode++] = lastLength + 1;
        if (nextCode === 1 << codeBits && codeBits < MAX_CODE_BITS) codeBits++;
        lastLength = lengths[code];
        pixels += lastLength;
      }
    }
  }
  return pixels;
}
