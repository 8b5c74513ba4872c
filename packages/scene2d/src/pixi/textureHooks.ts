import type { Texture, TextureMatrix } from 'pixi.js';
import { Interposer } from '../common/Interposer';

const frameListeners = new WeakMap<Texture, () => void>();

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
