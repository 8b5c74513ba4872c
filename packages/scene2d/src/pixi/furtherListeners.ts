import type { Hooks } from '@oriel/core';
import type { EventSystem, Renderer, WebGLRenderer } from 'pixi.js';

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
export function hearPage(renderer: Renderer, page: Document, signal: AbortSignal): void {
  const { events, accessibility } = renderer as WebGLRenderer;
  const options = { signal, capture: true };
  page.addEventListener('pointermove', events['_onPointerMove'], options);
  page.addEventListener('pointerup', events['_onPointerUp'], options);
  if (!accessibility) return;
  page.addEventListener('keydown', accessibility['_boundOnKeyDown'], { signal });
  if (accessibility['_deactivateOnMouseMove'])
    page.addEventListener('mousemove', accessibility['_boundOnMouseMove'], options);
}

/** Pixi's accessibility waits for the renderer's canvas to get a parent, which it may never do. */
export function allowDetachedCanvas(renderer: Renderer, hooks: Hooks): void {
  const { accessibility, canvas } = renderer as WebGLRenderer;
  if (!accessibility || !canvas.ownerDocument) return;
  hooks.around(accessibility as unknown as { _activate(): void }, '_activate', (proceed) => {
    if (canvas.parentNode) return proceed();
    canvas.ownerDocument.createElement('div').append(canvas);
    try {
      proceed();
    } finally {
      canvas.remove();
    }
  });
}
