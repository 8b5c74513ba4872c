import { onSourceDrawn } from '@oriel/core';
import type { Texture, TextureSource, TextureStyle } from 'pixi.js';
import { Interposer } from './interpose';
import { observeFields, releaseFields } from './observeFields';

const STYLE_FIELDS = [
  'addressModeU',
  'addressModeV',
  'magFilter',
  'minFilter',
  'mipmapFilter',
  'lodMinClamp',
  'lodMaxClamp',
  '_maxAnisotropy',
];

const frameListeners = new WeakMap<Texture, () => void>();
const styleUsers = new WeakMap<TextureStyle, number>();

const textures = new Interposer<Texture>((base): object & ThisType<Texture> => ({
  __proto__: base,
  // A program may edit `frame` and call only this, which emits nothing.
  updateUvs(): void {
    super.updateUvs();
    frameListeners.get(this)?.();
  },
}));

/** Calls `listener` when a texture's frame or source changes, or it is destroyed. Returns a function that stops. */
export function listenToTexture(texture: Texture, listener: () => void): () => void {
  frameListeners.set(texture, listener);
  textures.hook(texture);
  texture.on('update', listener).on('destroy', listener);
  return () => {
    frameListeners.delete(texture);
    textures.unhook(texture);
    texture.off('update', listener).off('destroy', listener);
  };
}

/** Calls `listener` when a source's pixels or sampling change, by whatever means. Returns a function that stops. */
export function listenToSource(source: TextureSource, listener: () => void): () => void {
  let { style } = source;
  const onStyleChange = (): void => {
    if (source.style !== style) {
      holdStyle(style, -1);
      holdStyle((style = source.style), 1);
    }
    listener();
  };
  const events = ['update', 'resize', 'destroy', 'updateMipmaps'] as const;
  for (const event of events) source.on(event, listener);
  source.on('styleChange', onStyleChange);
  holdStyle(style, 1);
  const stopDrawn = onSourceDrawn(source, listener);

  // Pixi uploads an image element as it finds it, loaded or not.
  const loading = source.resource?.complete === false ? (source.resource as HTMLImageElement) : null;
  const onLoad = (): void => source.update();
  loading?.addEventListener('load', onLoad);

  return () => {
    for (const event of events) source.off(event, listener);
    source.off('styleChange', onStyleChange);
    holdStyle(style, -1);
    stopDrawn();
    loading?.removeEventListener('load', onLoad);
  };
}

/** While a style is held, setting `scaleMode` and the like takes effect at once. Pixi waits for `style.update()`. */
function holdStyle(style: TextureStyle | null, change: 1 | -1): void {
  if (!style) return;
  const users = (styleUsers.get(style) ?? 0) + change;
  styleUsers.set(style, users);
  if (users === 0) releaseFields(style, STYLE_FIELDS);
  if (users !== 1 || change !== 1) return;
  observeFields(style, STYLE_FIELDS, () => style.update());
  // It may have been edited while nobody listened.
  style.update();
}
