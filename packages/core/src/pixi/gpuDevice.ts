import type { GPU, WebGPURenderer } from 'pixi.js';

/** What Pixi asks for, and the filtering that a sprite needs to show depth or a 32-bit float attachment. */
const FEATURES = [
  'texture-compression-bc',
  'texture-compression-astc',
  'texture-compression-etc2',
  'indirect-first-instance',
  'bgra8unorm-storage',
  'texture-formats-tier1',
  'float32-filterable',
] as GPUFeatureName[];

/** What Pixi raises, two without which only four attachments fit, and two for the largest target and a read of it. */
const LIMITS = [
  'maxSampledTexturesPerShaderStage',
  'maxSamplersPerShaderStage',
  'minUniformBufferOffsetAlignment',
  'maxColorAttachments',
  'maxColorAttachmentBytesPerSample',
  'maxTextureDimension2D',
  'maxBufferSize',
] as const;

const RETRY_MS = 500;

export async function requestGpu(): Promise<GPU> {
  const adapter = await navigator.gpu.requestAdapter();
  if (!adapter) throw new Error('This browser gives no WebGPU adapter.');
  const device = await adapter.requestDevice({
    requiredFeatures: FEATURES.filter((feature) => adapter.features.has(feature)),
    requiredLimits: Object.fromEntries(LIMITS.map((limit) => [limit, adapter.limits[limit]])),
  });
  return { adapter, device };
}

/** Pixi neither restores nor destroys a device that it was handed. This makes it treat ours as its own. */
export function handOverDevice({ device: system, gpu }: WebGPURenderer): void {
  system['_options'].gpu = undefined;
  // While a driver restarts, there is no adapter.
  const persist = (): Promise<GPU> =>
    requestGpu().catch(async (error) => {
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
      if (system.gpu) return persist();
      throw error;
    });
  system['_createDeviceAndAdaptor'] = persist;
  gpu.device.lost
    .then(() => system['_restoreDevice']())
    .catch((error) => console.warn('The WebGPU device was lost, and could not be restored.', error));
}
