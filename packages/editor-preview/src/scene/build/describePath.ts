import type { Path, PathPaint } from '@oriel/scene2d';
import { Color, FillGradient, GraphicsContext, toFillStyle } from 'pixi.js';
import { formatColor } from '../format/colors';
import type { ShapeNode } from '../format/schema';
import type { SceneGradient } from '../format/values';
import { buildPath } from './buildPath';
import { describeFill } from './describeDrawing';
import type { Gradients } from './Gradients';
import { isOutline, lookOf, type OutlineNode } from './shapes';
import { requireValues, UnsavableEdit } from './UnsavableEdit';

/** The shape that draws what a path does. What hasn't changed since it was built stays as it was `written`. */
export function describePath(path: Path, written: ShapeNode | undefined, gradients: Gradients): ShapeNode {
  const original = written && isOutline(written) ? (lookOf(written) as OutlineNode) : undefined;
  const built = original && buildPath(original, gradients);
  const { d, fill, fillRule, stroke } = path;
  const node = { ...original } as OutlineNode;
  if (d !== built?.d) {
    if (!d.trim()) throw new UnsavableEdit('a path with no data', 'Give it a "d", or remove it.');
    Reflect.deleteProperty(node, 'points');
    Object.assign(node, { type: 'path', d });
  }
  if (fillRule !== (node.fillRule ?? 'nonzero')) node.fillRule = fillRule;
  if (fill !== null || built?.fill) node.fill = fill === null ? undefined : describePaint(fill, gradients);
  if (!stroke) return built?.stroke ? { ...node, stroke: undefined } : node;

  requireValues({ ...stroke, dashes: stroke.dash.length }, { dashes: 0, scaling: 'world' }, "stroke's ");
  if (stroke.join === 'miter') requireValues(stroke, { miterLimit: 10 }, "stroke's ");
  if (stroke.color instanceof FillGradient) throw new UnsavableEdit('a stroke with a gradient', 'Give it one colour.');
  node.stroke = formatColor(new Color(stroke.color));
  if (stroke.width !== (node.strokeWidth ?? 1)) node.strokeWidth = stroke.width;
  if (stroke.cap !== (node.strokeCap ?? 'butt')) node.strokeCap = stroke.cap;
  if (stroke.join !== (node.strokeJoin ?? 'miter')) node.strokeJoin = stroke.join;
  return node;
}

function describePaint(paint: PathPaint, gradients: Gradients): string | SceneGradient {
  if (!(paint instanceof FillGradient)) return formatColor(new Color(paint));
  return gradients.writtenAs(paint) ?? describeFill(toFillStyle(paint, GraphicsContext.defaultFillStyle));
}
