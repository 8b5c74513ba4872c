import type { BoundsData, PointData, Renderer, Size, Text, Texture, TextureSource } from 'pixi.js';
import { writeTexels } from './writeTexels';

/** The resolution at which Pixi would rasterise a text. */
export const baseResolutionOf = (text: Text, renderer: Renderer): number =>
  text._autoResolution ? renderer.resolution : text.resolution;

/** Whether it has asked for the texels that it has, and no more. */
export const isFixedResolution = (text: Text): boolean =>
  !text._autoResolution || text.textureStyle?.scaleMode === 'nearest';

/** Whether its raster is sampled in its own way, or its picture depends on where that ends. */
export const needsOwnTexture = ({ style, textureStyle, autoGenerateMipmaps, groupBlendMode }: Text): boolean =>
  !!(style.filters || style.trim || textureStyle || autoGenerateMipmaps) || /none|min|npm/.test(groupBlendMode);

/** Of what Pixi rasterises, in the text's units. */
export function rasterSizeOf({ bounds, style }: Text): Size {
  const side = (measured: number): number => Math.ceil(Math.max(1, measured) + style._getFinalPadding() * 2 - 1e-6);
  return { width: side(bounds.width), height: side(bounds.height) };
}

/** Where Pixi's raster would begin, given its size at the base resolution. */
export function rasterCornerOf({ anchor, style }: Text, { width, height }: Size, base: number): PointData {
  const padding = style._getFinalPadding();
  const x = -anchor.x * (Math.ceil(width * base) / base) - (padding - anchor.x * padding * 2);
  const y = -anchor.y * (Math.ceil(height * base) / base) - (padding - anchor.y * padding * 2);
  return { x, y };
}

/** One of Pixi's pooled textures, with the text in it. */
export function createTextTexture(text: Text, resolution: number, renderer: Renderer): Texture {
  const { style, textureStyle, autoGenerateMipmaps } = text;
  return renderer.canvasText.getTexture({ text: text.text, style, resolution, textureStyle, autoGenerateMipmaps });
}

/** Sends part of some rows to a page. `rows` are as wide as the page, and premultiplied. */
export function uploadRows(
  renderer: Renderer,
  page: TextureSource,
  rows: Uint8Array<ArrayBuffer>,
  area: BoundsData,
): void {
  const { minX: x, minY: y } = area;
  const [width, height] = [area.maxX - x, area.maxY - y];
  const bytes = new Uint8Array(width * height * 4);
  for (let row = 0; row < height; row++) {
    const from = (row * page.width + x) * 4;
    bytes.set(rows.subarray(from, from + width * 4), row * width * 4);
  }
  writeTexels(renderer, page, bytes, { x, y, width, height });
}
