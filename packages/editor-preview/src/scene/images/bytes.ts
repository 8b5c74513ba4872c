export type Bytes = Uint8Array<ArrayBuffer>;

/**
 * Gives a file its missing end, as the parts of a new file. It gives undefined for a file that has its end. If it finds
 * that pixels are missing too, it gives undefined or throws a `RangeError`, as reading past the end does.
 */
export type Mender = (file: Bytes) => Bytes[] | undefined | Promise<Bytes[] | undefined>;

export const viewOf = (bytes: Bytes): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

export const textAt = (bytes: Bytes, at: number, length: number): string =>
  String.fromCharCode(...bytes.subarray(at, at + length));

export function littleEndian(value: number): Bytes {
  const bytes = new Uint8Array(4);
  viewOf(bytes).setUint32(0, value, true);
  return bytes;
}
