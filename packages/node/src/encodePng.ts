import { skia } from './skia';

/**
 * The bytes of a PNG file, from what `read()` or `renderPreview` gives.
 * @example
 * await writeFile('panel.png', await encodePng(await panel.target.read()));
 */
export function encodePng(pixels: { data: Uint8ClampedArray; width: number; height: number }): Promise<Uint8Array> {
  const { data, width, height } = pixels;
  const canvas = skia.createCanvas(width, height);
  canvas.getContext('2d').putImageData(new skia.ImageData(data, width, height), 0, 0);
  return canvas.encode('png');
}
