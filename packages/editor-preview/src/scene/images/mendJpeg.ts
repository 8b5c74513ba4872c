import { viewOf, type Bytes } from './bytes';
import { JpegScan, type Component, type Frame, type HuffmanTable } from './JpegScan';

const MARKERS = {
  baseline: 0xc0,
  extended: 0xc1,
  progressive: 0xc2,
  tables: 0xc4,
  end: 0xd9,
  scan: 0xda,
  restarts: 0xdd,
};

/**
 * Adds the end marker, if the scans hold every block in full precision. A JPEG doesn't say how long they are, and
 * decoders fill in for missing blocks in silence, so the blocks have to be counted here.
 */
export function mendJpeg(file: Bytes): Bytes[] | undefined {
  const view = viewOf(file);
  const tables = new Map<number, HuffmanTable>();
  let frame: Frame | undefined;
  let restartInterval = 0;
  let isFirstScan = true;
  let at = 2;
  while (!frame?.components.every(({ finished }) => finished.every(Boolean))) {
    while (view.getUint8(at) !== 0xff || [0, 0xff].includes(view.getUint8(at + 1))) at++;
    const marker = file[at + 1];
    if (marker === MARKERS.end) return undefined;
    const end = at + 2 + view.getUint16(at + 2);
    const segment = file.subarray(at + 4, end);
    at = end;
    if (marker >= MARKERS.baseline && marker <= MARKERS.progressive) frame = readFrame(segment, marker);
    else if (marker === MARKERS.tables) readTables(segment, tables);
    else if (marker === MARKERS.restarts) restartInterval = viewOf(segment).getUint16(0);
    else if (marker === MARKERS.scan && frame) {
      if (isFirstScan && hasEndMarker(file, at)) return undefined;
      isFirstScan = false;
      at = new JpegScan(view, at, segment, { ...frame, tables, restartInterval }).skip();
    }
  }
  // Zeros are valid codes, so a download that left its end blank can seem to finish somewhere among them.
  if (file[at - 1] === 0 && file[at - 2] !== 0xff && file[at] === 0) return undefined;
  return [file.subarray(0, at), Uint8Array.of(0xff, MARKERS.end)];
}

/** Coded blocks never hold these two bytes. */
function hasEndMarker(file: Bytes, from: number): boolean {
  for (let at = file.indexOf(0xff, from); at >= 0; at = file.indexOf(0xff, at + 1)) {
    if (file[at + 1] === MARKERS.end) return true;
  }
  return false;
}

function readFrame(segment: Bytes, marker: number): Frame {
  const view = viewOf(segment);
  const components = Array.from({ length: view.getUint8(5) }, (_, index): Component => {
    const sampling = view.getUint8(7 + 3 * index);
    const finished = Array.from({ length: 64 }, () => false);
    return { id: segment[6 + 3 * index], across: sampling >> 4, down: sampling & 15, finished, nonZero: [] };
  });
  const isProgressive = marker === MARKERS.progressive;
  return { width: view.getUint16(3), height: view.getUint16(1), isProgressive, components };
}

function readTables(segment: Bytes, tables: Map<number, HuffmanTable>): void {
  for (let at = 0; at < segment.length;) {
    const counts = segment.subarray(at + 1, at + 17);
    const end = at + 17 + counts.reduce((sum, count) => sum + count, 0);
    tables.set(segment[at], { counts, symbols: segment.subarray(at + 17, end) });
    at = end;
  }
}
