import type { Path, PathPaint } from '@oriel/scene2d';
import { Color, FillGradient, GraphicsContext, toFillStyle } from 'pixi.js';
import { formatColor } from '../format/colors';
import type { ShapeNode } from '../format/schema';
import type { SceneGradient } from '../format/values';
import { buildPath, type PathNode } from './buildPath';
import { describeFill } from './describeDrawing';
import { setKey } from './draftKeys';
import type { Gradients } from './Gradients';
import { isOutline, lookOf } from './shapes';
import { requireValues, UnsavableEdit } from './UnsavableEdit';

const GEOMETRY_KEYS = ['points', 'width', 'height', 'radius', 'radiusX', 'radiusY'];

/** The shape that draws what a path does. What hasn't changed since it was built stays as it was `written`. */
export function describePath(path: Path, written: ShapeNode | undefined, gradients: Gradients): ShapeNode {
  const original = written && isOutline(written) ? lookOf(written) : undefined;
  const built = original && buildPath(original, gradients);
  const { d, fill, fillRule, stroke } = path;
  const node = { ...original } as PathNode;
  const needsPathKeys =
    (fill !== null && original?.type === 'line') || (fillRule !== built?.fillRule && original?.type !== 'polygon');
  if (d !== built?.d || needsPathKeys) {
    if (!d.trim()) throw new UnsavableEdit('a path with no data', 'Give it a "d", or remove it.');
    for (const key of GEOMETRY_KEYS) Reflect.deleteProperty(node, key);
    Object.assign(node, { type: 'path', d });
  }
  if (fillRule !== (node.fillRule ?? 'nonzero')) node.fillRule = fillRule;
  if (fill !== null || built?.fill) node.fill = fill === null ? undefined : describePaint(fill, gradients);
  if (!stroke) return built?.stroke ? { ...node, stroke: undefined } : node;

  requireValues(stroke, { scaling: 'world' }, "stroke's ");
  if (stroke.join === 'miter') requireValues(stroke, { miterLimit: 10 }, "stroke's ");
  if (stroke.color instanceof FillGradient) throw new UnsavableEdit('a stroke with a gradient', 'Give it one colour.');
  node.stroke = formatColor(new Color(stroke.color));
  if (stroke.width !== (node.strokeWidth ?? 1)) node.strokeWidth = stroke.width;
  if (stroke.cap !== (node.strokeCap ?? 'butt')) node.strokeCap = stroke.cap;
  if (stroke.join !== (node.strokeJoin ?? 'miter')) node.strokeJoin = stroke.join;
  setKey(node, 'strokeDash', [...stroke.dash], []);
  setKey(node, 'strokeDashOffset', stroke.dashOffset, 0);
  return node;
}

function describePaint(paint: PathPaint, gradients: Gradients): string | SceneGradient {
  if (!(paint instanceof FillGradient)) return formatColor(new Color(paint));
  return gradients.writtenAs(paint) ?? describeFill(toFillStyle(paint, GraphicsContext.defaultFillStyle));
}
