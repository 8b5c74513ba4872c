import type { Rectangle } from 'pixi.js';

/**
 * Why a surface was drawn.
 * - `changed`: `prepare` or `invalidate()` reported a change.
 * - `no-prepare`: the surface has no `prepare` and isn't passive, so it is drawn in every frame that may draw it.
 * - `new-storage`: the surface is new, its pixel size changed, or its memory had been freed.
 * - `context-restored`: the GPU's context came back after a loss.
 * - `size`: the surface has a new size or scale.
 * - `clear-color`: the surface has a new clear colour.
 * - `callbacks`: the surface has a new `prepare` or `draw`.
 * - `once`: the update mode was `once`.
 * - `recovered`: an earlier drawing failed, or the program drew over the canvas.
 *
 * For every reason but the first two, the surface is drawn whatever `prepare` returns.
 */
export type DrawReason =
  | 'changed'
  | 'no-prepare'
  | 'new-storage'
  | 'context-restored'
  | 'size'
  | 'clear-color'
  | 'callbacks'
  | 'once'
  | 'recovered';

/** Says why and where a surface was drawn. `surface.lastDraw` holds the latest record. */
export interface DrawRecord {
  /** The engine's `frameNumber` at the time of the drawing. */
  readonly frame: number;
  readonly reason: DrawReason;
  /** The first few changes that `prepare` found, in words: the nodes that changed, say. */
  readonly causes: readonly string[];
  /** The areas that were repainted, in the surface's units. */
  readonly areas: readonly Rectangle[];
  /** Whether the whole picture was repainted. */
  readonly whole: boolean;
  /** Why the whole picture was repainted. Null if only some areas were. */
  readonly wholeBecause: string | null;
  /**
   * The areas, in the surface's units, that are still blurry because drawing them during a motion would have exceeded
   * `engine.frameBudget`. They are repainted within ten frames of the motion's end.
   */
  readonly soft: readonly Rectangle[];
}
