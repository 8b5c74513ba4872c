import type { Container, Text } from 'pixi.js';
import { keysOf, type NodePath } from '../format/nodePaths';
import type { SceneNode } from '../format/schema';
import { SceneError } from '../SceneError';
import type { BuiltScene } from './BuiltScene';
import { contentOf } from './NodeFactory';
import { PLACEMENT_DEFAULTS, readPlacement } from './placement';

/** The labels that Pixi and Oriel give nodes that have no name. */
const STOCK_LABELS = new Set([null, undefined, 'Graphics', 'Sprite', 'Text', 'ViewportContainer']);

/** A built node as it is now. A key that didn't change stays as it was written, or left out. */
export function readBack(scene: BuiltScene, built: Container, path: NodePath): SceneNode {
  const place = scene.placeOf(built);
  if (!place || place.instance) {
    const reason = `the node "${built.label ?? built.constructor.name}" was not built from this file, so it can't be saved. Add it to the document instead.`;
    throw new SceneError(scene.file, keysOf(path), reason);
  }
  const node = { ...place.node };
  const written: Record<string, unknown> = node;
  for (const [key, value] of Object.entries(readPlacement(built, node))) {
    if (value !== (written[key] ?? PLACEMENT_DEFAULTS[key as keyof typeof PLACEMENT_DEFAULTS])) written[key] = value;
  }
  if (node.name !== undefined || !STOCK_LABELS.has(built.label)) node.name = built.label ?? undefined;
  if (node.type === 'text') node.text = (built as Text).text;
  if (node.type === 'viewport') Object.assign(node, built.getSize());
  if (node.type === 'group' || node.type === 'viewport') {
    const children = contentOf(built).children.filter((child) => child !== built.mask);
    if (node.children || children.length > 0) {
      node.children = children.map((child, index) => readBack(scene, child, [...path, index]));
    }
  }
  return node;
}
