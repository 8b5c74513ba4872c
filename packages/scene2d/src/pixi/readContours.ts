import {
  Matrix,
  ShapePath,
  type Circle,
  type Ellipse,
  type GraphicsPath,
  type Polygon,
  type RoundedRectangle,
  type ShapePrimitive,
} from 'pixi.js';
import { addBox, boxOf, emptyBox, mapBox } from '../common/box';
import { addArc, addSvgArc } from '../paths/arcs';
import { Contour } from '../paths/Contour';

/** One of the shapes that Pixi makes of a path. */
export interface Part {
  contour: Contour;
  /** Null for one that was drawn with lines and curves. */
  primitive: { shape: ShapePrimitive; transform?: Matrix } | null;
}

const QUARTER = Math.PI / 2;
/** Clockwise from the bottom right. */
const CORNERS = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
];

/**
 * Runs a path's commands as Pixi does, but keeps its curves. Pixi's own class still turns stars, rounded polygons and the
 * like into the commands below.
 */
export class ContourReader extends ShapePath {
  /** One for each of Pixi's shapes, in the order that they were drawn. One with no size has no segments. */
  readonly parts: Part[] = [];
  /** Around all that Pixi counts as the path's bounds. */
  readonly box = emptyBox();
  /** Whether Pixi would take a shape that lies inside another for a hole. */
  findsHoles = false;
  private open: Contour | null = null;
  private lastPoint = { x: 0, y: 0 };

  constructor(path: GraphicsPath) {
    super(path);
    this.run(path);
    this.endPoly();
  }

  override moveTo(x: number, y: number): this {
    this.endPoly().open = new Contour(x, y);
    return this;
  }

  override lineTo(x: number, y: number): this {
    const contour = this.current();
    if (x !== contour.x || y !== contour.y) contour.lineTo(x, y);
    return this;
  }

  override bezierCurveTo(x1: number, y1: number, x2: number, y2: number, x: number, y: number): this {
    this.current().curveTo(x1, y1, x2, y2, x, y);
    return this;
  }

  override quadraticCurveTo(controlX: number, controlY: number, x: number, y: number): this {
    this.current().quadraticTo(controlX, controlY, x, y);
    return this;
  }

  override arc(x: number, y: number, radius: number, start: number, end: number, isBackwards: boolean): this {
    const gap = Math.abs(end - start);
    const sweep = ((isBackwards ? end > start : start > end) ? 2 * Math.PI - gap : gap) * (isBackwards ? -1 : 1);
    const startX = x + Math.cos(start) * radius;
    const startY = y + Math.sin(start) * radius;
    const contour = (this.open ??= new Contour(startX, startY));
    // A line that is only a rounding error long would have joins that point anywhere.
    if (Math.hypot(startX - contour.x, startY - contour.y) > Math.abs(radius) * 1e-9) contour.lineTo(startX, startY);
    // Further turns would only go over the first.
    const turns = Math.abs(sweep) > 4 * Math.PI ? (sweep % (2 * Math.PI)) + Math.sign(sweep) * 2 * Math.PI : sweep;
    addArc(contour, new Matrix(radius, 0, 0, radius, x, y), start, turns);
    return this;
  }

  override arcTo(x1: number, y1: number, x2: number, y2: number, radius: number): this {
    const { x, y } = this.current();
    const cross = (x1 - x) * (y2 - y1) - (y1 - y) * (x2 - x1);
    if (Math.abs(cross) < 1e-8 || radius === 0) return this.lineTo(x1, y1);
    const heading = Math.atan2(y1 - y, x1 - x);
    const turn = Math.atan2(cross, (x1 - x) * (x2 - x1) + (y1 - y) * (y2 - y1));
    const start = heading - Math.sign(turn) * QUARTER;
    const back = radius * Math.tan(Math.abs(turn) / 2);
    const centreX = x1 - Math.cos(heading) * back - Math.cos(start) * radius;
    const centreY = y1 - Math.sin(heading) * back - Math.sin(start) * radius;
    return this.arc(centreX, centreY, radius, start, start + turn, turn < 0);
  }

  override arcToSvg(...numbers: number[]): this {
    addSvgArc(this.current(), numbers);
    return this;
  }

