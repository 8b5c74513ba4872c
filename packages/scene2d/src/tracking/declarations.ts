import type { Container, Texture, TextureSource } from 'pixi.js';
import type { Box } from './box';
import { innerRecordOf, recordOf } from './links';
import { CHANGED } from './NodeRecord';

/** How to tell when a node that draws in its own way has changed. */
export interface NodeTracking<T extends Container> {
  /**
   * A value that differs whenever the node's picture does. It is asked at each frame. Leave it out if the node calls
   * its own `onViewUpdate()` on each change, and it costs nothing while idle.
   */
  version?(node: T): unknown;
  /** All that the node draws on, in its own space. Without it, a change to a custom node redraws the whole view. */
  bounds?(node: T): Box;
  /** The textures that it draws with, so that their changes, and render targets among them, are followed. */
  textures?(node: T): readonly (Texture | TextureSource)[];
}

const TRACKING = Symbol('oriel.tracking');
const LAYERS = Symbol('oriel.layers');

type Declared = Container & { [TRACKING]?: NodeTracking<Container>; [LAYERS]?: number };

/**
 * Declares how to follow a node, or every node of a class, whose picture Oriel can't work out: a `RenderContainer`
 * or one with a render pipe of its own. Without this, such a node is redrawn in every frame.
 * @example
 * declareTracking(waveform, { version: () => samples.revision, bounds: () => new Bounds(0, 0, 200, 50) });
 */
export function declareTracking<T extends Container>(
  subject: T | (abstract new (...args: never[]) => T),
  tracking: NodeTracking<T>,
): void {
  const holder = typeof subject === 'function' ? subject.prototype : subject;
  Object.defineProperty(holder, TRACKING, { value: tracking, configurable: true });
  if (typeof subject !== 'function') innerRecordOf(subject)?.mark(CHANGED);
}

export const declaredTracking = (node: Declared): NodeTracking<Container> | undefined => node[TRACKING];

/** The layer of every node that has none of its own and inherits none. */
export const DEFAULT_LAYERS = 1;

/**
 * Puts a node, and those below it that have no layers of their own, on the visibility layers whose bits are set.
 * A view draws it if its `cullMask` has one of those bits. 0 goes back to inheriting; the default is layer bit 1.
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
  (node as Declared)[LAYERS] = layers | 0;
  recordOf(node)?.mark(CHANGED);
  innerRecordOf(node)?.mark(CHANGED);
}

/**
 * A node's own visibility layers, or 0 if it inherits them.
 * @example
 * setVisibilityLayers(gizmos, getVisibilityLayers(gizmos) | 0b100);
 */
export const getVisibilityLayers = (node: Container): number => (node as Declared)[LAYERS] ?? 0;
