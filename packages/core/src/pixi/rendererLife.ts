import type { Renderer } from 'pixi.js';

export const isDestroyed = (renderer: Renderer): boolean => !renderer.renderPipes;

/** Calls `destroy` when a renderer is about to be destroyed. Returns a function that stops that. */
export function onDestroy(renderer: Renderer, destroy: () => void): () => void {
  const watcher = { destroy };
  renderer.runners.destroy.add(watcher);
  // The runner may be going over its list at the time.
  return () => queueMicrotask(() => isDestroyed(renderer) || renderer.runners.destroy.remove(watcher));
}
