import type { Image } from '@napi-rs/canvas';
import { skia } from './skia';
import { checkImage } from './wholeFiles';

/** As `createImageBitmap`, for a file's content. */
export async function decodeImage(blob: Blob): Promise<Image & { close(): void }> {
  const file = Buffer.from(await blob.arrayBuffer());
  checkImage(file);
  const image = await skia.loadImage(file);
  return Object.assign(image, { close: () => {} });
}
