import { describeFormat } from './formats';

/**
 * The values read from an attachment, in the typed array that fits its format. Half floats are widened to 32 bits,
 * which loses nothing.
 */
export type AttachmentData =
  | Uint8ClampedArray<ArrayBuffer>
  | Uint8Array<ArrayBuffer>
  | Uint16Array<ArrayBuffer>
  | Uint32Array<ArrayBuffer>
  | Int8Array<ArrayBuffer>
  | Int16Array<ArrayBuffer>
  | Int32Array<ArrayBuffer>
  | Float32Array<ArrayBuffer>;

const UNSIGNED = [Uint8Array, Uint16Array, Uint32Array];
const SIGNED = [Int8Array, Int16Array, Int32Array];

/** The array that fits a format, for a number of pixels. */
export function createData(format: string, pixels: number): AttachmentData {
  const { channels, bits, kind } = describeFormat(format);
  const index = Math.log2(bits / 8);
  const type = { unorm: Uint8ClampedArray, float: Float32Array, uint: UNSIGNED[index], sint: SIGNED[index] }[kind];
  return new type(pixels * channels);
}
