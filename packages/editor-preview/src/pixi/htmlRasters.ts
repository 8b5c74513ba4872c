import type { HTMLText, Renderer } from 'pixi.js';

interface HtmlRaster {
  currentKey: string;
  generatingTexture: boolean;
  texturePromise: Promise<unknown>;
}

/** Has Pixi rasterise an HTML text, which takes some time. Null if its raster is up to date already. */
export function rasteriseHtmlText(text: HTMLText, renderer: Renderer): Promise<unknown> | null {
  const pipe = renderer.renderPipes.htmlText;
  const raster: HtmlRaster = pipe['_getGpuText'](text);
  if (raster.generatingTexture) return raster.texturePromise.then(() => rasteriseHtmlText(text, renderer));
  return raster.currentKey === text.styleKey ? null : pipe['_updateGpuText'](text);
}
