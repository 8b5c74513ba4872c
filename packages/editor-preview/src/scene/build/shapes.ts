import { Bounds, type GraphicsContext } from 'pixi.js';
import { compactContext } from '../../pixi/compactContext';
import { isNone, parseSceneColor } from '../format/colors';
import type { SceneClip, ShapeNode } from '../format/schema';
import type { Gradients } from './Gradients';
import { PLACEMENT_DEFAULTS } from './placement';

/** A shape that can cross itself, and so has a fill rule. It is built as a `Path`, and any other as a `Graphics`. */
export type OutlineNode = Extract<ShapeNode, { type: 'path' | 'polygon' }>;
export type PrimitiveNode = Exclude<ShapeNode, OutlineNode>;

export const isOutline = (node: ShapeNode): node is OutlineNode => node.type === 'path' || node.type === 'polygon';

interface Figure {
  /** What a gradient is laid over. */
  bounds: Bounds;
  trace(context: GraphicsContext): void;
}

export function drawShape(node: PrimitiveNode, context: GraphicsContext, gradients: Gradients): GraphicsContext {
  const { bounds, trace } = figureOf(node);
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

/** Whether a key of a shape decides what is drawn into its context. */
export const isLookKey = (key: string): boolean => !(key in PLACEMENT_DEFAULTS || key === 'name' || key === 'meta');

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
