import type { TextureSource, TextureStyle } from 'pixi.js';
import { observeFields, releaseFields } from '../common/observeFields';
import { onSourceDrawn } from './drawnSources';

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

const styleUsers = new WeakMap<TextureStyle, number>();

/** Calls `listener` when a source's pixels or sampling change, by whatever means. Returns a function that stops. */
export function listenToSource(source: TextureSource, listener: () => void, isTarget: boolean): () => void {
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
  const stopUnloaded = isTarget ? undefined : onSourceUnloaded(source, listener);

  // Pixi uploads an image element as it finds it, loaded or not.
  const loading = source.resource?.complete === false ? (source.resource as HTMLImageElement) : null;
  const onLoad = (): void => source.update();
  loading?.addEventListener('load', onLoad);

  return () => {
    for (const event of events) source.off(event, listener);
    source.off('styleChange', onStyleChange);
    holdStyle(style, -1);
    stopDrawn();
    stopUnloaded?.();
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
    if (!source.autoGarbageCollect) listener();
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
