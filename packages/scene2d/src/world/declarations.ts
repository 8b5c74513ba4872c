import type { Container, Texture, TextureSource } from 'pixi.js';
import type { Box } from '../common/box';
import { innerRecordOf } from './links';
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

type Declared = Container & { [TRACKING]?: NodeTracking<Container> };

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
