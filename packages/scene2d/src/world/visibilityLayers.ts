import type { Container } from 'pixi.js';
import { innerRecordOf, recordOf } from './links';
import { CHANGED } from './NodeRecord';

const LAYERS = Symbol('oriel.layers');

type Layered = Container & { [LAYERS]?: number };

/** The layer of every node that has none of its own and inherits none. */
export const DEFAULT_LAYERS = 1;

/**
 * Puts a node on visibility layers, along with those of its descendants that have no layers of their own. A view draws
 * the node if the viewport's `cullMask` shares a bit with `layers`.
 * @param layers A 32-bit mask, with one bit for each layer. 0 makes the node inherit its parent's layers again. A node
 * that has no layers and inherits none is on `0b1`.
 * @example
 * setVisibilityLayers(gizmos, 0b10);
 * minimap.cullMask = ~0b10;
 */
export function setVisibilityLayers(node: Container, layers: number): void {
  if (!Number.isInteger(layers)) {
    throw new RangeError(
      `${node.label ?? 'A node'}: visibility layers are ${layers}. Give a 32-bit mask, such as 0b10.`,
    );
  }
  if (getVisibilityLayers(node) === (layers | 0)) return;
  (node as Layered)[LAYERS] = layers | 0;
  recordOf(node)?.mark(CHANGED);
  innerRecordOf(node)?.mark(CHANGED);
}

/**
 * A node's own visibility layers, or 0 if it inherits them.
 * @example
 * setVisibilityLayers(gizmos, getVisibilityLayers(gizmos) | 0b100);
 */
export const getVisibilityLayers = (node: Container): number => (node as Layered)[LAYERS] ?? 0;

/** The layers that a node is on: its own, or else those of its nearest ancestor that has any. */
export const effectiveLayersOf = (node: Container | null): number =>
  node ? getVisibilityLayers(node) || effectiveLayersOf(node.parent) : DEFAULT_LAYERS;
