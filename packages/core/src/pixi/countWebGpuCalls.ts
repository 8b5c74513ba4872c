import { Hooks } from '../common/Hooks';
import type { GpuCounters } from './Backend';
import { sizeOf } from './countCalls';

export function countQueueUploads(queue: GPUQueue, counters: GpuCounters, hooks: Hooks): void {
  hooks.before(queue, 'writeBuffer', ([, , data, , size]) => (counters.bytesUploaded += size ?? sizeOf(data)));
  hooks.before(queue, 'writeTexture', ([, data]) => (counters.bytesUploaded += sizeOf(data)));
  hooks.before(queue, 'copyExternalImageToTexture', ([, , size]) => (counters.bytesUploaded += sizeOf(size)));
}

export function countPassDraws(pass: GPURenderPassEncoder, counters: GpuCounters): void {
  // A pass lives for one render, so there is nothing to undo.
  const hooks = new Hooks();
  for (const name of ['draw', 'drawIndexed'] as const) hooks.before(pass, name, () => counters.drawCalls++);
}
