import type { KeyPath } from '../SceneError';
import type { SceneDocument, SceneNode } from './schema';

/**
 * Locates a node in a scene document: the index of the child to take at each level, going down from the root. The
 * root's path is empty.
 */
export type NodePath = readonly number[];

export const childrenOf = (node: SceneNode): readonly SceneNode[] => ('children' in node && node.children) || [];

export const keysOf = (path: NodePath, ...more: string[]): KeyPath => [
  'root',
  ...path.flatMap((index) => ['children', index]),
  ...more,
];

/**
 * The node of a document at a path, if there is one.
 * @example
 * sceneNodeAt(scene.document, [2, 0]); // the first child of the root's third child
 */
export function sceneNodeAt(document: SceneDocument, path: NodePath): SceneNode | undefined {
  return path.reduce<SceneNode | undefined>((node, index) => node && childrenOf(node)[index], document.root);
}

/** Visits a node and all below it, parents first. The path is reused, so copy it to keep it. */
export function visitNodes(
  node: SceneNode,
  visit: (node: SceneNode, path: NodePath) => void,
  path: number[] = [],
): void {
  visit(node, path);
  childrenOf(node).forEach((child, index) => {
    path.push(index);
    visitNodes(child, visit, path);
    path.pop();
  });
}
