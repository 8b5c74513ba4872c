import type { Hooks } from '@oriel/core';
import type { AccessibleHTMLElement, Container, Renderer, WebGLRenderer } from 'pixi.js';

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

/** Pixi's accessibility system, which still decides when it is on, and makes and describes the elements. */
export interface AccessibleElements {
  readonly isActive: boolean;
  /** Gives exactly these nodes an element each. */
  provide(nodes: ReadonlyMap<Container, unknown>): void;
  elementOf(node: Container): HTMLElement;
}

export interface AccessibilityListener {
  /** It was turned on. A Tab that did so moves the focus as soon as this returns. */
  activated(): void;
  /** A node's element was clicked, or got or lost the focus. */
  used(node: Container, types: string[], nativeEvent: UIEvent): void;
}

export function takeOverAccessibility(
  renderer: Renderer,
  listener: AccessibilityListener,
  hooks: Hooks,
): AccessibleElements | null {
  const system = (renderer as WebGLRenderer).accessibility;
  if (!system) return null;
  const used = (event: UIEvent, types: string[]): void =>
    listener.used((event.target as AccessibleHTMLElement).container!, types, event);
  const provide = (nodes: ReadonlyMap<Container, unknown>): void => {
    const before: Container[] = system['_children'];
    system['_children'] = before.filter((node) => nodes.has(node));
    for (const node of before) {
      if (nodes.has(node)) continue;
      node._accessibleDiv?.remove();
      node._accessibleDiv = null;
      node._accessibleActive = false;
    }
    for (const node of nodes.keys()) if (!node._accessibleActive) system['_addChild'](node);
  };
  // Pixi 8.21 listens for the Tab that turns it on only once it is on.
  if (system['_activateOnTab']) addEventListener('keydown', system['_boundOnKeyDown']);
  hooks.replace(system, 'postrender', ignore);
  hooks.replace(system, '_initAccessibilitySetup', () => listener.activated());
  hooks.replace(system, '_dispatchEvent', used);
  hooks.onUndo(() => {
    if (!system.isActive || !system['_children']) return;
    provide(new Map());
    renderer.runners.postrender.add(system);
  });
  return {
    get isActive() {
      return system.isActive;
    },
    provide,
    elementOf: (node) => node._accessibleDiv!,
  };
}

/** Null unless a node is accessible, and accessibility is on. */
export const accessibleElementOf = (node: Container): HTMLElement | null => node._accessibleDiv ?? null;
