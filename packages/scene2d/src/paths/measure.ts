import { Matrix, type PointData } from 'pixi.js';
import { addBox, emptyBox, EVERYWHERE, magnification, padBox, shiftBox, type Box } from '../common/box';
import { addPoint } from './Contour';
import type { Drawing } from './Drawing';
import { polygonsOf, transformPoints, withoutDashes } from './Figure';
import { polygonsHold } from './polygonsTouch';

/** A drawing is measured as if it were this many pixels long, which is right to a hundred-thousandth of its size. */
const FINE_SIZE = 8192;
/** A stroke that has its width in the view's units is tested at this many times the size of the view. */
const FINE_ZOOM = 64;

function fineScaleOf({ box }: Drawing): number {
  const scale = FINE_SIZE / Math.max(box.maxX - box.minX, box.maxY - box.minY);
  return scale > 0 && scale < Infinity ? 2 ** Math.ceil(Math.log2(scale)) : 1;
}

/** Widens `out` around a drawing's ink after a transform. Dashes count as a solid line, and a screen's strokes as thin. */
export function addInk(drawing: Drawing, transform: Matrix, out: Box): Box {
  const scale = fineScaleOf(drawing);
  const sight = { toPixels: new Matrix(scale, 0, 0, scale), viewScale: 1 };
  const back = new Matrix(1 / scale, 0, 0, 1 / scale).prepend(transform);
  for (const figure of drawing.figures) {
    const pen = figure.pen?.scaling === 'world' ? { ...figure.pen, dash: [] } : null;
    const box = emptyBox();
    for (const polygon of polygonsOf({ ...figure, pen }, sight, EVERYWHERE)) {
      transformPoints(polygon, back);
      for (let at = 0; at < polygon.length; at += 2) addPoint(box, polygon[at], polygon[at + 1]);
    }
    addBox(out, box);
  }
  return out;
}

/** Whether a point of its space is in a drawing's ink. The gaps between dashes count. */
export function hasInkAt(drawing: Drawing, point: PointData, toView: Matrix): boolean {
  const zoom = drawing.pad > 0 ? FINE_ZOOM : fineScaleOf(drawing);
  const { a, b, c, d } = drawing.pad > 0 ? toView : Matrix.IDENTITY;
  const toPixels = new Matrix(a, b, c, d).scale(zoom, zoom);
  if (!(magnification(toPixels) > 0)) return false;
  const inPixels = toPixels.apply(point);
  const area = padBox(shiftBox({ minX: 0, minY: 0, maxX: 0, maxY: 0 }, inPixels), 1);
  return drawing.figures.some((figure) =>
    polygonsHold(polygonsOf(withoutDashes(figure), { toPixels, viewScale: zoom }, area), figure.rule, inPixels),
  );
}
