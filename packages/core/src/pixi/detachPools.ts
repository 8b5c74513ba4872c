import { CanvasPool, TexturePool, type Renderer } from 'pixi.js';
import type { Hooks } from '../common/Hooks';

/**
 * Pixi cuts the pooled textures of filters, masks and text to the size of its canvas, and one of another size is
 * sampled with other rounding. This keeps them at powers of two, so that no picture depends on the window's size.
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
