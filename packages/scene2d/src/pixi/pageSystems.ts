import type { Hooks } from '@oriel/core';
import type { Renderer, WebGLRenderer } from 'pixi.js';

// Pixi places elements by `worldTransform` after a render to the canvas. That knows no camera and no container, and
// Oriel makes no such render.

const ignore = (): void => {};

/** Keeps Pixi from placing `DOMContainer` elements. */
export function takeOverElements(renderer: Renderer, hooks: Hooks): void {
  const pipe = renderer.renderPipes.dom;
  if (!pipe) return;
  for (const { element } of pipe['_attachedDomElements'].splice(0)) element?.remove();
  hooks.replace(pipe, 'addRenderable', ignore);
}

/** Keeps Pixi's accessibility system off, since Oriel gives accessible nodes their elements itself. */
export function takeOverAccessibility(renderer: Renderer, hooks: Hooks): void {
  const system = (renderer as WebGLRenderer).accessibility;
  if (!system) return;
  const { isActive, hookDiv } = system;
  system.setAccessibilityEnabled(false);
  // On a phone, that is a button which asks the user to turn accessibility on.
  hookDiv?.toggleAttribute('hidden', true);
  hooks.onUndo(() => {
    if (!system['_renderer']) return;
    hookDiv?.removeAttribute('hidden');
    system.setAccessibilityEnabled(isActive);
  });
  hooks.replace(system, '_activate', ignore);
  hooks.replace(system, 'postrender', ignore);
}
