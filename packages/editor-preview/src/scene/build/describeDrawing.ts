import {
  Color,
  FillGradient,
  shapeBuilders,
  transformVertices,
  type Circle,
  type ConvertedFillStyle,
  type ConvertedStrokeStyle,
  type Ellipse,
  type GraphicsInstructions,
  type Polygon,
  type RoundedRectangle,
  type ShapePrimitiveWithHoles,
} from 'pixi.js';
import { solidColorOf } from '../../pixi/fills';
import { formatColor } from '../format/colors';
import type { ShapeNode } from '../format/schema';
import type { SceneGradient } from '../format/values';
import { isSameValue } from './draftKeys';
import { requireValues, UnsavableEdit } from './UnsavableEdit';

type Stroke = Pick<ShapeNode, 'stroke' | 'strokeWidth' | 'strokeCap' | 'strokeJoin'>;
type Points = [x: number, y: number][];

/**
 * The shapes that draw what a program drew into a graphic, from back to front.
 * @param below Shapes that the instructions are drawn over.
 */
export function describeDrawing(
  instructions: readonly GraphicsInstructions[],
  below: readonly ShapeNode[] = [],
): ShapeNode[] {
  const shapes = [...below];
  for (const { action, data } of instructions) {
    if (action === 'texture') throw new UnsavableEdit('a texture that is drawn into it', 'Use a sprite.');
    if (action === 'cut') continue;
    const primitives = data.path.shapePath.shapePrimitives;
    for (const primitive of primitives) {
      // Pixi cuts holes in the last figure only.
      const holes = (primitive === primitives.at(-1) && data.hole?.shapePath.shapePrimitives) || primitive.holes;
      if (action === 'stroke' && data.hole)
        throw new UnsavableEdit('a stroke with a hole', 'Stroke each outline by itself.');
      const isStroke = action === 'stroke';
      const figure = !isStroke && holes?.length ? describeCut(primitive, holes) : describeFigure(primitive, isStroke);
      if (!figure) continue;
      if (!isStroke) {
        shapes.push({ ...figure, fill: describeFill(data.style) } as ShapeNode);
        continue;
      }
      const stroke = describeStroke(data.style as ConvertedStrokeStyle);
      const last = shapes.at(-1);
      const isOutlineOfLast = last && isSameValue({ ...last, fill: undefined }, figure);
      if (isOutlineOfLast) shapes[shapes.length - 1] = { ...last, ...stroke };
      else shapes.push({ ...figure, ...stroke });
    }
  }
  return shapes;
}

/** Undefined for a figure of no size, which Pixi leaves out. */
function describeFigure(primitive: ShapePrimitiveWithHoles, isStroke: boolean): ShapeNode | undefined {
  const points = pointsOf(primitive);
  const { shape, transform } = primitive;
  const isOpen = isStroke && ((shape as Polygon).closePath === false || points.length === 2);
  if (points.length < (isOpen ? 2 : 3)) return undefined;
  const { a = 1, b = 0, c = 0, d = 1, tx = 0, ty = 0 } = transform ?? {};
  if (shape.type !== 'polygon' && a === 1 && b === 0 && c === 0 && d === 1) {
    const [x, y] = [shape.x + tx, shape.y + ty];
    const position = x || y ? { x, y } : {};
    const { width, height, radius, halfWidth, halfHeight } = shape as RoundedRectangle & Circle & Ellipse;
    if (shape.type === 'rectangle') return { type: 'rect', ...position, width, height };
    if (shape.type === 'roundedRectangle') return { type: 'rect', ...position, width, height, radius };
    if (shape.type === 'circle') return { type: 'circle', ...position, radius };
    if (shape.type === 'ellipse') return { type: 'ellipse', ...position, radiusX: halfWidth, radiusY: halfHeight };
  }
  return { type: isOpen ? 'line' : 'polygon', points };
}

function describeCut(outline: ShapePrimitiveWithHoles, holes: ShapePrimitiveWithHoles[]): ShapeNode | undefined {
  // Pixi doesn't transform a hole.
  const contours = [pointsOf(outline), ...holes.map(({ shape }) => pointsOf({ shape }))];
  if (contours[0].length === 0) return undefined;
  const parts = contours.filter((points) => points.length > 0).map((points) => `M${points.join(' ')}Z`);
  return { type: 'path', d: parts.join(' '), fillRule: 'evenodd' };
}

function pointsOf({ shape, transform }: ShapePrimitiveWithHoles): Points {
  const numbers: number[] = [];
  if (!shapeBuilders[shape.type].build(shape, numbers)) return [];
  if (transform) transformVertices(numbers, transform);
  return Array.from({ length: numbers.length / 2 }, (_, index) => [numbers[2 * index], numbers[2 * index + 1]]);
}

function describeStroke(style: ConvertedStrokeStyle): Stroke {
  requireValues(style, { alignment: 0.5, pixelLine: false }, "stroke's ");
  const { width, cap, join } = style;
  if (join === 'miter') requireValues(style, { miterLimit: 10 }, "stroke's ");
  const color = solidColorOf(style);
  if (!color) throw new UnsavableEdit('a stroke with a gradient or a texture', 'Give it one colour.');
  return {
    stroke: formatColor(color),
    ...(width !== 1 && { strokeWidth: width }),
    ...(cap !== 'butt' && { strokeCap: cap }),
    ...(join !== 'miter' && { strokeJoin: join }),
  };
}

export function describeFill(style: ConvertedFillStyle): string | SceneGradient {
  const color = solidColorOf(style);
  if (color) return formatColor(color);
  const { fill, alpha } = style;
  if (!(fill instanceof FillGradient)) throw new UnsavableEdit('a fill with a texture', 'Use a sprite.');
  const gradient = alpha === 1 && style.color === 0xffffff ? describeGradient(fill) : undefined;
  if (gradient) return gradient;
  throw new UnsavableEdit('this kind of gradient', 'Give the gradient in the document, and build the scene again.');
}

/** Undefined where Pixi lays the gradient over a shape in another way than a scene file does. */
function describeGradient(fill: FillGradient): SceneGradient | undefined {
  if (fill.textureSpace !== 'local' || fill.texture?.source.addressMode !== 'clamp-to-edge') return undefined;
  const colors = fill.colorStops.map(({ color }) => new Color(color));
  const stops = fill.colorStops.map(({ offset }, index) => ({ offset, color: formatColor(colors[index]) }));
  if (stops.length < 2) return undefined;
  if (fill.type === 'linear') {
    const { start, end } = fill;
    // Pixi mirrors a rising diagonal.
    if ((end.x - start.x) * (end.y - start.y) < 0) return undefined;
    return { type: 'linear', from: [start.x, start.y], to: [end.x, end.y], stops };
  }
  const { center, outerCenter, innerRadius, outerRadius, scale } = fill;
  const isCentred = [center.x, center.y, outerCenter.x, outerCenter.y, outerRadius].every((value) => value === 0.5);
  // Pixi paints the last colour under the others.
  const isOpaque = colors.every(({ alpha }) => alpha === 1);
  return isCentred && isOpaque && innerRadius === 0 && scale === 1 ? { type: 'radial', stops } : undefined;
}
