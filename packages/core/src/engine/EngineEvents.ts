import type { Mismatch } from './Mismatch';
import type { Surface } from './Surface';

export interface EngineEvents {
  /** First in each frame: the clock for animation. Its edits show in that frame. A listener keeps the engine awake. */
  update: [deltaMs: number];
  /** @internal After `update`, and before any surface has its turn. */
  updated: [];
  /** Last in each frame, when everything is drawn. */
  frame: [];
  /** The window has a new size or scale. */
  resize: [];
  /** A callback threw. With no listener, the error goes to the console. */
  error: [error: Error, surface: Surface | undefined];
  /** The checking mode found a stale picture. With no listener, the message goes to the console. */
  mismatch: [mismatch: Mismatch];
  /** The GPU's context or device is gone. Frames go on, but draw nothing. */
  contextlost: [];
  /** There is a new one. The next frame draws every target again. */
  contextrestored: [];
  /** @internal The surfaces have had their turns. */
  drawn: [];
  /** @internal Housekeeping: the time to let go of what has not been used for a while. */
  sweep: [];
  destroy: [];
}
