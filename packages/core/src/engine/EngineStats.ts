import type { Backend } from '../pixi/Backend';
import type { TargetMemory } from './TargetMemory';

/** Counts for the last frame. */
export interface FrameCounts {
  /** How many render targets the last frame drew. The window isn't counted. */
  readonly targetsDrawn: number;
  /** How many draw calls the last frame made to the graphics API. */
  readonly drawCalls: number;
  /** How many pixels the last frame repainted, in render targets and the window. */
  readonly pixelsRepainted: number;
  /**
   * The bytes of vertices, uniforms and images that the last frame sent to the GPU. If the frame drew anything, uploads
   * since the frame before count too.
   */
  readonly bytesUploaded: number;
}

/** What the last frame cost, and what the renderer holds now. */
export interface EngineStats extends FrameCounts {
  /** How many textures the renderer holds: those of render targets, images, text and Pixi's pool. */
  readonly textures: number;
  /** The bytes that all of the renderer's textures hold. */
  readonly textureBytes: number;
  /** The bytes that render targets hold. */
  readonly targetBytes: number;
  /**
   * The bytes that text rasters, vertices, filter results and scratch buffers hold. `engine.memoryBudget` applies to
   * the sum of `targetBytes` and `cacheBytes`.
   */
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
