import type { LineCap, LineJoin, PointData } from 'pixi.js';
import type { Polyline, Vertex } from './flatten';

export interface Pen {
  width: number;
  cap: LineCap;
  join: LineJoin;
  miterLimit: number;
}

/** A line's direction, as a unit vector, and its length. */
interface Heading extends PointData {
  length: number;
}

/** Keeps a round cap or join within 1/2000 of the stroke's width. */
const ARC_STEP = Math.PI / 36;

/**
 * The contours whose nonzero fill is a stroke. Pixi's own strokes are darker where they overlap, break up where lines
 * are shorter than they are wide, and leave out dots.
 */
export function outlineStroke(parts: readonly Polyline[], pen: Pen): PointData[][] {
  return parts.flatMap(({ points, isClosed }) => {
    const sides = [points, points.toReversed()].map((side) => new Side(pen).trace(side, isClosed));
    return isClosed && points.length > 1 ? sides : [sides.flat()];
  });
}

/** The left edge of a stroke and, if it is open, the cap at its end. The way back gives the rest. */
class Side {
  private readonly outline: PointData[] = [];
  private readonly radius: number;

  constructor(private readonly pen: Pen) {
    this.radius = pen.width / 2;
  }

  trace(points: readonly Vertex[], isClosed: boolean): PointData[] {
    const headings = points.map((point, at) => headingOf(point, points[(at + 1) % points.length]));
    if (points.length === 1) {
      for (const x of [1, -1]) this.addCap(points[0], { x, y: 0 });
    } else if (isClosed) points.forEach((point, at) => this.addJoin(point, headings.at(at - 1)!, headings[at]));
    else {
      this.add(points[0], headings[0], 0, 1);
      for (let at = 1; at < points.length - 1; at++) this.addJoin(points[at], headings[at - 1], headings[at]);
      this.addCap(points.at(-1)!, headings.at(-2)!);
    }
    return this.outline;
  }

  private addCap(point: PointData, heading: PointData): void {
    this.add(point, heading, 0, 1);
    if (this.pen.cap === 'round') this.addArc(point, heading, Math.PI);
    else if (this.pen.cap === 'square') for (const left of [1, -1]) this.add(point, heading, 1, left);
  }

  private addJoin(point: Vertex, before: Heading, after: Heading): void {
    const join = point.isSmooth ? 'round' : this.pen.join;
    const cosine = before.x * after.x + before.y * after.y;
    const sine = before.x * after.y - before.y * after.x;
    // A turn back on itself is an outer one from both sides.
    const turn = sine === 0 && cosine < 0 ? Math.PI : Math.atan2(sine, cosine);
    /** How far along the first line the two edges meet, in radii. */
    const reach = Math.tan(turn / 2);
    const isMitered =
      turn < 0
        ? -reach * this.radius * 2 <= Math.min(before.length, after.length)
        : turn <= ARC_STEP || (join === 'miter' && Math.hypot(1, reach) <= this.pen.miterLimit);
    if (isMitered) return this.add(point, before, reach, 1);
    this.add(point, before, 0, 1);
    // By way of the corner, each line's rectangle stays whole however short it is.
    if (turn < 0) this.outline.push(point);
    else if (join === 'round') this.addArc(point, before, turn);
    this.add(point, after, 0, 1);
  }

  /** Clockwise from the left of a heading, without its ends. */
  private addArc(center: PointData, heading: PointData, angle: number): void {
    const steps = Math.ceil(angle / ARC_STEP);
    for (let step = 1; step < steps; step++) {
      this.add(center, heading, Math.sin((angle * step) / steps), Math.cos((angle * step) / steps));
    }
  }

  /** `ahead` and `left` are in radii. */
  private add(from: PointData, { x, y }: PointData, ahead: number, left: number): void {
    const { radius } = this;
    this.outline.push({ x: from.x + (x * ahead + y * left) * radius, y: from.y + (y * ahead - x * left) * radius });
  }
}

function headingOf(from: PointData, to: PointData): Heading {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length, length };
}
