import { Circle, Matrix, Rectangle, Texture } from 'pixi.js';
import type { ConvertedStrokeStyle, Ellipse, Graphics, GraphicsPath, Polygon, RoundedRectangle } from 'pixi.js';

/** A rounded rectangle or an ellipse, filled, stroked or both. Circles, rectangles and lines are rounded rectangles. */
export interface Shape {
  /** From its own space, whose origin is its centre, to the node's. */
  transform: Matrix;
  /** These three are of its outline, stroke included. */
  halfWidth: number;
  halfHeight: number;
  radius: number;
  isEllipse: boolean;
  /** Whether it is a fill with square corners, which may share its edges with others. */
  isTile: boolean;
  fill: Paint | null;
  stroke: Paint | null;
  strokeWidth: number;
  /** How much of the stroke lies outside the fill. */
  outset: number;
}

export interface Paint {
  color: number;
  alpha: number;
}

type Primitive = GraphicsPath['shapePath']['shapePrimitives'][number];

/** The blend modes under which a pixel that a shape doesn't cover is left as it is. */
const BLENDS_BY_COVERAGE = /^(?!none|min|max|.*-npm)/;

/** What a graphic draws, in order. Null if there is anything else in it, such as a curve, a hole or a texture. */
export function shapesOf(node: Graphics, primitivesOf = buildPrimitives): Shape[] | null {
  const { context, groupBlendMode } = node;
  const isNormal = groupBlendMode === 'normal';
  if (context.customShader || node.roundPixels || !(isNormal || BLENDS_BY_COVERAGE.test(groupBlendMode))) return null;
  const shapes: Shape[] = [];
  let filledPath: GraphicsPath | null = null;
  for (const { action, data } of context.instructions) {
    if (action === 'texture' || data.hole || data.style.texture !== Texture.WHITE) return null;
    const { path, style } = data;
    const primitives = primitivesOf(path);
    const count = shapes.length;
    for (const primitive of primitives) {
      const shape = toShape(primitive, style, action === 'stroke' ? (style as ConvertedStrokeStyle) : null);
      if (shape === null || (shape && !isFinite(shape.halfWidth + shape.halfHeight + shape.radius))) return null;
      if (shape) shapes.push(shape);
    }
    const isLone = primitives.length === 1 && shapes.length > count;
    // A stroke takes its fill into one quad, unless the two would then be blended as one, or a seam could show.
    if (isLone && action === 'stroke' && path === filledPath && isNormal) {
      const { fill, isTile } = shapes[count - 1];
      if (!isTile) (shapes[count - 1] = shapes.pop()!).fill = fill;
    }
    filledPath = isLone && action === 'fill' ? path : null;
  }
  // An array that was pushed to keeps room for 17.
  return shapes.slice();
}

const buildPrimitives = (path: GraphicsPath): Primitive[] => path.shapePath.shapePrimitives;

/** For a graphic whose bounds nobody asks for. Most paths are one figure, which takes less to read than to build. */
export function readPrimitives(path: GraphicsPath): Primitive[] {
  const { instructions } = path;
  const [first, last = first] = instructions;
  if (last && instructions.length <= 2 && (first === last || first.action === 'moveTo')) {
    const { action, data } = last;
    if (action === 'rect') return [{ shape: new Rectangle(data[0], data[1], data[2], data[3]), transform: data[4] }];
    if (action === 'circle') return [{ shape: new Circle(data[0], data[1], data[2]), transform: data[3] }];
  }
  return buildPrimitives(path);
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
  };
}

/** Whether a transform keeps circles round. */
export function isSimilarity({ a, b, c, d }: Matrix): boolean {
  const scale = a * a + b * b;
  return Math.abs(scale - c * c - d * d) + Math.abs(a * c + b * d) < scale * 1e-6;
}
