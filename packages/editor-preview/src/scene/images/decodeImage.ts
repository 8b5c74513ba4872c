import { textAt, type Bytes, type Mender } from './bytes';
import { mendBmp } from './mendBmp';
import { mendGif } from './mendGif';
import { mendIcon } from './mendIcon';
import { mendJpeg } from './mendJpeg';
import { mendPng } from './mendPng';
import { mendWebp } from './mendWebp';

/** How the files of each format start. Some browsers take more formats, which others couldn't open. */
const FORMATS: readonly [signature: RegExp, mend?: Mender][] = [
  [/^\x89PNG/, mendPng],
  [/^\xff\xd8\xff/, mendJpeg],
  [/^RIFF.{4}WEBP/s, mendWebp],
  // Its decoders need nothing that comes after the pixels.
  [/^.{4}ftyp.*avi[fs]/s],
  [/^GIF8/, mendGif],
  [/^BM/, mendBmp],
  // oxlint-disable-next-line no-control-regex
  [/^\0\0[\x01\x02]\0/, mendIcon],
];

/**
 * Decodes the same formats in every browser and in Node. A file that lacks only what follows its pixels is first given
 * its end, since some decoders would refuse it, and others would leave out its last rows.
 */
export async function decodeImage(blob: Blob): Promise<ImageBitmap> {
  const file = new Uint8Array(await blob.arrayBuffer());
  const start = textAt(file, 0, 64);
  const [signature, mend] = FORMATS.find(([pattern]) => pattern.test(start)) ?? [];
  if (!signature) throw new Error('its format is not known');
  let parts: Bytes[] | undefined;
  try {
    parts = await mend?.(file);
  } catch (error) {
    // Pixels are missing too, which the decoder will report.
    if (!(error instanceof RangeError)) throw error;
  }
  if (!parts) return createImageBitmap(blob);
  // In one piece, since Firefox tells a blob's format from its first part alone.
  return createImageBitmap(new Blob([await new Blob(parts).arrayBuffer()]));
}
