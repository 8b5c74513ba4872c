import { BrowserAdapter, DOMAdapter } from 'pixi.js';

/**
 * In a worker, Pixi would look for a document unless it is told. Its own `WebWorkerAdapter` can't be imported here:
 * the build of Pixi that import maps use lacks it, and it brings an XML parser into every bundle.
 */
export function adaptToWorker(): void {
  if (DOMAdapter.get() !== BrowserAdapter) return;
  DOMAdapter.set({
    ...BrowserAdapter,
    createCanvas: (width = 0, height = 0) => new OffscreenCanvas(width, height),
    getCanvasRenderingContext2D: () => OffscreenCanvasRenderingContext2D,
    getBaseUrl: () => location.href,
    getFontFaceSet: () => (globalThis as { fonts?: FontFaceSet }).fonts ?? null,
    parseXML: () => {
      throw new Error('A worker has no XML parser. Call DOMAdapter.set(WebWorkerAdapter) before Engine.create().');
    },
  });
}
