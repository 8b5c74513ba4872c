import type { Container, Renderer, Sprite } from 'pixi.js';

// What Oriel uses of `@pixi/layout`, which it doesn't import.

interface LayoutSystem {
  autoUpdate: boolean;
  update(root: Container): void;
  _updateSize?(root: Container): void;
}

export interface ComputedBox {
  left: number;
  top: number;
  width: number;
  height: number;
}

export type LayoutPlacement = Record<'x' | 'y' | 'offsetX' | 'offsetY' | 'scaleX' | 'scaleY', number>;

interface LaidOut {
  layout: { style: { width?: unknown; height?: unknown; objectFit?: string; applySizeDirectly?: boolean } };
}

export const layoutSystemOf = (renderer: Renderer): LayoutSystem | undefined =>
  (renderer as { layout?: LayoutSystem }).layout;

/** The system lays out the tree that a render is given, and Oriel gives its renders none. */
export function layOut(world: Container, renderer: Renderer): void {
  const system = layoutSystemOf(renderer);
  if (!system?.autoUpdate || !world || world.destroyed) return;
  // `update` measures nodes under one throttle for all trees, so some trees would never get their turn.
  system._updateSize?.(world);
  system.update(world);
}

/** Gives a node the size of its box, in place of a scale. Null if its style asks for a scale. */
export function resizeToBox(node: Sprite, box: ComputedBox): LayoutPlacement | null {
  const { style } = (node as Sprite & LaidOut).layout;
  if (style.applySizeDirectly === false || (style.objectFit ?? 'fill') !== 'fill') return null;
  // An intrinsic size is measured with the node's scale, so it would grow by that in every frame.
  const width = box.width / ((style.width === 'intrinsic' && Math.abs(node.scale.x)) || 1);
  const height = box.height / ((style.height === 'intrinsic' && Math.abs(node.scale.y)) || 1);
  node.setSize(width, height);
  const offsetX = (box.width - width) / 2 + node.anchor.x * width;
  const offsetY = (box.height - height) / 2 + node.anchor.y * height;
  return { x: box.left, y: box.top, offsetX, offsetY, scaleX: 1, scaleY: 1 };
}
