import { textAt, type Mender } from './bytes';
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
 * Decodes the same formats in every browser and in Node. Decoders refuse a file that lacks only what follows its
 * pixels, so such a file is given its end and tried again.
 */
export async function decodeImage(blob: Blob): Promise<ImageBitmap> {
  const start = textAt(new Uint8Array(await blob.slice(0, 64).arrayBuffer()), 0, 64);
  const [signature, mend] = FORMATS.find(([pattern]) => pattern.test(start)) ?? [];
  if (!signature) throw new Error('its format is not known');
  try {
    return await createImageBitmap(blob);
  } catch (refusal) {
    try {
      const parts = await mend?.(new Uint8Array(await blob.arrayBuffer()));
      if (parts) return await createImageBitmap(new Blob(parts));
    } catch {
      // The first refusal is the one about the user's own file.
    }
    throw refusal;
  }
}
