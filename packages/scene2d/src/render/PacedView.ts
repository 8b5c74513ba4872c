import type { Surface } from '@oriel/core';
import type { Container, Matrix } from 'pixi.js';
import type { Damage } from './Damage';

/** A view, as its `Pacer` knows it. */
export interface PacedView {
  readonly surface: Surface;
  readonly world: Container;
  /** From the world's root to the view's units: as it is now, and as the surface's picture has it. */
  readonly placement: Matrix;
  readonly reported: Matrix;
  /** How far that picture has followed the world's journal. */
  readonly cursor: number;
  /** Whether all of the world looks different from how that picture has it, wherever it lies. */
  readonly hasNewLook: boolean;
  /** Whether the program last drew it in a way of its own. */
  readonly hasCustomList: boolean;
  /** The frame in which it, or a space in its world, last moved. */
  readonly lastMove: number;
  /** Whether all of it is to be repainted when its motion ends. */
  readonly isOff: boolean;
  /** Whether motion has left the picture a little off from a fresh drawing. */
  isInexact: boolean;
  /** All of the surface's views. */
  readonly siblings: {
    /** What a whole drawing of all of them takes. */
    readonly wholeMs: number;
    isFirst(view: PacedView): boolean;
    drawnOver(view: PacedView): PacedView[] | null;
  };
  /** Before it reports: adds the areas in which the surface's picture may show its world. */
  addCovered(damage: Damage): void;
  addBackdrops(damage: Damage): void;
}
