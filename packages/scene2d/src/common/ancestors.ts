import { Matrix, type Container } from 'pixi.js';
import { emptyBox, mapBox, type Box } from './box';

// These read the nodes themselves, so they hold between frames and for a tree that nothing shows.

/** Whether a node is `root`, or lies below it. */
export function isInTree(node: Container | null, root: Container): boolean {
  while (node && node !== root) node = node.parent;
  return !!node;
}

/** Whether a node and its ancestors, as far as `root`, are all visible. */
export function isShownIn(node: Container, root?: Container): boolean {
  for (let at: Container | null = node; at; at = at === root ? null : at.parent) {
    if (at.destroyed || !at.visible || !at.renderable) return false;
  }
  return true;
}

/**
 * From a node's space to that of a view of `root`, which takes in the root's own transform but not its ancestors'.
 * With no root, or one that doesn't hold the node, it leads to the space of the whole tree.
 */
export function transformIn(node: Container, root?: Container): Matrix {
  const transform = new Matrix();
  for (let at: Container | null = node; at; at = at === root ? null : at.parent) {
    at.updateLocalTransform();
    transform.prepend(at.localTransform);
  }
  return transform;
}

/** A node's bounds in that same space. */
export const boundsIn = (node: Container, root?: Container): Box =>
  mapBox(emptyBox(), node.getLocalBounds(), transformIn(node, root));
