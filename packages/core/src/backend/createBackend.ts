import { RendererType, type CanvasRenderer, type Renderer, type WebGLRenderer, type WebGPURenderer } from 'pixi.js';
import { CanvasBackend } from '../pixi/canvas/CanvasBackend';
import { WebGlBackend } from '../pixi/WebGlBackend';
import { WebGpuBackend } from '../pixi/WebGpuBackend';
import type { Backend } from './Backend';

export function createBackend(renderer: Renderer): Backend {
  if (renderer.type === RendererType.CANVAS) return new CanvasBackend(renderer as CanvasRenderer);
  if (renderer.type === RendererType.WEBGPU) return new WebGpuBackend(renderer as WebGPURenderer);
  if (renderer.type === RendererType.WEBGL && (renderer as WebGLRenderer).context.webGLVersion === 2) {
    return new WebGlBackend(renderer as WebGLRenderer);
  }
  throw new Error(`Oriel can't draw with this "${renderer.name}" renderer. It needs WebGL2, WebGPU or Canvas 2D.`);
}
