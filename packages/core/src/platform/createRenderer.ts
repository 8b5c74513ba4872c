import { autoDetectRenderer, type ColorSource, type ICanvas, type Renderer, type WebGPURenderer } from 'pixi.js';
import { oneOf } from '../common/checks';
import { handOverDevice, requestGpu } from '../pixi/gpuDevice';
import { adaptToWorker } from './adaptToWorker';
import type { SizeSource } from './DisplayFollower';

const PREFERENCES = ['webgl', 'webgpu', 'canvas'] as const;

export interface EngineOptions {
  /** In units (CSS pixels). Default: the size of `resizeTo`, else 800×600. */
  width?: number;
  height?: number;
  /** Pixels per unit. Default: `devicePixelRatio`, followed as it changes. */
  scale?: number;
  /** Default: black. */
  clearColor?: ColorSource;
  /** The backend to try first. Default: `webgl`. */
  preference?: (typeof PREFERENCES)[number];
  /** Multisamples the window, and by default every target. Default: false. */
  antialias?: boolean;
  /** The canvas to draw on. Default: a new one. */
  canvas?: ICanvas;
  /** An element, or the browser's window, whose size the engine follows. */
  resizeTo?: SizeSource;
  /** The bytes that targets may hold before hidden ones are freed. Default: 256 MiB. */
  memoryBudget?: number;
}

export async function createRenderer({
  preference = 'webgl',
  canvas,
  antialias = false,
}: EngineOptions): Promise<Renderer> {
  oneOf('Engine', 'preference', preference, PREFERENCES);
  adaptToWorker();
  // Without a device Pixi goes on to the next backend.
  const gpu = preference === 'webgpu' ? await requestGpu().catch(() => undefined) : undefined;
  const renderer = await autoDetectRenderer({
    preference,
    gpu,
    canvas,
    width: 1,
    height: 1,
    autoDensity: true,
    // The canvas only receives copies of the window's texture: it needs alpha, no samples, and to keep its pixels.
    backgroundAlpha: 0,
    antialias: false,
    preserveDrawingBuffer: true,
  });
  if (gpu && renderer.name === 'webgpu') handOverDevice(renderer as WebGPURenderer);
  else gpu?.device.destroy();
  // Cached groups and generated textures take their default from here.
  renderer.view.antialias = antialias;
  return renderer;
}
