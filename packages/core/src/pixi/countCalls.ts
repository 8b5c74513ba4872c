import type { GpuCounters } from './Backend';
import type { Hooks } from '../common/Hooks';

// Counted at the graphics API, so that the program's own drawing and third parties' pipes are included.

export const GL_DRAWS = ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'] as const;

/** The bytes of a typed array, or of an image at four bytes a pixel. */
export function sizeOf(data: unknown): number {
  if (!data || typeof data !== 'object') return 0;
  const { byteLength, videoWidth, videoHeight, width = 0, height = 0 } = data as Record<string, number | undefined>;
  return byteLength ?? (videoWidth ?? width) * (videoHeight ?? height) * 4;
}

export function countWebGlCalls(gl: WebGL2RenderingContext, counters: GpuCounters, hooks: Hooks): void {
  for (const name of GL_DRAWS) hooks.before(gl, name, () => counters.drawCalls++);
  for (const name of ['bufferData', 'texImage2D', 'texSubImage2D', 'compressedTexImage2D'] as const) {
    hooks.before(gl, name, (args: unknown[]) => {
      const data = args.find(sizeOf);
      const isPartOfImage = name === 'texSubImage2D' && args.length === 9 && !ArrayBuffer.isView(data);
      counters.bytesUploaded += sizeOf(isPartOfImage ? { width: args[4], height: args[5] } : data);
    });
  }
  hooks.before(gl, 'bufferSubData', ([, , data, , length]) => {
    counters.bytesUploaded += length ? length * (data as Float32Array).BYTES_PER_ELEMENT : data.byteLength;
  });
}
