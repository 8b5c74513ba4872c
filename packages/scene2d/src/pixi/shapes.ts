import {
  Circle,
  generateTextureMatrix,
  Matrix,
  Rectangle,
  type BLEND_MODES,
  type ConvertedFillStyle,
  type ConvertedStrokeStyle,
  type Ellipse,
  type Graphics,
  type GraphicsPath,
  type Polygon,
  type RoundedRectangle,
  type TextureInstruction,
} from 'pixi.js';
import { emptyBox, isSimilarity, mapBox, overlaps, padBox } from '../common/box';
import type { Paint, Shape } from '../primitives/box';
import { frameTransformOf, hasPattern, patternOf, texturePattern } from '../primitives/pattern';

type Primitive = GraphicsPath['shapePath']['shapePrimitives'][number];

/** The blend modes under which a pixel that a shape doesn't cover is left as it is. */
const BLENDS_BY_COVERAGE = /^(?!none|min|max|.*-npm)/;

export const blendsByCoverage = (mode: BLEND_MODES): boolean => mode === 'normal' || BLENDS_BY_COVERAGE.test(mode);

/** Whether a graphic can have its edges from coverage. Any other is always Pixi's triangles. */
export const canBeSmooth = (node: Graphics): boolean =>
  !node.context.customShader && !node.roundPixels && blendsByCoverage(node.groupBlendMode);

/** The boxes that a graphic draws, in order. Null if there is anything else in it, such as a curve or a hole. */
export function shapesOf(node: Graphics): Shape[] | null {
  if (!canBeSmooth(node)) return null;
  const shapes: Shape[] = [];
  let filledPath: GraphicsPath | null = null;
  for (const { action, data } of node.context.instructions) {
    const count = shapes.length;
    if (action === 'texture') {
      const shape = imageShape(data);
      if (shape) shapes.push(shape);
      filledPath = null;
      continue;
    }
    const { path, style, hole } = data;
    const primitives = hole ? null : primitivesOf(path);
    if (!primitives) return null;
    for (const primitive of primitives) {
      const shape = toShape(primitive, style, action === 'stroke' ? (style as ConvertedStrokeStyle) : null);
      if (shape === null || (shape && shapes.length > 0 && isOneWith(shapes.at(-1)!, shape, shapes.length > count)))
        return null;
      if (shape) shapes.push(shape);
    }
    const isLone = primitives.length === 1 && shapes.length > count;
    // A stroke takes its fill into one quad, unless the two would then be blended as one.
    if (isLone && action === 'stroke' && path === filledPath && node.groupBlendMode === 'normal') {
      const { fill, isTile, pattern } = shapes[count - 1];
      const stroked = shapes[count];
      // A tile keeps its own edges, unless they would show past a stroke that lies just inside them.
      const hidesEdges =
        stroked.outset === 0 && stroked.radius === 0 && fill!.alpha === 1 && style.alpha === 1 && !stroked.pattern;
      if ((!isTile || hidesEdges) && !(pattern && stroked.pattern))
        shapes[count - 1] = Object.assign(shapes.pop()!, { fill, isTile, pattern: pattern ?? stroked.pattern });
    }
    filledPath = isLone && action === 'fill' ? path : null;
  }
  // An array that was pushed to keeps room for 17.
  return shapes.slice();
}

/**
 * Whether two shapes have to be drawn as one path: they touch, and have a seam between them at some zoom, or they would
 * be darker where they overlap.
 */
function isOneWith(last: Shape, shape: Shape, isOfSamePath: boolean): boolean {
  const paint = shape.fill ?? shape.stroke!;
  const other = last.fill ?? last.stroke!;
  if (isOfSamePath && paint.alpha < 1 && !shape.isTile) return true;
  const isSameFill = !shape.stroke && !last.stroke && paint.color === other.color && paint.alpha === other.alpha;
  if (!isSameFill || shape.pattern || last.pattern || !(isOfSamePath || paint.alpha === 1)) return false;
  const [near, far] = [last, shape].map(({ halfWidth: x, halfHeight: y, transform }) =>
    mapBox(emptyBox(), { minX: -x, minY: -y, maxX: x, maxY: y }, transform),
  );
  return (last.isTile || shape.isTile) && overlaps(padBox(near, 1e-6), far);
}

/** The commands of which Pixi may make a box or a straight line. */
const BOX_COMMANDS = ['moveTo', 'lineTo', 'rect', 'roundRect', 'circle', 'ellipse', 'poly', 'closePath'];

const mayBeBoxes = ({ instructions }: GraphicsPath): boolean =>
  instructions.every(({ action, data }) =>
    action === 'addPath' ? mayBeBoxes(data[0]) : BOX_COMMANDS.includes(action),
  );

/** Most paths are one figure, which takes less to read than to have Pixi build. */
function primitivesOf(path: GraphicsPath): Primitive[] | null {
  const { instructions } = path;
  const [first, last = first] = instructions;
  if (last && instructions.length <= 2 && (first === last || first.action === 'moveTo')) {
    const { action, data } = last;
    if (action === 'rect') return [{ shape: new Rectangle(data[0], data[1], data[2], data[3]), transform: data[4] }];
    if (action === 'circle') return [{ shape: new Circle(data[0], data[1], data[2]), transform: data[3] }];
  }
  return mayBeBoxes(path) ? path.shapePath.shapePrimitives : null;
}

type DrawnImage = TextureInstruction['data'];

/** From the node's space to the coordinates of the texture that `Graphics.texture` draws. */
export function toTextureOfImage({ image, dx, dy, dw, dh, transform }: DrawnImage): Matrix {
  return transform
    .clone()
    .invert()
    .translate(-dx, -dy)
    .scale(1 / dw, 1 / dh)
    .prepend(frameTransformOf(image));
}

export function imageShape(data: DrawnImage): Shape | null {
  const { image, dx, dy, dw, dh, transform, style: color, alpha } = data;
  const shape = toPlainShape({ shape: new Rectangle(dx, dy, dw, dh), transform }, { color, alpha }, null);
  if (!shape) return null;
  shape.pattern = texturePattern(image, toTextureOfImage(data).append(shape.transform));
  return shape;
}

/** Undefined for what draws nothing, and null for what is no box. */
export function toShape(
  primitive: Primitive,
  style: ConvertedFillStyle,
  stroke: ConvertedStrokeStyle | null,
): Shape | null | undefined {
  const shape = toPlainShape(primitive, style, stroke);
  if (shape && !isFinite(shape.halfWidth + shape.halfHeight + shape.radius)) return null;
  if (!shape || !hasPattern(style)) return shape;
  const toTexture = generateTextureMatrix(new Matrix(), style, primitive.shape, primitive.transform);
  shape.pattern = patternOf(style, toTexture.append(shape.transform));
  shape.isPatternOfStroke = !shape.fill;
  return shape;
}

function toPlainShape(
  primitive: Primitive,
  paint: Paint,
  stroke: ConvertedStrokeStyle | null,
): Shape | null | undefined {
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
    pattern: null,
    isPatternOfStroke: false,
  };
}

function toLine(points: number[], transform: Matrix, stroke: ConvertedStrokeStyle, width: number): Shape | null {
  const [x0, y0, x1, y1] = points;
  const length = Math.hypot(x1 - x0, y1 - y0);
  if (!(length > 0)) return null;
  const cos = (x1 - x0) / length;
  const sin = (y1 - y0) / length;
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
    pattern: null,
    isPatternOfStroke: false,
  };
}
