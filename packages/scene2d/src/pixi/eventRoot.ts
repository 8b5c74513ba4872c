import type { Container, Renderer } from 'pixi.js';

/** Pixi sends pointer events to the tree that it last rendered to the canvas, and Oriel renders none there. */
export function setEventRoot(renderer: Renderer, root: Container): void {
  renderer['_lastObjectRendered'] = root;
}
