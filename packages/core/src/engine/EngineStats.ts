import type { Backend } from '../pixi/Backend';
import type { TargetMemory } from './TargetMemory';

/** Counts for the last frame. */
export interface FrameCounts {
  /** Render targets drawn. The window isn't one of them. */
  readonly targetsDrawn: number;
  readonly drawCalls: number;
  /** Pixels cleared and drawn anew, in targets and the window. */
  readonly pixelsRepainted: number;
  /** Vertices, uniforms and images sent to the GPU since the frame before. */
  readonly bytesUploaded: number;
}

/** What the last frame cost, and what the renderer holds now. */
export interface EngineStats extends FrameCounts {
  /** All of the renderer's live textures: targets, images, text and Pixi's pool. */
  readonly textures: number;
  readonly textureBytes: number;
  /** What render targets hold. */
  readonly targetBytes: number;
  /** What text rasters, vertices, filter results and scratch buffers hold. `memoryBudget` is for the sum of the two. */
  readonly cacheBytes: number;
}

export function toStats(counts: FrameCounts, backend: Backend, memory: TargetMemory): EngineStats {
  const { count, bytes } = backend.measureTextures();
  return {
    ...counts,
    textures: count,
    textureBytes: bytes,
    targetBytes: memory.bytes,
    cacheBytes: memory.caches.bytes,
  };
}
