// Turns a contour into short straight steps, in a space whose units are about pixels. Only what is near an area is done
// with care. The rest becomes a few long steps that stay as far away, and so wind around the area just as it did.

import type { Matrix } from 'pixi.js';
import { emptyBox, mapBox, type Box } from '../common/box';
import { LINE, SEGMENTS_PER_STRETCH, type Contour } from './Contour';
import { MANY_SEGMENTS } from './Drawing';

/** How many pixels an outline may stray from its curve. */
export const TOLERANCE = 0.08;
/** A line that ends this near to the last step's end is joined with the next. */
const SHORTEST_STEP = 0.5;
const MAX_HALVINGS = 24;

/** A straight step to a point, from the end of the one before. The first of a list only says where they start. */
export interface Step {
  x: number;
  y: number;
  /** For a stroke: the direction of the contour where the step starts, and where it ends. Each has a length of 1. */
  startX: number;
  startY: number;
  endX: number;
  endY: number;
  /** Whether it starts inside a curve, where a stroke has no join. */
  isSmooth: boolean;
  /** For dashes: the length of the contour up to its end. */
  along: number;
}

export interface Flattening {
  transform: Matrix;
  area: Box;
  /** How far a stroke reaches to either side. */
  radius: number;
  /** How many pixels a step may stray from its curve. */
  tolerance: number;
  measuresLength: boolean;
  /** Whether lines that are too short to be seen may be left out. They do show in the joins of a wide stroke. */
  skipsTinyLines: boolean;
}

type Cubic = [x0: number, y0: number, x1: number, y1: number, x2: number, y2: number, x3: number, y3: number];

/** A point of a curve, and the curve's velocity there. */
interface Sample {
  t: number;
  x: number;
  y: number;
  dx: number;
  dy: number;
}

const placed = emptyBox();

/** A bit for each side of an area that all of a box lies beyond. */
const sidesBeyond = (area: Box, minX: number, minY: number, maxX: number, maxY: number): number =>
  +(maxX < area.minX) | (+(minX > area.maxX) << 1) | (+(maxY < area.minY) << 2) | (+(minY > area.maxY) << 3);

export function sidesBeyondBox(area: Box, box: Box, transform: Matrix): number {
  const { minX, minY, maxX, maxY } = mapBox(placed, box, transform);
  return sidesBeyond(area, minX, minY, maxX, maxY);
}

export function flatten(contour: Contour, how: Flattening): Step[] {
  return new Flattener(contour, how).run();
}

class Flattener {
  private readonly steps: Step[];
  private last: Step;
  /** The length of the segments that are done. */
  private along = 0;

  constructor(
    private readonly contour: Contour,
    private readonly how: Flattening,
  ) {
    this.last = { x: this.xAt(0), y: this.yAt(0), startX: 1, startY: 0, endX: 1, endY: 0, isSmooth: false, along: 0 };
    this.steps = [this.last];
  }

  run(): Step[] {
    const { stretches, numbers } = this.contour;
    const { area, transform, measuresLength } = this.how;
    /** The sides that the last step lies beyond, if it stands for whole stretches. */
    let farSides = 0;
    for (let index = 0; index < stretches.length; index++) {
      const sides = sidesBeyondBox(area, stretches[index], transform);
      if (!sides || measuresLength) this.addStretch(index, !sides);
      if (sides & farSides) this.last = this.steps[--this.steps.length - 1];
      const end = stretches[index + 1]?.start ?? numbers.length - 2;
      const isAdded = sides !== 0 && this.addLine(this.xAt(end), this.yAt(end), false, this.along);
      farSides = isAdded ? sides & farSides || sides : 0;
    }
    // A contour with no length still has caps.
    if (this.steps.length === 1 && stretches.length > 0) this.steps.push({ ...this.last });
    return this.steps;
  }

  /** One that isn't near is only measured. */
  private addStretch(index: number, isNear: boolean): void {
    const { kinds, stretches } = this.contour;
    const { measuresLength, skipsTinyLines } = this.how;
    const end = Math.min((index + 1) * SEGMENTS_PER_STRETCH, kinds.length);
    const lastSkippable = Math.min(kinds.length > MANY_SEGMENTS ? end : end - 1, kinds.length - 2);
    for (
      let segment = index * SEGMENTS_PER_STRETCH, at = stretches[index].start;
      segment < end;
      at += kinds[segment++]
    ) {
      if (kinds[segment] !== LINE) {
        const cubic = this.cubicAt(at);
        if (isNear) this.addCurve(cubic, sample(cubic, 0), sample(cubic, 1), 0);
        if (measuresLength) this.along += lengthTo(cubic, 1);
        continue;
      }
      const x = this.xAt(at + 2);
      const y = this.yAt(at + 2);
      if (measuresLength) this.along += Math.hypot(x - this.xAt(at), y - this.yAt(at));
      // The first and the last line give the caps their direction. While each stretch keeps its end, a line that is added
      // changes no step before the last two stretches.
      const canSkip = skipsTinyLines && segment > 0 && segment < lastSkippable && kinds[segment + 1] === LINE;
      const isTiny = canSkip && Math.abs(x - this.last.x) + Math.abs(y - this.last.y) < SHORTEST_STEP;
      if (isNear && !isTiny) this.addLine(x, y, false, this.along);
    }
  }

