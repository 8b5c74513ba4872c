import {
  autoDetectRenderer,
  BrowserAdapter,
  DOMAdapter,
  isWebGLSupported,
  type GPU,
  type ColorSource,
  type ICanvas,
  type Renderer,
  type WebGPURenderer,
} from 'pixi.js';
import { oneOf } from '../common/checks';
import type { SizeSource } from './DisplayFollower';

const PREFERENCES = ['webgl', 'webgpu', 'canvas'] as const;

export interface EngineOptions {
  /** The window's width, in units (CSS pixels). It is ignored if `resizeTo` is given. Default: 800. */
  width?: number;
  /** The window's height, in units (CSS pixels). It is ignored if `resizeTo` is given. Default: 600. */
  height?: number;
  /** The window's pixels per unit. Default: `devicePixelRatio`, which the engine follows as it changes. */
  scale?: number;
  /** The colour that the window is cleared to. Default: black. */
  clearColor?: ColorSource;
  /** The backend to try first. Default: `webgl`. */
  preference?: (typeof PREFERENCES)[number];
  /** Smooths edges in the window, and is the default for every render target. Default: false. */
  antialias?: boolean;
  /** The canvas to draw on. Default: a new one. */
  canvas?: ICanvas;
  /** An element, or the browser's window, whose size the engine follows. */
  resizeTo?: SizeSource;
  /** How many bytes render targets and caches may hold before unused ones are freed. Default: 256 MiB. */
  memoryBudget?: number;
  /**
   * How many milliseconds drawing a view may take in one frame of a zoom. A slower view shows its last picture,
   * resampled, until it has caught up. Default: 12.
   */
  frameBudget?: number;
}

/** The canvas only receives copies of the window's texture: it needs alpha, no samples, and to keep its pixels. */
const CANVAS_ATTRIBUTES = { antialias: false, preserveDrawingBuffer: true, stencil: true };

const loadGpuDevice = (): Promise<typeof import('../pixi/gpuDevice')> => import('../pixi/gpuDevice');

export async function createRenderer(options: EngineOptions): Promise<Renderer> {
  const { preference: preferred = 'webgl', antialias = false } = options;
  oneOf('Engine', 'preference', preferred, PREFERENCES);
  if ('WorkerGlobalScope' in globalThis) (await import('./adaptToWorker')).adaptToWorker();
  if (DOMAdapter.get() === BrowserAdapter && !globalThis.document) {
    throw new Error(
      `Engine: there is no page. Create it in the browser, in an effect say, or import 'oriel/node' first.`,
    );
  }
  const canvas = options.canvas ?? DOMAdapter.get().createCanvas();
  let gpu: GPU | undefined;
  let context: WebGL2RenderingContext | null = null;
  let preference = preferred;
  // Left to choose, Pixi would settle for WebGL 1, and for a device with its own limits.
  for (preference of [preferred, ...PREFERENCES]) {
    if (preference === 'webgpu') gpu = await (await loadGpuDevice()).requestGpu().catch(() => undefined);
    if (gpu || preference === 'canvas') break;
    if (preference === 'webgl' && isWebGLSupported()) context = canvas.getContext('webgl2', CANVAS_ATTRIBUTES);
    // Pixi would loop for ever.
    if (context?.isContextLost()) throw new Error('Engine: its canvas has lost its WebGL context. Give a new canvas.');
    if (context) break;
  }
  const renderer = await autoDetectRenderer({
    ...CANVAS_ATTRIBUTES,
    preference: [preference, 'canvas'],
    gpu,
    // Firefox throws if a worker asks a page's canvas for its context a second time.
    context,
    canvas,
    width: 1,
    height: 1,
    autoDensity: true,
    backgroundAlpha: 0,
  });
  if (gpu && renderer.name === 'webgpu') (await loadGpuDevice()).handOverDevice(renderer as WebGPURenderer);
  else gpu?.device.destroy();
  // Cached groups and generated textures take their default from here.
  renderer.view.antialias = antialias;
  return renderer;
}
