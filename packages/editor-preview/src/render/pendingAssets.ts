import { Svg, texturesOf, ViewportContainer } from '@oriel/scene2d';
import { AbstractText, DOMAdapter, fontStringFromTextStyle, HTMLText, TextStyle } from 'pixi.js';
import type { Container, Renderer, Texture } from 'pixi.js';

import { rasteriseHtmlText } from '../pixi/htmlRasters';

/** Resolves when a tree's images and fonts have loaded. Null if it is waiting for none. */
export function pendingAssets(world: Container, renderer: Renderer): Promise<unknown> | null {
  const textures = new Set<Texture>();
  const waits: (Promise<unknown> | null)[] = [];
  const worlds = new Set([world]);
  const visit = (node: Container): void => {
    if (node.destroyed || !node.visible) return;
    if (node instanceof ViewportContainer) worlds.add(node.viewport.world);
    else if (node instanceof Svg) waits.push(node.isReady ? null : node.ready());
    else if (node instanceof HTMLText) waits.push(rasteriseHtmlText(node, renderer));
    else if (node instanceof AbstractText) waits.push(pendingFont(node));
    else for (const texture of texturesOf(node)) textures.add(texture);
    node.children.forEach(visit);
  };
  for (const each of worlds) visit(each);
  for (const texture of textures) waits.push(pendingImage(texture.source?.resource));
  return waits.some(Boolean) ? Promise.all(waits) : null;
}

function pendingFont({ style, text }: AbstractText): Promise<unknown> | null {
  const fonts = DOMAdapter.get().getFontFaceSet();
  if (!fonts?.size || !(style instanceof TextStyle)) return null;
  const tagged = Object.values(style.tagStyles ?? {}).map((overrides) => style.clone().assign(overrides));
  const missing = [style, ...tagged].map(fontStringFromTextStyle).filter((font) => !fonts.check(font, text));
  // A font that fails leaves the text in its fallback, as on screen.
  return missing.length > 0 ? Promise.allSettled(missing.map((font) => fonts.load(font, text))) : null;
}

function pendingImage(image: Partial<HTMLImageElement> | undefined): Promise<void> | null {
  if (image?.complete !== false || !image.addEventListener) return null;
  return new Promise((resolve, reject) => {
    image.addEventListener!('load', () => resolve(), { once: true });
    image.addEventListener!('error', () => reject(new Error(`Preview: the image ${image.src} did not load.`)), {
      once: true,
    });
  });
}