  private addCurve(cubic: Cubic, from: Sample, to: Sample, halvings: number): void {
    const { area, radius, tolerance, measuresLength } = this.how;
    const { max, min, abs } = Math;
    // The control points of this part.
    const third = (to.t - from.t) / 3;
    const x1 = from.x + from.dx * third;
    const y1 = from.y + from.dy * third;
    const x2 = to.x - to.dx * third;
    const y2 = to.y - to.dy * third;
    const chordX = to.x - from.x;
    const chordY = to.y - from.y;
    const squared = chordX * chordX + chordY * chordY;
    const stray = max(abs(from.dx * chordY - from.dy * chordX), abs(to.dx * chordY - to.dy * chordX)) * third * 0.75;
    const runsAhead = from.dx * chordX + from.dy * chordY >= 0 && to.dx * chordX + to.dy * chordY >= 0;
    const isTiny = abs(x1 - from.x) + abs(y1 - from.y) + abs(x2 - to.x) + abs(y2 - to.y) < TOLERANCE;
    const isStraight = isTiny || (runsAhead && squared > 0 && stray * stray <= tolerance * tolerance * squared);

    const startSpeed = Math.sqrt(from.dx * from.dx + from.dy * from.dy);
    const endSpeed = Math.sqrt(to.dx * to.dx + to.dy * to.dy);
    const turn = 1 - (from.dx * to.dx + from.dy * to.dy) / (startSpeed * endSpeed);
    // The outer side of a stroke bends further than its middle does.
    const isDone = isStraight && !(radius * turn > 4 * tolerance);
    const isFar = sidesBeyond(
      area,
      min(from.x, x1, x2, to.x),
      min(from.y, y1, y2, to.y),
      max(from.x, x1, x2, to.x),
      max(from.y, y1, y2, to.y),
    );
    if (!isDone && !isFar && halvings < MAX_HALVINGS && squared < Infinity) {
      const middle = sample(cubic, (from.t + to.t) / 2);
      this.addCurve(cubic, from, middle, halvings + 1);
      return this.addCurve(cubic, middle, to, halvings + 1);
    }
    const along = measuresLength ? this.along + lengthTo(cubic, to.t) : 0;
    if (!this.addLine(to.x, to.y, from.t > 0, along) || !isDone || !(turn < 1)) return;
    const { last } = this;
    last.startX = from.dx / startSpeed;
    last.startY = from.dy / startSpeed;
    last.endX = to.dx / endSpeed;
    last.endY = to.dy / endSpeed;
  }

  /** False if it would have no length. */
  private addLine(x: number, y: number, isSmooth: boolean, along: number): boolean {
    const dx = x - this.last.x;
    const dy = y - this.last.y;
    const length = Math.sqrt(dx * dx + dy * dy);
    if (!(length > 1e-9)) return false;
    const endX = dx / length;
    const endY = dy / length;
    this.steps.push((this.last = { x, y, startX: endX, startY: endY, endX, endY, isSmooth, along }));
    return true;
  }

  private cubicAt(at: number): Cubic {
    const b = at + 2;
    const c = at + 4;
    const d = at + 6;
    return [this.xAt(at), this.yAt(at), this.xAt(b), this.yAt(b), this.xAt(c), this.yAt(c), this.xAt(d), this.yAt(d)];
  }

  private xAt(at: number): number {
    const { a, c, tx } = this.how.transform;
    return a * this.contour.numbers[at] + c * this.contour.numbers[at + 1] + tx;
  }

  private yAt(at: number): number {
    const { b, d, ty } = this.how.transform;
    return b * this.contour.numbers[at] + d * this.contour.numbers[at + 1] + ty;
  }
}

/** @param cubic Its four points, as eight numbers. */
export function sample(cubic: readonly number[], t: number): Sample {
  const s = 1 - t;
  // Where a control point lies on an end, the curve has a direction only just inside.
  const u = Math.min(Math.max(t, 1e-6), 1 - 1e-6);
  const v = 1 - u;
  const w0 = s * s * s;
  const w1 = 3 * s * s * t;
  const w2 = 3 * s * t * t;
  const w3 = t * t * t;
  return {
    t,
    x: w0 * cubic[0] + w1 * cubic[2] + w2 * cubic[4] + w3 * cubic[6],
    y: w0 * cubic[1] + w1 * cubic[3] + w2 * cubic[5] + w3 * cubic[7],
    dx: 3 * (v * v * (cubic[2] - cubic[0]) + 2 * u * v * (cubic[4] - cubic[2]) + u * u * (cubic[6] - cubic[4])),
    dy: 3 * (v * v * (cubic[3] - cubic[1]) + 2 * u * v * (cubic[5] - cubic[3]) + u * u * (cubic[7] - cubic[5])),
  };
}

const PANELS = 8;
/** Gauss's rule of three points, within a panel: where each lies, and its weight. */
const GAUSS = [
  [0.5 - Math.sqrt(0.15), 5 / 18],
  [0.5, 8 / 18],
  [0.5 + Math.sqrt(0.15), 5 / 18],
];

/** It doesn't depend on the steps, so dashes keep their places at every zoom and in every tile. */
function lengthTo(cubic: Cubic, t: number): number {
  let sum = 0;
  for (let panel = 0; panel < PANELS; panel++) {
    for (const [place, weight] of GAUSS) {
      const { dx, dy } = sample(cubic, ((panel + place) / PANELS) * t);
      sum += weight * Math.sqrt(dx * dx + dy * dy);
    }
  }
  return (sum * t) / PANELS;
}
