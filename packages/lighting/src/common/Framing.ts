import { fromGridArea, type PixelGrid, type Surface, type Uniforms } from '@oriel/core';
import { Matrix, Rectangle } from 'pixi.js';

/** How a world lies in the pixels of one view. A change of either makes a new one. */
export class Framing {
  readonly toPixels: Matrix;
  readonly toWorld: Matrix;
  readonly width: number;
  readonly height: number;
  private readonly transform: Matrix;
  private readonly grid: PixelGrid;

  constructor(transform: Matrix, { grid }: Surface) {
    this.transform = transform.clone();
    this.grid = grid;
    ({ width: this.width, height: this.height } = grid.pixelSize);
    this.toPixels = transform.clone().prepend(grid.transform).scale(grid.scale, grid.scale);
    const inverse = this.toPixels.clone().invert();
    // Nothing is seen through a transform that flattens everything.
    this.toWorld = inverse.toArray().every(Number.isFinite) ? inverse : new Matrix();
  }

  matches(transform: Matrix, { grid }: Surface): boolean {
    const { a, b, c, d, tx, ty } = this.transform;
    const { is } = Object;
    const isPlacedAlike =
      is(a, transform.a) &&
      is(b, transform.b) &&
      is(c, transform.c) &&
      is(d, transform.d) &&
      is(tx, transform.tx) &&
      is(ty, transform.ty);
    return isPlacedAlike && grid === this.grid;
  }

  /** The whole pixels around a box of them, as far as they are in view. Null if none is. */
  clip(minX: number, minY: number, maxX: number, maxY: number): Rectangle | null {
    const [left, top] = [Math.max(Math.floor(minX), 0), Math.max(Math.floor(minY), 0)];
    const [right, bottom] = [Math.min(Math.ceil(maxX), this.width), Math.min(Math.ceil(maxY), this.height)];
    return right > left && bottom > top ? new Rectangle(left, top, right - left, bottom - top) : null;
  }

  /** The pixels around a circle in the world. */
  areaOf(x: number, y: number, radius: number): Rectangle | null {
    if (radius === Infinity) return this.clip(0, 0, Infinity, Infinity);
    const { a, b, c, d, tx, ty } = this.toPixels;
    const [centreX, centreY] = [a * x + c * y + tx, b * x + d * y + ty];
    const [across, down] = [Math.sqrt(a * a + c * c) * radius, Math.sqrt(b * b + d * d) * radius];
    return this.clip(centreX - across, centreY - down, centreX + across, centreY + down);
  }

  toUnits(areas: readonly Rectangle[]): Rectangle[] {
    return areas.map((area) => fromGridArea(area, this.grid, this.grid.scale));
  }

  applyTo(view: Uniforms): void {
    const { a, b, c, d, tx, ty } = this.toWorld;
    view.set('toWorld', [a, b, c, d]);
    view.set('frame', [tx, ty, this.width, this.height]);
  }
}

/** Whether two areas share a pixel. */
export const overlap = (a: Rectangle, b: Rectangle): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

export const contains = (outer: Rectangle, inner: Rectangle): boolean =>
  outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right && outer.bottom >= inner.bottom;
