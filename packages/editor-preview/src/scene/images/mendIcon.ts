import { littleEndian, textAt, viewOf, type Bytes } from './bytes';
import { mendPng } from './mendPng';

const HEADER_BYTES = 6;
const ENTRY_BYTES = 16;

/** Keeps only the picture that is shown, which is the largest and then the one with the most colours. */
export async function mendIcon(file: Bytes): Promise<Bytes[] | undefined> {
  const view = viewOf(file);
  const areaOf = (entry: number): number => (view.getUint8(entry) || 256) * (view.getUint8(entry + 1) || 256);
  const depthOf = (entry: number): number => view.getUint16(entry + 6, true);
  const entries = Array.from({ length: view.getUint16(4, true) }, (_, index) => HEADER_BYTES + ENTRY_BYTES * index);
  const [shown] = entries.toSorted((a, b) => areaOf(b) - areaOf(a) || depthOf(b) - depthOf(a));
  if (!shown) return undefined;
  const sizeOf = (entry: number): number => view.getUint32(entry + 8, true);
  const startOf = (entry: number): number => view.getUint32(entry + 12, true);
  const isWhole = (entry: number): boolean => startOf(entry) + sizeOf(entry) <= file.length;
  const picture = file.subarray(startOf(shown), startOf(shown) + sizeOf(shown));
  const png = textAt(picture, 0, 4) === '\x89PNG' && (await mendPng(picture));
  if (png) return png;
  if (!isWhole(shown) || entries.every(isWhole)) return undefined;
  const oneEntry = Uint8Array.of(1, 0, ...file.subarray(shown, shown + 12));
  return [file.subarray(0, 4), oneEntry, littleEndian(HEADER_BYTES + ENTRY_BYTES), picture];
}
