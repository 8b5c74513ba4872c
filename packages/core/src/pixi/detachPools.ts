import { CanvasPool, TexturePool, type Renderer } from 'pixi.js';
import type { Hooks } from '../common/Hooks';

/**
 * Pixi cuts the pooled textures of filters, masks and text to the size of its canvas, and one of another size is
 * sampled with other rounding. This keeps the engine's canvas out of that, for every renderer in the page.
 */
export function detachPools({ view, uid }: Renderer, hooks: Hooks): void {
  const { source } = view.texture;
  const detach = (): void => {
    TexturePool.removeScreen(uid);
    CanvasPool.removeScreen(uid);
  };
  detach();
  source.on('resize', detach);
  hooks.around(view, 'resize', (proceed) => {
    proceed();
    detach();
  });
  hooks.onUndo(() => {
    source.off('resize', detach);
    view['_updateScreenSize']();
  });
}

const NO_SCREENS = { getFittingWidth(): void {}, getFittingHeight(): void {} };

/**
 * Has the pools give powers of two while `drawing` runs. They would fit textures to the canvas of any other renderer in
 * the page, so that a patch could differ from a picture that was drawn before that renderer came, or was resized.
 */
export function withPowersOfTwo(drawing: () => void): void {
  const forTextures = TexturePool['_screens'];
  const forCanvases = CanvasPool['_screens'];
  for (const pool of [TexturePool, CanvasPool]) Object.assign(pool, { _screens: NO_SCREENS });
  try {
    drawing();
  } finally {
    Object.assign(TexturePool, { _screens: forTextures });
    Object.assign(CanvasPool, { _screens: forCanvases });
  }
}
