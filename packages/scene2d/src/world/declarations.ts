import type { Container, Texture, TextureSource } from 'pixi.js';
import type { Box } from '../common/box';
import { innerRecordOf } from './links';
import { CHANGED } from './NodeRecord';

/** How to tell when a node that draws in its own way has changed. */
export interface NodeTracking<T extends Container> {
  /**
   * Returns a value that changes whenever the node's picture does. It is called in every frame. Leave it out if the
   * node calls its own `onViewUpdate()` on each change: the node then costs nothing while idle.
   */
  version?(node: T): unknown;
  /**
   * Returns a box around all that the node draws, in its own space. Without it, a change to a custom node redraws the
   * whole view.
   */
  bounds?(node: T): Box;
  /**
   * Returns the textures that the node draws with. The node is redrawn when one of them changes, and render targets
   * among them are drawn first.
   */
  textures?(node: T): readonly (Texture | TextureSource)[];
}

const TRACKING = Symbol('oriel.tracking');

type Declared = Container & { [TRACKING]?: NodeTracking<Container> };

/**
 * Tells Oriel how to detect changes in a node that draws in its own way: a `RenderContainer`, or a node with its own
 * render pipe. Without a declaration, such a node is redrawn in every frame.
 * @param subject One node, or a class, for all of its instances.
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
