/** How PNG, JPEG, WebP, AVIF, GIF, BMP and ICO files start. Some browsers take more, which others couldn't open. */
// oxlint-disable-next-line no-control-regex
const SIGNATURES = /^(\x89PNG|\xff\xd8\xff|RIFF.{4}WEBP|.{4}ftyp.*avi[fs]|GIF8|BM|\0\0[\x01\x02]\0)/s;

/** Decodes the same formats in every browser and in Node. */
export async function decodeImage(blob: Blob): Promise<ImageBitmap> {
  const start = String.fromCharCode(...new Uint8Array(await blob.slice(0, 64).arrayBuffer()));
  if (!SIGNATURES.test(start)) throw new Error('its format is not known');
  return createImageBitmap(blob);
}
