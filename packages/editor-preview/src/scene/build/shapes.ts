import { Bounds, type GraphicsContext } from 'pixi.js';
import { compactContext } from '../../pixi/compactContext';
import { isNone, parseSceneColor } from '../format/colors';
import type { SceneClip, ShapeNode } from '../format/schema';
import { EFFECT_KEYS } from '../format/versions';
import type { Gradients } from './Gradients';
import { PLACEMENT_DEFAULTS } from './placement';

/** Whether a shape is built as a `Path`, since it has a fill rule or dashes. Any other is a `Graphics`. */
export const isOutline = (node: ShapeNode): boolean =>
  node.type === 'path' || node.type === 'polygon' || node.strokeDash !== undefined;

type PrimitiveNode = Exclude<ShapeNode, { type: 'path' | 'polygon' }>;

interface Figure {
  /** What a gradient is laid over. */
  bounds: Bounds;
  trace(context: GraphicsContext): void;
}

/** For a shape that is no outline. */
export function drawShape(node: ShapeNode, context: GraphicsContext, gradients: Gradients): GraphicsContext {
  const { bounds, trace } = figureOf(node as PrimitiveNode);
  const { stroke, strokeWidth: width = 1, strokeCap: cap = 'butt', strokeJoin: join = 'miter' } = node;
  const fill = node.type === 'line' ? undefined : node.fill;
  trace(context);
  if (fill && !isNone(fill)) {
    if (typeof fill === 'string') context.setFillStyle(parseSceneColor(fill));
    else gradients.apply(context, fill, bounds);
    context.fill();
  }
  // Straight after a fill, Pixi strokes the same path, and keeps it once.
  if (stroke && !isNone(stroke) && width > 0)
    context.stroke({ width, cap, join, miterLimit: 10, color: parseSceneColor(stroke), alignment: 0.5 });
  return compactContext(context);
}

export const shapeOfClip = (clip: SceneClip): ShapeNode => ({ ...clip, fill: 'white' });

const OTHER_KEYS = ['name', 'meta', ...EFFECT_KEYS];

/** Whether a key of a shape decides what is drawn into its context. */
export const isLookKey = (key: string): boolean => !(key in PLACEMENT_DEFAULTS || OTHER_KEYS.includes(key));

export const lookOf = (node: ShapeNode): ShapeNode =>
  Object.fromEntries(Object.entries(node).filter(([key]) => isLookKey(key))) as ShapeNode;

function figureOf(shape: PrimitiveNode): Figure {
  switch (shape.type) {
    case 'rect': {
      const { width, height } = shape;
      const radius = Math.min(shape.radius ?? 0, width / 2, height / 2);
      return {
        bounds: new Bounds(0, 0, width, height),
        trace: (context) =>
          radius ? context.roundRect(0, 0, width, height, radius) : context.rect(0, 0, width, height),
      };
    }
    case 'circle': {
      const { radius } = shape;
      return { bounds: new Bounds(-radius, -radius, radius, radius), trace: (context) => context.circle(0, 0, radius) };
    }
    case 'ellipse': {
      const { radiusX: x, radiusY: y } = shape;
      return { bounds: new Bounds(-x, -y, x, y), trace: (context) => context.ellipse(0, 0, x, y) };
    }
    case 'line': {
      const numbers = shape.points.flat();
      return { bounds: new Bounds(), trace: (context) => context.poly(numbers, false) };
    }
  }
}
