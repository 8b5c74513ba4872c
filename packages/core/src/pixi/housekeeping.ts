import { CanvasTextMetrics, TexturePool, type Renderer, type Texture } from 'pixi.js';
import { unloadSource } from './releaseSource';

const PERIOD_MS = 30_000;

/**
 * Calls `sweep` now and then, and frees what the renderer has not used for a while. Pixi does that only after a render,
 * which a still engine never makes, and never for its pool. Returns a function that stops.
 */
export function keepHouse({ gc, scheduler, uid }: Renderer, sweep: () => void): () => void {
  const task = (): void => {
    sweep();
    if (!gc.enabled) return;
    gc.run();
    // Each measurement holds its style, and so the text and its tree.
    CanvasTextMetrics['_measurementCache'].clear();
    const cutoff = performance.now() - gc.maxUnusedTime;
    for (const { source } of [...TexturePool['_buckets'].values()].flat() as Texture[]) {
      if (source._gpuData[uid] && source._gcLastUsed < cutoff) unloadSource(source);
    }
  };
  const id = scheduler.repeat(task, PERIOD_MS, false);
  return () => scheduler.cancel(id);
}