  override addPath(path: GraphicsPath, transform?: Matrix): this {
    this.findsHoles ||= path.checkForHoles;
    this.endPoly().run(transform && !transform.isIdentity() ? path.clone(true).transform(transform) : path);
    return this;
  }

  override drawShape(shape: ShapePrimitive, transform?: Matrix): this {
    const isMoved = !!transform && !transform.isIdentity();
    const contour = outlineOf(shape);
    this.endPoly().parts.push({
      contour: isMoved ? contour.transformed(transform) : contour,
      primitive: { shape, transform },
    });
    const bounds = shape.type === 'polygon' ? contour.box : boxOf(shape.getBounds());
    addBox(this.box, isMoved ? mapBox(emptyBox(), bounds, transform) : bounds);
    return this;
  }

  override endPoly(isClosed = false): this {
    const { open } = this;
    this.open = null;
    if (!open?.kinds.length) return this;
    this.lastPoint = { x: open.x, y: open.y };
    this.parts.push({ contour: isClosed ? closed(open) : open, primitive: null });
    addBox(this.box, open.box);
    return this;
  }

  private run({ instructions }: GraphicsPath): void {
    for (const { action, data } of instructions) (this[action] as (...values: unknown[]) => void)(...data);
  }

  /** With no `moveTo` before it, Pixi goes on from the place of the last shape. */
  private current(): Contour {
    if (this.open) return this.open;
    const { shape, transform = Matrix.IDENTITY } = this.parts.at(-1)?.primitive ?? {};
    const { x, y } = shape ? transform.apply(shape) : this.lastPoint;
    return (this.open = new Contour(x, y));
  }
}

/** An arc that comes back to its start may miss it by a rounding error, and that is no line. */
function closed(contour: Contour): Contour {
  const { numbers, roughLength, x, y } = contour;
  if (Math.abs(x - numbers[0]) + Math.abs(y - numbers[1]) < roughLength * 1e-9)
    numbers.splice(-2, 2, numbers[0], numbers[1]);
  return contour.close();
}

function outlineOf(shape: ShapePrimitive): Contour {
  if (shape.type === 'polygon') {
    const { points, closePath = true } = shape as Polygon;
    const contour = new Contour(points[0], points[1]);
    for (let at = 2; at + 1 < points.length; at += 2) contour.lineTo(points[at], points[at + 1]);
    return closePath && points.length > 2 ? closed(contour) : contour;
  }
  const { x, y, width, height, radius = 0 } = shape as RoundedRectangle;
  if (shape.type === 'circle') return roundedOutline(x, y, 0, 0, (shape as Circle).radius, (shape as Circle).radius);
  if (shape.type === 'ellipse')
    return roundedOutline(x, y, 0, 0, (shape as Ellipse).halfWidth, (shape as Ellipse).halfHeight);
  const corner = Math.max(0, Math.min(radius, width / 2, height / 2));
  return roundedOutline(x + width / 2, y + height / 2, width / 2 - corner, height / 2 - corner, corner, corner);
}

/** Four quarters of an ellipse, whose centres lie `apartX` and `apartY` to each side of `x` and `y`. */
function roundedOutline(
  x: number,
  y: number,
  apartX: number,
  apartY: number,
  radiusX: number,
  radiusY: number,
): Contour {
  const contour = new Contour(x + apartX + radiusX, y + apartY);
  if (!(apartX + radiusX > 0 && apartY + radiusY > 0)) return contour;
  for (const [quarter, [signX, signY]] of CORNERS.entries()) {
    const centreX = x + signX * apartX;
    const centreY = y + signY * apartY;
    const onAxes = [
      [centreX + signX * radiusX, centreY],
      [centreX, centreY + signY * radiusY],
    ];
    const [start, end] = quarter % 2 ? onAxes.reverse() : onAxes;
    if (start[0] !== contour.x || start[1] !== contour.y) contour.lineTo(start[0], start[1]);
    if (radiusX > 0)
      addArc(contour, new Matrix(radiusX, 0, 0, radiusY, centreX, centreY), quarter * QUARTER, QUARTER, end);
  }
  return contour.close();
}
