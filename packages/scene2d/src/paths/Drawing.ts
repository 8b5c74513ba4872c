import type { Container } from 'pixi.js';
import type { Box } from '../common/box';

import type { Figure } from './Figure';

/** All that a `Path` or a `Graphics` draws, from back to front. It is never edited: an edit makes a new one. */
export interface Drawing {
  figures: readonly Figure[];
  /** Around all of it, apart from the width of strokes that is in the view's units. */
  box: Box;
  /** How far those reach past the box, in the view's units. */
  pad: number;
  /** How many segments its figures have, and their rough length. */
  segments: number;
  length: number;
  /** Whether it is a `Path`'s, whose edits may repaint only a part of it. */
  isOfPath: boolean;
}

/** The key under which a `Path` has its drawing. The renderer doesn't name the class, which few programs have. */
export const DRAWING = Symbol('oriel.drawing');

export const isPath = (node: Container): node is Container & { [DRAWING]: Drawing } => DRAWING in node;

/** Past this many, speed in drawing them all comes before speed in adding one. */
export const MANY_SEGMENTS = 40_000;
/** How many times a drawing's lines cross its box before they may cover each pixel over and over. */
const MANY_CROSSINGS = 100;

/** Whether a view may find so many edges in each pixel that it paints the drawing in place of listing them. */
export const mayBeDense = ({ segments, length, box }: Drawing): boolean =>
  segments > MANY_SEGMENTS || length > MANY_CROSSINGS * (box.maxX - box.minX + box.maxY - box.minY);
