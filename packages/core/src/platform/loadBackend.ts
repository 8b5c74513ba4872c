import type { CanvasRenderer, Renderer, WebGLRenderer, WebGPURenderer } from 'pixi.js';
import { WebGlBackend } from '../pixi/WebGlBackend';
import type { Backend } from '../pixi/Backend';

/** Like Pixi's renderers, the other backends are downloaded only where they are used. */
export async function loadBackend(renderer: Renderer): Promise<() => Backend> {
  if (renderer.name === 'canvas') {
    const { CanvasBackend } = await import('../pixi/canvas/CanvasBackend');
    return () => new CanvasBackend(renderer as CanvasRenderer);
  }
  if (renderer.name === 'webgpu') {
    const { WebGpuBackend, enableWebGpuPrograms } = await import('./webGpu');
    enableWebGpuPrograms(renderer);
    return () => new WebGpuBackend(renderer as WebGPURenderer);
  }
  if (renderer.name === 'webgl' && (renderer as WebGLRenderer).context.webGLVersion === 2) {
    return () => new WebGlBackend(renderer as WebGLRenderer);
  }
  throw new Error(`Oriel can't draw with this "${renderer.name}" renderer. It needs WebGL2, WebGPU or Canvas 2D.`);
}
