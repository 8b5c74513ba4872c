import { Matrix } from 'pixi.js';
import { magnification } from '../common/box';
import type { Contour } from './Contour';

/** How far a cubic curve strays from a quarter of a circle of radius 1. That falls with the sixth power of the angle. */
const QUARTER_ERROR = 2.8e-4;
/** In units, which is a fiftieth of a pixel at 10,000%. */
const MAX_ERROR = 2e-4;
const [MIN_CURVES_PER_QUARTER, MAX_CURVES_PER_QUARTER] = [2, 16];

/**
 * Adds an arc of an ellipse, from where the contour ends.
 * @param ellipse From the unit circle to the contour's space.
 * @param end Exactly where the arc ends, if that is known.
 */
export function addArc(contour: Contour, ellipse: Matrix, start: number, sweep: number, end?: readonly number[]): void {
  const { a, b, c, d, tx, ty } = ellipse;
  const wanted = Math.ceil(((magnification(ellipse) * QUARTER_ERROR) / MAX_ERROR) ** (1 / 6));
  const perQuarter = Math.min(Math.max(wanted, MIN_CURVES_PER_QUARTER), MAX_CURVES_PER_QUARTER);
  const count = Math.ceil((Math.abs(sweep) / (Math.PI / 2)) * perQuarter - 1e-6);
  const handle = (4 / 3) * Math.tan(sweep / count / 4);
  contour.hasArcs = true;
  let cos = Math.cos(start);
  let sin = Math.sin(start);
  for (let step = 1; step <= count; step++) {
    const x1 = cos - handle * sin;
    const y1 = sin + handle * cos;
    cos = Math.cos(start + (sweep * step) / count);
    sin = Math.sin(start + (sweep * step) / count);
    const x2 = cos + handle * sin;
    const y2 = sin - handle * cos;
    const [x, y] = (step === count && end) || [a * cos + c * sin + tx, b * cos + d * sin + ty];
    contour.curveTo(a * x1 + c * y1 + tx, b * x1 + d * y1 + ty, a * x2 + c * y2 + tx, b * x2 + d * y2 + ty, x, y);
  }
}

/** Adds an arc from the seven numbers of SVG's `A` command. */
export function addSvgArc(contour: Contour, numbers: readonly number[]): void {
  const [radiusX, radiusY, degrees, isLarge, isClockwise, x, y] = numbers;
  if (x === contour.x && y === contour.y) return;
  const ellipse = new Matrix().scale(Math.abs(radiusX), Math.abs(radiusY)).rotate((degrees * Math.PI) / 180);
  // Half of the chord, where the ellipse is the unit circle.
  const half = ellipse.applyInverse({ x: (x - contour.x) / 2, y: (y - contour.y) / 2 });
  const length = Math.hypot(half.x, half.y);
  if (!(length > 0 && length < Infinity)) return contour.lineTo(x, y);
  // An ellipse that is too small for the chord grows until it fits.
  const growth = Math.max(length, 1);
  const sin = length / growth;
  const direction = isClockwise ? 1 : -1;
  const sweep = direction * 2 * (isLarge ? Math.PI - Math.asin(sin) : Math.asin(sin));
  if (Math.abs(sweep) < 1e-5) return contour.lineTo(x, y);
  const start = Math.atan2(half.y, half.x) - (direction * Math.PI) / 2 - sweep / 2;
  const first = ellipse.scale(growth, growth).apply({ x: Math.cos(start), y: Math.sin(start) });
  addArc(contour, ellipse.translate(contour.x - first.x, contour.y - first.y), start, sweep, [x, y]);
}
