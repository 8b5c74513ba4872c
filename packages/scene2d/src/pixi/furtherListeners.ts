import type { EventSystem } from 'pixi.js';

/** Gives a canvas the listeners that Pixi gives its own. */
export function hearCanvas(events: EventSystem, canvas: HTMLCanvasElement, signal: AbortSignal): void {
  const options = { signal, capture: true, passive: false };
  canvas.addEventListener('pointerdown', events['_onPointerDown'], options);
  canvas.addEventListener('pointerover', events['_onPointerOverOut'], options);
  canvas.addEventListener('pointerleave', events['_onPointerOverOut'], options);
  canvas.addEventListener('contextmenu', events['_onContextMenu'], options);
  canvas.addEventListener('wheel', events['onWheel'], options);
}

/** Gives another window's page the listeners that Pixi gives its own. */
export function hearPage(events: EventSystem, page: Document, signal: AbortSignal): void {
  const options = { signal, capture: true };
  page.addEventListener('pointermove', events['_onPointerMove'], options);
  page.addEventListener('pointerup', events['_onPointerUp'], options);
}
