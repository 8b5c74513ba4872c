import type { Rectangle } from 'pixi.js';

/** Why a surface was drawn. All but `changed` and `no-prepare` draw it whatever `prepare` returns. */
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

/** An account of one drawing. */
export interface DrawRecord {
  /** The engine's `frameNumber` at the time. */
  readonly frame: number;
  readonly reason: DrawReason;
  /** What `prepare` found, in words: the first few nodes that changed, say. */
  readonly causes: readonly string[];
  /** What was repainted, in units. */
  readonly areas: readonly Rectangle[];
  readonly whole: boolean;
  /** Why everything was repainted and not just some areas. Null for a patch. */
  readonly wholeBecause: string | null;
  /** The areas, in units, that a motion over `frameBudget` has left soft. They are repainted within ten frames of its end. */
  readonly soft: readonly Rectangle[];
}
