import { littleEndian, textAt, viewOf, type Bytes } from './bytes';

const RLE8 = 1;
const RLE4 = 2;
const [END_OF_ROW, END_OF_PICTURE, JUMP] = [0, 1, 2];
/** Where a header of version 5 says which colour space it has. Names are stored backwards. */
const COLOR_SPACE_AT = 70;

/** Adds the padding of the last row, or the end mark of run-length data, and leaves out a colour profile that is cut. */
export function mendBmp(file: Bytes): Bytes[] | undefined {
  const view = viewOf(file);
  const start = view.getUint32(10, true);
  const headerSize = view.getUint32(14, true);
  const [width, height, depth, compression] =
    headerSize === 12
      ? [view.getUint16(18, true), view.getUint16(20, true), view.getUint16(24, true), 0]
      : [
          view.getInt32(18, true),
          Math.abs(view.getInt32(22, true)),
          view.getUint16(28, true),
          view.getUint32(30, true),
        ];
  const header = file.slice(0, start);
  const hasProfile = headerSize >= 124 && textAt(header, COLOR_SPACE_AT, 4) === 'DEBM';
  const isProfileCut = hasProfile && 14 + view.getUint32(126, true) + view.getUint32(130, true) > file.length;
  if (isProfileCut) header.set(new TextEncoder().encode('BGRs'), COLOR_SPACE_AT);

  if (compression === RLE8 || compression === RLE4) {
    if (!isProfileCut && start + view.getUint32(34, true) <= file.length) return undefined;
    const end = endOfRuns(view, start, width, height, depth);
    const ending = Uint8Array.of(...((end - start) % 2 ? [0] : []), 0, END_OF_PICTURE);
    header.set(littleEndian(end - start + ending.length), 34);
    return end <= file.length ? [header, file.subarray(start, end), ending] : undefined;
  }
  const rowBytes = Math.ceil((width * depth) / 8);
  const padding = -rowBytes & 3;
  const end = start + (rowBytes + padding) * height - padding;
  if (!isProfileCut && end + padding <= file.length) return undefined;
  return end <= file.length ? [header, file.subarray(start, end), new Uint8Array(padding)] : undefined;
}

/** Where the data of the last pixel ends. */
function endOfRuns(view: DataView, start: number, width: number, height: number, depth: number): number {
  let [at, x, y] = [start, 0, 0];
  while (y < height - 1 || (y === height - 1 && x < width)) {
    // Each command starts at an even distance.
    at += (at - start) % 2;
    const [count, command] = [view.getUint8(at), view.getUint8(at + 1)];
    if (count === 0 && command === END_OF_PICTURE) break;
    at += 2;
    if (count > 0) x += count;
    else if (command === END_OF_ROW) [x, y] = [0, y + 1];
    else if (command === JUMP) [x, y, at] = [x + view.getUint8(at), y + view.getUint8(at + 1), at + 2];
    else [x, at] = [x + command, at + Math.ceil((command * depth) / 8)];
  }
  return at;
}
