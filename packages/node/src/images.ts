import type { Image } from '@napi-rs/canvas';
import { skia } from './skia';

/** As `createImageBitmap`, for a file's content. */
export async function decodeImage(blob: Blob): Promise<Image & { close(): void }> {
  if (blob.size === 0) throw new Error('The file is empty');
  const image = await skia.loadImage(Buffer.from(await blob.arrayBuffer()));
  return Object.assign(image, { close: () => {} });
}
