import { Matrix, Rectangle, type Size } from 'pixi.js';

/**
 * How a surface's units lie on its pixels. Trees are drawn in the grid's units, which are what Pixi's filters measure
 * in. They differ from the surface's only in a container, whose grid continues that of whatever shows it.
 */
export interface PixelGrid {
  readonly pixelSize: Size;
  /** Pixels for each of the grid's units. */
  readonly scale: number;
  /** From the surface's units to the grid's. It only scales and shifts. */
  readonly transform: Matrix;
}

export const plainGrid = (pixelSize: Size, scale: number): PixelGrid => ({ pixelSize, scale, transform: new Matrix() });

/** An area of the surface, in the grid's units. */
export function toGridArea({ x, y, width, height }: Rectangle, { transform: { a, d, tx, ty } }: PixelGrid): Rectangle {
  return new Rectangle(x * a + tx, y * d + ty, width * a, height * d);
}

/** An area in the grid's units, or with `perUnit` in pixels, in the surface's units. */
export function fromGridArea({ x, y, width, height }: Rectangle, { transform }: PixelGrid, perUnit = 1): Rectangle {
  const { a, d, tx, ty } = transform;
  return new Rectangle((x / perUnit - tx) / a, (y / perUnit - ty) / d, width / perUnit / a, height / perUnit / d);
}
