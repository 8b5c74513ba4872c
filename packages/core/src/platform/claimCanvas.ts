import type { ICanvas, Renderer, WebGLRenderer } from 'pixi.js';
import { isDestroyed, onDestroy } from '../pixi/rendererLife';

const RESTORE_MS = 5000;

interface History {
  /** Settles when every engine that has been asked for on the canvas is made, or has failed to be. */
  queue: Promise<unknown>;
  renderer?: Renderer;
  /** Brings back the WebGL context, which Pixi loses when a renderer is destroyed. */
  restore?: () => Promise<void>;
}

/** It outlives each engine, and goes with the canvas. */
const histories = new WeakMap<ICanvas, History>();

const pause = (ms = 0): Promise<void> => new Promise((resume) => setTimeout(resume, ms));

const next = (canvas: ICanvas, type: string): Promise<void> =>
  new Promise((resolve) => {
    // Unless a loss is cancelled, the context can never be restored.
    (canvas as HTMLCanvasElement).addEventListener(type, (event) => resolve(event.preventDefault()), { once: true });
  });

/**
 * Makes an engine on the program's own canvas, once the last one there is gone. React's StrictMode asks for the second
 * before the first is ready, and destroys the first as soon as it is.
 */
export function claimCanvas<T extends { renderer: Renderer }>(canvas: ICanvas, create: () => Promise<T>): Promise<T> {
  const history = histories.get(canvas) ?? { queue: Promise.resolve() };
  const isTaken = (): boolean => !!history.renderer && !isDestroyed(history.renderer);
  const made = history.queue.then(async () => {
    if (isTaken()) await pause();
    if (isTaken()) throw new Error('Engine: its canvas has an engine already. Destroy that one first.');
    await history.restore?.();
    const engine = await create();
    const renderer = (history.renderer = engine.renderer);
    if (renderer.name === 'webgl') prepareRestore(canvas, renderer as WebGLRenderer, history);
    return engine;
  });
  history.queue = made.then(
    () => {},
    () => {},
  );
  histories.set(canvas, history);
  return made;
}

function prepareRestore(canvas: ICanvas, renderer: WebGLRenderer, history: History): void {
  const { gl } = renderer;
  // A lost context gives out no extension.
  const extension = gl.getExtension('WEBGL_lose_context');
  let lost: Promise<void> | undefined;
  onDestroy(renderer, () => {
    const event = next(canvas, 'webglcontextlost');
    if (!gl.isContextLost()) lost = event;
  });
  history.restore = async () => {
    await lost;
    await pause();
    if (!gl.isContextLost()) return;
    const restored = next(canvas, 'webglcontextrestored');
    extension?.restoreContext();
    await Promise.race([restored, pause(RESTORE_MS)]);
    gl.getError();
  };
}
