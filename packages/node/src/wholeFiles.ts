import { kMaxLength } from 'node:buffer';
import { constants, crc32, inflateRawSync } from 'node:zlib';

/** Each format's first bytes, and whether a file holds all that is drawn from it. Reading past its end means no. */
type Formats = readonly [signature: RegExp, isWhole: (file: Buffer) => boolean][];

const IMAGES: Formats = [
  [/^\x89PNG/, isWholePng],
  [/^\xff\xd8\xff/, isWholeJpeg],
  [/^RIFF.{4}WEBP/s, (file) => 8 + file.readUInt32LE(4) <= file.length],
  // Its decoder refuses a cut file.
  [/^.{4}ftyp.*avi[fs]/s, () => true],
  [/^GIF8/, isWholeGif],
  [/^BM/, isWholeBmp],
  // oxlint-disable-next-line no-control-regex
  [/^\0\0[\x01\x02]\0/, isWholeIcon],
];

const FONTS: Formats = [
  [/^wOF[F2]/, (file) => file.readUInt32BE(8) <= file.length],
  [/^ttcf/, (file) => hasAllTables(file, file.readUInt32BE(12))],
  // oxlint-disable-next-line no-control-regex
  [/^(\0\x01\0\0|OTTO|true)/, (file) => hasAllTables(file, 0)],
];

/** By colour type. Grey and paletted pixels have one. */
const PNG_CHANNELS: Record<number, number> = { 2: 3, 4: 2, 6: 4 };
/** The first column and row of each pass of an interlaced PNG, and its steps across and down. */
const INTERLACED_PASSES = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

/** Throws where a browser would. Skia takes more formats than they do, and draws what there is of a cut file. */
export const checkImage = (file: Buffer): void => check(file, IMAGES);
export const checkFont = (file: Buffer): void => check(file, FONTS);

function check(file: Buffer, formats: Formats): void {
  const start = file.toString('latin1', 0, 64);
  const [, isWhole] = formats.find(([signature]) => signature.test(start)) ?? [];
  if (!isWhole) throw new Error('its format is not known');
  try {
    if (isWhole(file)) return;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  throw new Error('it is cut short or damaged');
}

/** The pixels are in a run of IDAT chunks, which another chunk has to follow. */
function isWholePng(file: Buffer): boolean {
  const pixels: Buffer[] = [];
  for (let at = 8; at + 8 <= file.length;) {
    const end = at + 8 + file.readUInt32BE(at);
    if (file.toString('latin1', at + 4, at + 8) === 'IDAT') {
      if (file.readUInt32BE(end) !== crc32(file.subarray(at + 4, end))) return false;
      pixels.push(file.subarray(at + 8, end));
    } else if (pixels.length > 0) return inflatesTo(Buffer.concat(pixels), rowBytesOfPng(file));
    at = end + 4;
  }
  return false;
}

/** The size of all its rows before compression. Each starts with a byte that names its filter. */
function rowBytesOfPng(file: Buffer): number {
  const [width, height] = [file.readUInt32BE(16), file.readUInt32BE(20)];
  const pixelBits = file.readUInt8(24) * (PNG_CHANNELS[file.readUInt8(25)] ?? 1);
  const passes = file.readUInt8(28) ? INTERLACED_PASSES : [[0, 0, 1, 1]];
  return passes.reduce((sum, [left, top, stepX, stepY]) => {
    const [columns, rows] = [Math.ceil((width - left) / stepX), Math.ceil((height - top) / stepY)];
    return columns > 0 ? sum + rows * (1 + Math.ceil((columns * pixelBits) / 8)) : sum;
  }, 0);
}

/** Whether zlib data holds at least so many bytes. Like a browser, it asks nothing of what follows them. */
function inflatesTo(data: Buffer, length: number): boolean {
  try {
    const maxOutputLength = Math.min(length, kMaxLength);
    return inflateRawSync(data.subarray(2), { finishFlush: constants.Z_SYNC_FLUSH, maxOutputLength }).length === length;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE';
  }
}

/** Looks for the end marker. Segments are stepped over, since one may hold a thumbnail with an end of its own. */
function isWholeJpeg(file: Buffer): boolean {
  for (let at = 2; (at = file.indexOf(0xff, at)) >= 0;) {
    const marker = file.readUInt8(++at);
    if (marker === 0xd9) return true;
    const hasLength = marker >= 0xc0 && marker < 0xff && (marker < 0xd0 || marker > 0xd8);
    if (hasLength) at += 1 + file.readUInt16BE(at + 1);
  }
  return false;
}

/** Walks to the end of the first frame. */
function isWholeGif(file: Buffer): boolean {
  const paletteBytes = (flags: number): number => (flags & 0x80 ? 6 << (flags & 7) : 0);
  for (let at = 13 + paletteBytes(file.readUInt8(10)); ; at++) {
    const isFrame = file.readUInt8(at) === 0x2c;
    at += isFrame ? 11 + paletteBytes(file.readUInt8(at + 9)) : 2;
    while (file.readUInt8(at) > 0) at += 1 + file[at];
    if (isFrame) return true;
  }
}

function isWholeBmp(file: Buffer): boolean {
  const hasShortHeader = file.readUInt32LE(14) === 12;
  const [width, height, depth] = hasShortHeader
    ? [file.readUInt16LE(18), file.readUInt16LE(20), file.readUInt16LE(24)]
    : [file.readInt32LE(18), Math.abs(file.readInt32LE(22)), file.readUInt16LE(28)];
  const isCompressed = !hasShortHeader && ![0, 3, 6].includes(file.readUInt32LE(30));
  const pixelBytes = isCompressed ? file.readUInt32LE(34) : Math.ceil((width * depth) / 32) * 4 * height;
  return file.readUInt32LE(10) + pixelBytes <= file.length;
}

function isWholeIcon(file: Buffer): boolean {
  const entries = Array.from({ length: file.readUInt16LE(4) }, (_, index) => 6 + 16 * index);
  return entries.every((at) => file.readUInt32LE(at + 8) + file.readUInt32LE(at + 12) <= file.length);
}

function hasAllTables(font: Buffer, start: number): boolean {
  const entries = Array.from({ length: font.readUInt16BE(start + 4) }, (_, index) => start + 12 + 16 * index);
  return entries.every((at) => font.readUInt32BE(at + 8) + font.readUInt32BE(at + 12) <= font.length);
}
