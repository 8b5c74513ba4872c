import {
  Circle,
  generateTextureMatrix,
  Matrix,
  Rectangle,
  Texture,
  type ConvertedFillStyle,
  type ConvertedStrokeStyle,
  type Ellipse,
  type FillGradient,
  type Graphics,
  type GraphicsPath,
  type Polygon,
  type RoundedRectangle,
} from 'pixi.js';
import { isSimilarity } from '../common/box';
import type { Paint, Shape } from '../primitives/box';
import { readGradient, type Gradient } from '../primitives/gradient';

type Primitive = GraphicsPath['shapePath']['shapePrimitives'][number];

/** The blend modes under which a pixel that a shape doesn't cover is left as it is. */
const BLENDS_BY_COVERAGE = /^(?!none|min|max|.*-npm)/;

/** What a graphic draws, in order. Null if there is anything else in it, such as a curve, a hole or an image. */
export function shapesOf(node: Graphics): Shape[] | null {
  const { context, groupBlendMode } = node;
  const isNormal = groupBlendMode === 'normal';
  if (context.customShader || node.roundPixels || !(isNormal || BLENDS_BY_COVERAGE.test(groupBlendMode))) return null;
  const shapes: Shape[] = [];
  let filledPath: GraphicsPath | null = null;
  for (const { action, data } of context.instructions) {
    if (action === 'texture' || data.hole) return null;
    const { path, style } = data;
    const hasGradient = style.texture !== Texture.WHITE;
    if (hasGradient && !isGradient(style)) return null;
    const primitives = primitivesOf(path);
    const count = shapes.length;
    for (const primitive of primitives) {
      const shape = toShape(primitive, style, action === 'stroke' ? (style as ConvertedStrokeStyle) : null);
      if (shape === null || (shape && !isFinite(shape.halfWidth + shape.halfHeight + shape.radius))) return null;
      if (!shape) continue;
      if (hasGradient && !(shape.gradient = gradientOf(shape, primitive, style))) return null;
      shapes.push(shape);
    }
    const isLone = primitives.length === 1 && shapes.length > count;
    // A stroke takes its fill into one quad, unless the two would then be blended as one, or a seam could show.
    if (isLone && action === 'stroke' && path === filledPath && isNormal) {
      const { fill, isTile, gradient } = shapes[count - 1];
      if (!isTile && !(gradient && hasGradient)) {
        const stroked = (shapes[count - 1] = shapes.pop()!);
        stroked.fill = fill;
        stroked.gradient ??= gradient;
      }
    }
    filledPath = isLone && action === 'fill' ? path : null;
  }
  // An array that was pushed to keeps room for 17.
  return shapes.slice();
}

/** Most paths are one figure, which takes less to read than to have Pixi build. */
function primitivesOf(path: GraphicsPath): Primitive[] {
  const { instructions } = path;
  const [first, last = first] = instructions;
  if (last && instructions.length <= 2 && (first === last || first.action === 'moveTo')) {
    const { action, data } = last;
    if (action === 'rect') return [{ shape: new Rectangle(data[0], data[1], data[2], data[3]), transform: data[4] }];
    if (action === 'circle') return [{ shape: new Circle(data[0], data[1], data[2]), transform: data[3] }];
  }
  return path.shapePath.shapePrimitives;
}

/** Not by `instanceof`, which would put gradients in the bundle of a program that has none. */
const isGradient = ({ fill, texture }: ConvertedFillStyle): boolean =>
  !!fill && 'colorStops' in fill && fill.texture === texture;

function gradientOf(shape: Shape, primitive: Primitive, style: ConvertedFillStyle): Gradient | null {
  const toTexture = generateTextureMatrix(new Matrix(), style, primitive.shape, primitive.transform);
  return readGradient(style.fill as FillGradient, toTexture.append(shape.transform), !shape.fill);
}

/** Undefined for what draws nothing, and null for what is no such shape. */
function toShape(primitive: Primitive, paint: Paint, stroke: ConvertedStrokeStyle | null): Shape | null | undefined {
  const { shape: given, transform = Matrix.IDENTITY, holes } = primitive;
  const { a, b, c, d } = transform;
  // Pixi transforms a path's points, but not the width of its stroke.
  if (holes || (stroke && (stroke.pixelLine || !(stroke.width > 0) || !isSimilarity(transform)))) return null;
  const strokeWidth = stroke ? stroke.width / Math.sqrt(Math.abs(a * d - b * c)) : 0;
  if (given.type === 'polygon') {
    const { points, closePath } = given as Polygon;
    if (points.length !== 4) return null;
    if (!stroke) return undefined;
    return closePath || stroke.alignment !== 0.5 ? null : toLine(points, transform, stroke, strokeWidth);
  }

  let { x, y } = given;
  let halfWidth: number, halfHeight: number, radius: number;
  if (given.type === 'circle') halfWidth = halfHeight = radius = (given as Circle).radius;
  else if (given.type === 'ellipse') {
    ({ halfWidth, halfHeight } = given as Ellipse);
    radius = Math.min(halfWidth, halfHeight);
  } else if (given.type === 'rectangle' || given.type === 'roundedRectangle') {
    const { width, height, radius: wanted = 0 } = given as RoundedRectangle;
    x += halfWidth = width / 2;
    y += halfHeight = height / 2;
    radius = Math.max(0, Math.min(wanted, halfWidth, halfHeight));
  } else return null;
  if (!(halfWidth > 0 && halfHeight > 0)) return stroke && given.type === 'roundedRectangle' ? null : undefined;

  const outset = stroke ? strokeWidth * (1 - stroke.alignment) : 0;
  const isMitred = radius === 0 && stroke?.join !== 'round';
  if (stroke && isMitred && (stroke.join === 'bevel' || stroke.miterLimit < 1.5)) return null;
  if (outset < 0 || outset > strokeWidth) return null;
  return {
    transform: new Matrix(a, b, c, d, a * x + c * y + transform.tx, b * x + d * y + transform.ty),
    halfWidth: halfWidth + outset,
    halfHeight: halfHeight + outset,
    radius: isMitred ? 0 : radius + outset,
    isEllipse: given.type === 'ellipse' && halfWidth !== halfHeight,
    isTile: !stroke && radius === 0,
    fill: stroke ? null : paint,
    stroke,
    strokeWidth,
    outset,
    gradient: null,
  };
}

function toLine(points: number[], transform: Matrix, stroke: ConvertedStrokeStyle, width: number): Shape | null {
  const [x0, y0, x1, y1] = points;
  const length = Math.hypot(x1 - x0, y1 - y0);
  if (!(length > 0)) return null;
  const [cos, sin] = [(x1 - x0) / length, (y1 - y0) / length];
  return {
    transform: new Matrix(cos, sin, -sin, cos, (x0 + x1) / 2, (y0 + y1) / 2).prepend(transform),
    halfWidth: (length + (stroke.cap === 'butt' ? 0 : width)) / 2,
    halfHeight: width / 2,
    radius: stroke.cap === 'round' ? width / 2 : 0,
    isEllipse: false,
    isTile: false,
    fill: stroke,
    stroke: null,
    strokeWidth: 0,
    outset: 0,
    gradient: null,
  };
}
