import { uid, type TextureView, type WebGPURenderer } from 'pixi.js';
import type { Hooks } from '../common/Hooks';

/** A `TextureView` keeps its id when its source is unloaded, so Pixi would bind the destroyed texture again. */
export function renewTextureViews(renderer: WebGPURenderer, hooks: Hooks): void {
  const sourceIds = new WeakMap<TextureView, number>();
  hooks.before(renderer.bindGroup, 'getBindGroup', ([{ resources }]) => {
    for (const binding in resources) {
      const view = resources[binding] as TextureView | null;
      if (view?._resourceType !== 'textureView' || sourceIds.get(view) === view.source._resourceId) continue;
      sourceIds.set(view, view.source._resourceId);
      (view as { _resourceId: number })._resourceId = uid('resource');
      view.emit('change', view);
    }
  });
}
