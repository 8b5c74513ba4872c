import { onSourceDrawn, RenderTarget } from '@oriel/core';
import type { Texture, TextureMatrix, TextureSource, TextureStyle } from 'pixi.js';
import { Interposer } from './interpose';
import { observeFields, releaseFields } from './observeFields';

const STYLE_FIELDS = [
  'addressModeU',
  'addressModeV',
  'addressModeW',
  'compare',
  'magFilter',
  'minFilter',
  'mipmapFilter',
  'lodMinClamp',
  'lodMaxClamp',
  '_maxAnisotropy',
];

const frameListeners = new WeakMap<Texture, () => void>();
const styleUsers = new WeakMap<TextureStyle, number>();

const matrices = new Interposer<TextureMatrix>((base): object & ThisType<TextureMatrix> => ({
  __proto__: base,
  // It puts a new `clampMargin` or `clampOffset` into effect, and emits nothing.
  update(): boolean {
    const isUpdated = super.update();
    frameListeners.get(this.texture)?.();
    return isUpdated;
  },
}));

const textures = new Interposer<Texture>((base): object & ThisType<Texture> => ({
  __proto__: base,
  // A program may edit `frame` and call only this, which emits nothing.
  updateUvs(): void {
    super.updateUvs();
    frameListeners.get(this)?.();
  },
  // Pixi makes it when it is first asked for.
  get textureMatrix(): TextureMatrix {
    if (!this['_textureMatrix']) matrices.hook(super.textureMatrix);
    return super.textureMatrix;
  },
}));

/** Calls `listener` when a texture's frame or source changes, or it is destroyed. Returns a function that stops. */
export function listenToTexture(texture: Texture, listener: () => void): () => void {
  frameListeners.set(texture, listener);
  textures.hook(texture);
  if (texture['_textureMatrix']) matrices.hook(texture.textureMatrix);
  texture.on('update', listener).on('destroy', listener);
  return () => {
    frameListeners.delete(texture);
    textures.unhook(texture);
    if (texture['_textureMatrix']) matrices.unhook(texture.textureMatrix);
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
  const stopUnloaded = onSourceUnloaded(source, listener);

  // Pixi uploads an image element as it finds it, loaded or not.
  const loading = source.resource?.complete === false ? (source.resource as HTMLImageElement) : null;
  const onLoad = (): void => source.update();
  loading?.addEventListener('load', onLoad);

  return () => {
    for (const event of events) source.off(event, listener);
    source.off('styleChange', onStyleChange);
    holdStyle(style, -1);
    stopDrawn();
    stopUnloaded();
    loading?.removeEventListener('load', onLoad);
  };
}

/**
 * After the program's `unload()`, Pixi uploads whatever the canvas or the bytes hold by then. Its garbage collector
 * unloads too, which must cause no redraw, so it is kept to the images that can't be drawn on.
 */
function onSourceUnloaded(source: TextureSource, listener: () => void): () => void {
  const { resource } = source;
  const isKept = source.autoGarbageCollect && !!resource && (ArrayBuffer.isView(resource) || 'getContext' in resource);
  const onUnload = (): void => {
    if (!source.autoGarbageCollect && !RenderTarget.of(source)) listener();
  };
  if (isKept) source.autoGarbageCollect = false;
  source.on('unload', onUnload);
  return () => {
    source.off('unload', onUnload);
    if (isKept) source.autoGarbageCollect = true;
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
