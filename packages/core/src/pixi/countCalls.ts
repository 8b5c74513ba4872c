import type { GpuCounters } from './Backend';
import { Hooks } from '../common/Hooks';

// Counted at the graphics API, so that the program's own drawing and third parties' pipes are included.

export const GL_DRAWS = ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'] as const;

/** The bytes of a typed array, or of an image at four bytes a pixel. */
function sizeOf(data: unknown): number {
  if (!data || typeof data !== 'object') return 0;
  const { byteLength, videoWidth, videoHeight, width = 0, height = 0 } = data as Record<string, number | undefined>;
  return byteLength ?? (videoWidth ?? width) * (videoHeight ?? height) * 4;
}

export function countWebGlCalls(gl: WebGL2RenderingContext, counters: GpuCounters, hooks: Hooks): void {
  for (const name of GL_DRAWS) hooks.before(gl, name, () => counters.drawCalls++);
  for (const name of ['bufferData', 'texImage2D', 'texSubImage2D', 'compressedTexImage2D'] as const) {
    hooks.before(gl, name, (args: unknown[]) => (counters.bytesUploaded += sizeOf(args.find(sizeOf))));
  }
  hooks.before(gl, 'bufferSubData', ([, , data, , length]) => {
    counters.bytesUploaded += length ? length * (data as Float32Array).BYTES_PER_ELEMENT : data.byteLength;
  });
}

export function countQueueUploads(queue: GPUQueue, counters: GpuCounters, hooks: Hooks): void {
  hooks.before(queue, 'writeBuffer', ([, , data, , size]) => (counters.bytesUploaded += size ?? sizeOf(data)));
  hooks.before(queue, 'writeTexture', ([, data]) => (counters.bytesUploaded += sizeOf(data)));
  hooks.before(queue, 'copyExternalImageToTexture', ([{ source }]) => (counters.bytesUploaded += sizeOf(source)));
}

export function countPassDraws(pass: GPURenderPassEncoder, counters: GpuCounters): void {
  // A pass lives for one render, so there is nothing to undo.
  const hooks = new Hooks();
  for (const name of ['draw', 'drawIndexed'] as const) hooks.before(pass, name, () => counters.drawCalls++);
}
