import type { Surface } from '@oriel/core';
import { Matrix, type Container } from 'pixi.js';
import { NEAR_PIXELS } from '../render/origins';
import type { Viewport } from './Viewport';

/** A Pixi tree and its placement in a view, for `prepareCanvases` and `drawCanvases`. It is not a canvas element. */
export interface Canvas {
  /** The root of the tree. */
  world: Container;
  /** The transform from the world's space to the view's units, on top of the world's own transform. Default: none. */
  transform?: Matrix;
  /** Only nodes on one of these visibility layers are drawn. Default: all. */
  cullMask?: number;
  /**
   * The viewport that input events on this tree name as theirs. Default: the viewport whose `canvases()` returned this
   * canvas.
   */
  viewport?: Viewport;
  /** @internal The scaling that `transform` ends with, which is no part of the view's own units. */
  stretch?: Matrix;
}

/** The canvas as a surface draws it. From here on, the view's units are those of that surface's grid. */
export const onGrid = (canvas: Canvas, { grid }: Surface): Canvas => ({
  ...canvas,
  transform: new Matrix().appendFrom(canvas.transform ?? Matrix.IDENTITY, grid.transform),
  stretch: new Matrix().appendFrom(canvas.stretch ?? Matrix.IDENTITY, grid.transform),
});

/** From the space of a canvas's root to the view's units. */
export function placementIn({ world, transform = Matrix.IDENTITY }: Canvas, out: Matrix): Matrix {
  world.updateLocalTransform();
  return out.appendFrom(world.localTransform, transform);
}

/** False for a transform that flattens everything, or holds NaN: nothing can be seen through it. */
export const isDrawable = ({ a, b, c, d, tx, ty }: Matrix): boolean =>
  a * d - b * c !== 0 && Number.isFinite(a * d - b * c + tx + ty);

/**
 * How far past a node's bounds its pixels may lie, in units: one pixel for antialiasing, hairlines and rounding,
 * plus what the GPU's 32-bit floats lose.
 */
export const marginOf = ({ tx, ty }: Matrix, scale: number): number =>
  1 / scale + Math.min(Math.abs(tx) + Math.abs(ty), NEAR_PIXELS / scale) * 2 ** -20;
