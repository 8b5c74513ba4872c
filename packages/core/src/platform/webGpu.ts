// What only a WebGPU renderer needs, as one download.

export { enableWebGpuPrograms } from '../gpu/webGpuPrograms';
export { WebGpuBackend } from '../pixi/WebGpuBackend';
