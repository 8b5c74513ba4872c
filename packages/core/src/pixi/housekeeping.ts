import { TexturePool, type Texture } from 'pixi.js';
import type { Hooks } from '../common/Hooks';
import type { Backend } from './Backend';

const PERIOD_MS = 30_000;

/**
 * Frees what the renderer has not used for a while. Pixi does that only after a render, which a still engine never
 * makes, and never for its pool. The timer stops once all that the last render used has had time to expire.
 * @param sweep Frees the engine's own things, and returns whether any are left for a later call.
 * @returns A function that restarts the timer, for work that made no render.
 */
export function startHousekeeping(backend: Backend, hooks: Hooks, sweep: () => boolean): () => void {
  const { renderer } = backend;
  const { gc, scheduler, runners, uid } = renderer;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let lastUsed = 0;
  const run = (): void => {
    const cutoff = performance.now() - gc.maxUnusedTime;
    const hasMore = sweep();
    timer = undefined;
    if (!renderer.renderPipes) return;
    scheduler['_update']();
    if (gc.enabled) {
      gc.run();
      for (const { source } of [...TexturePool['_buckets'].values()].flat() as Texture[]) {
        if (source._gpuData[uid] && source._gcLastUsed < cutoff) backend.unload(source);
      }
    }
    // What the collector unloads goes back to the pool, and so takes one more round.
    if (hasMore || (gc.enabled && lastUsed > cutoff - 2 * PERIOD_MS)) schedule();
  };
  const schedule = (): void => {
    timer ??= setTimeout(run, PERIOD_MS);
    // It must not keep Node from exiting.
    timer.unref?.();
  };
  const postrender = (): void => {
    lastUsed = performance.now();
    if (!timer) schedule();
  };
  hooks.listen(runners.postrender, { postrender });
  hooks.onUndo(() => clearTimeout(timer));
  return postrender;
}
