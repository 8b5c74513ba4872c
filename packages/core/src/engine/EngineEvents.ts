import type { Mismatch } from './Mismatch';
import type { Surface } from './Surface';

/** The events of an `Engine`, with the arguments that their listeners get. */
export interface EngineEvents {
  /**
   * Emitted at the start of each frame, with the time step in milliseconds. Animate here: edits show in the same frame.
   * The engine doesn't sleep while this event has a listener.
   */
  update: [deltaMs: number];
  /** @internal After `update`, and before any surface has its turn. */
  updated: [];
  /** Emitted at the end of each frame, when everything is drawn. */
  frame: [];
  /** The window has a new size or scale. */
  resize: [];
  /**
   * A callback threw, or something else went wrong that doesn't stop the frame, such as a node that the GPU refused to
   * draw. With no listener, the error goes to the console.
   */
  error: [error: Error, surface: Surface | undefined];
  /** The checking mode found a stale picture. With no listener, the message goes to the console. */
  mismatch: [mismatch: Mismatch];
  /** The GPU's context or device is gone. Frames go on, but draw nothing. */
  contextlost: [];
  /** The GPU's context or device is back after a loss. The next frame draws every target again. */
  contextrestored: [];
  /** @internal The surfaces have had their turns. */
  drawn: [];
  /** @internal Housekeeping: the time to let go of what has not been used for a while. */
  sweep: [];
  /** The engine is being destroyed. Its targets and its window are already gone. */
  destroy: [];
}
