import type { Matrix } from 'pixi.js';
import { addBox, emptyBox, type Box } from '../common/box';

/** How many numbers each kind of segment takes: its end, after any control points. */
export const LINE = 2;
export const CURVE = 6;

export const SEGMENTS_PER_STRETCH = 16;

/** Around some segments that follow each other, so that those far from a view can be passed over together. */
export interface Stretch extends Box {
  /** Where in `numbers` the point that it starts from is. */
  start: number;
}

/** One unbroken run of lines and cubic curves. */
export class Contour {
  /** The first point, and then the numbers of each segment. */
  readonly numbers: number[];
  readonly kinds: number[] = [];
  readonly stretches: Stretch[] = [];
  /** Around its points, control points included. */
  readonly box: Box = emptyBox();
  /** No less than its length, and at most a few times that. */
  roughLength = 0;
  hasCurves = false;
  hasArcs = false;
  isClosed = false;

  constructor(x: number, y: number) {
    this.numbers = [x, y];
    addPoint(this.box, x, y);
  }

  /** Where it ends so far. */
  get x(): number {
    return this.numbers[this.numbers.length - 2];
  }

  get y(): number {
    return this.numbers[this.numbers.length - 1];
  }

  lineTo(x: number, y: number): void {
    this.addPoint(this.beginSegment(LINE), x, y);
  }

  curveTo(x1: number, y1: number, x2: number, y2: number, x: number, y: number): void {
    const stretch = this.beginSegment(CURVE);
    this.addPoint(stretch, x1, y1);
    this.addPoint(stretch, x2, y2);
    this.addPoint(stretch, x, y);
    this.hasCurves = true;
  }

  quadraticTo(controlX: number, controlY: number, x: number, y: number): void {
    const twiceX = 2 * controlX;
    const twiceY = 2 * controlY;
    this.curveTo((this.x + twiceX) / 3, (this.y + twiceY) / 3, (x + twiceX) / 3, (y + twiceY) / 3, x, y);
  }

  close(): this {
    const [x, y] = this.numbers;
    if (x !== this.x || y !== this.y || this.kinds.length === 0) this.lineTo(x, y);
    this.isClosed = true;
    return this;
  }

  /** The area that it would enclose: positive if it runs clockwise on the screen. */
  get area(): number {
    const { numbers } = this;
    const [x, y] = numbers;
    const cross = (one: number, other: number): number =>
      (numbers[one] - x) * (numbers[other + 1] - y) - (numbers[other] - x) * (numbers[one + 1] - y);
    let twice = 0;
    let at = 0;
    for (const kind of this.kinds) {
      if (kind === LINE) twice += cross(at, at + 2);
      else {
        twice += 0.6 * (cross(at, at + 2) + cross(at + 4, at + 6)) + 0.1 * cross(at, at + 6);
        twice += 0.3 * (cross(at, at + 4) + cross(at + 2, at + 4) + cross(at + 2, at + 6));
      }
      at += kind;
    }
    return twice / 2;
  }

  /** Itself, or a copy that runs the other way. */
  running(isClockwise: boolean): Contour {
    if (this.area > 0 === isClockwise) return this;
    const { numbers } = this;
    const reversed: number[] = [];
    for (let at = numbers.length - 2; at >= 0; at -= 2) reversed.push(numbers[at], numbers[at + 1]);
    return build(reversed, this.kinds.toReversed(), this);
  }

  transformed({ a, b, c, d, tx, ty }: Matrix): Contour {
    const place = (value: number, at: number, all: number[]): number =>
      at % 2 ? b * all[at - 1] + d * value + ty : a * value + c * all[at + 1] + tx;
    return build(this.numbers.map(place), this.kinds, this);
  }

  private beginSegment(kind: number): Stretch {
    const { kinds, stretches, x, y } = this;
    if (kinds.length % SEGMENTS_PER_STRETCH === 0)
      stretches.push({ minX: x, minY: y, maxX: x, maxY: y, start: this.numbers.length - 2 });
    kinds.push(kind);
    return stretches[stretches.length - 1];
  }

  private addPoint(stretch: Stretch, x: number, y: number): void {
    this.roughLength += Math.abs(x - this.x) + Math.abs(y - this.y);
    this.numbers.push(x, y);
    addPoint(stretch, x, y);
    addPoint(this.box, x, y);
  }
}

export function addPoint(box: Box, x: number, y: number): void {
  if (x < box.minX) box.minX = x;
  if (x > box.maxX) box.maxX = x;
  if (y < box.minY) box.minY = y;
  if (y > box.maxY) box.maxY = y;
}

export const boxAround = (contours: readonly Contour[]): Box =>
  contours.reduce((all, { box }) => addBox(all, box), emptyBox());

function build(numbers: number[], kinds: readonly number[], { isClosed, hasArcs }: Contour): Contour {
  const contour = new Contour(numbers[0], numbers[1]);
  let at = 2;
  for (const kind of kinds) {
    if (kind === LINE) contour.lineTo(numbers[at], numbers[at + 1]);
    else
      contour.curveTo(numbers[at], numbers[at + 1], numbers[at + 2], numbers[at + 3], numbers[at + 4], numbers[at + 5]);
    at += kind;
  }
  contour.isClosed = isClosed;
  contour.hasArcs = hasArcs;
  return contour;
}
