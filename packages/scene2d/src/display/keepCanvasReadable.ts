import type { Engine, Hooks } from '@oriel/core';
import type { Ticker, WebGLRenderer } from 'pixi.js';

/**
 * A GPU's canvas can be read only in the task that drew on it, so programs render and then read. A still scene draws
 * nothing, and would be read as black.
 * @returns What to call after a frame. It puts the picture on the canvas again, unless the ticker asked for the frame.
 */
export function keepCanvasReadable(engine: Engine, ticker: Ticker | undefined, hooks: Hooks): () => void {
  const { renderer, canvas, backend, window } = engine;
  const isKept =
    renderer.name === 'canvas' || (renderer as WebGLRenderer).gl?.getContextAttributes()?.preserveDrawingBuffer;
  if (isKept) return () => {};
  const refill = (): void => {
    const isCurrent = !engine.destroyed && !engine.isDrawing && !window.forcedBy && !window.storage.isBlank;
    if (isCurrent && !backend.isLost) backend.present(window.storage, null);
  };
  let isTicking = false;
  if (ticker) {
    hooks.around(ticker, 'update', (proceed) => {
      isTicking = true;
      try {
        proceed();
      } finally {
        isTicking = false;
      }
    });
  }
  for (const name of ['toDataURL', 'toBlob'] as const) if (name in canvas) hooks.before(canvas, name, refill);
  return () => void (isTicking || window.lastDraw?.frame === engine.frameNumber || refill());
}
