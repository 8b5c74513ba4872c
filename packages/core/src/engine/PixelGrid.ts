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
  /**
   * The surface's own rectangle in pixels, where that leaves out part of its outermost ones. Multisampling would let
   * the clear colour into those, which would show as a seam between containers.
   */
  readonly content?: Rectangle;
}

export const plainGrid = (pixelSize: Size, scale: number): PixelGrid => ({ pixelSize, scale, transform: new Matrix() });

/** An area in the grid's units, with the outermost pixels that take their colour from it. */
export function withRim(area: Rectangle, { pixelSize, scale }: PixelGrid): Rectangle {
  const extend = (from: number, to: number, pixels: number): number[] =>
    to > from ? [from * scale < 2 ? 0 : from, to * scale > pixels - 2 ? pixels / scale : to] : [from, to];
  const [left, right] = extend(area.left, area.right, pixelSize.width);
  const [top, bottom] = extend(area.top, area.bottom, pixelSize.height);
  return new Rectangle(left, top, right - left, bottom - top);
}

/** An area of the surface, in the grid's units. */
export function toGridArea({ x, y, width, height }: Rectangle, { transform: { a, d, tx, ty } }: PixelGrid): Rectangle {
  return new Rectangle(x * a + tx, y * d + ty, width * a, height * d);
}

/** An area in the grid's units, or with `perUnit` in pixels, in the surface's units. */
export function fromGridArea({ x, y, width, height }: Rectangle, { transform }: PixelGrid, perUnit = 1): Rectangle {
  const { a, d, tx, ty } = transform;
  return new Rectangle((x / perUnit - tx) / a, (y / perUnit - ty) / d, width / perUnit / a, height / perUnit / d);
}
