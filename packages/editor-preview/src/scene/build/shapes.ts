import { Bounds, type GraphicsContext, type PointData } from 'pixi.js';
import { compactContext } from '../../pixi/compactContext';
import { isNone, parseSceneColor } from '../format/colors';
import type { SceneClip, ShapeNode } from '../format/schema';
import { flatten, type Polyline } from '../paths/flatten';
import { outlineStroke, type Pen } from '../paths/outlineStroke';
import { boundsOf, toNumbers, type Region } from '../paths/polygons';
import { readPathData } from '../paths/readPathData';
import { regionsOf, type WindingRule } from '../paths/regions';
import type { Gradients } from './Gradients';
import { PLACEMENT_DEFAULTS } from './placement';

/** One kind of geometry. It draws in the context's current fill style. */
interface Figure {
  bounds: Bounds;
  fill(context: GraphicsContext): void;
  stroke(context: GraphicsContext, pen: Pen, color: string): void;
}

export function drawShape(node: ShapeNode, context: GraphicsContext, gradients: Gradients): GraphicsContext {
  const figure = figureOf(node);
  const { stroke, strokeWidth: width = 1, strokeCap: cap = 'butt', strokeJoin: join = 'miter' } = node;
  const fill = node.type === 'line' ? undefined : node.fill;
  if (fill && !isNone(fill)) {
    if (typeof fill === 'string') context.setFillStyle(parseSceneColor(fill));
    else gradients.apply(context, fill, figure.bounds);
    figure.fill(context);
  }
  if (stroke && !isNone(stroke) && width > 0) figure.stroke(context, { width, cap, join, miterLimit: 10 }, stroke);
  return compactContext(context);
}

export const shapeOfClip = (clip: SceneClip): ShapeNode => ({ ...clip, fill: 'white' });

/** Whether a key of a shape decides what is drawn into its context. */
export const isLookKey = (key: string): boolean => !(key in PLACEMENT_DEFAULTS || key === 'name' || key === 'meta');

export const lookOf = (node: ShapeNode): ShapeNode =>
  Object.fromEntries(Object.entries(node).filter(([key]) => isLookKey(key))) as ShapeNode;

function figureOf(shape: ShapeNode): Figure {
  switch (shape.type) {
    case 'rect': {
      const { width, height } = shape;
      const radius = Math.min(shape.radius ?? 0, width / 2, height / 2);
      return primitive(new Bounds(0, 0, width, height), (context) =>
        radius ? context.roundRect(0, 0, width, height, radius) : context.rect(0, 0, width, height),
      );
    }
    case 'circle': {
      const { radius } = shape;
      return primitive(new Bounds(-radius, -radius, radius, radius), (context) => context.circle(0, 0, radius));
    }
    case 'ellipse': {
      const { radiusX: x, radiusY: y } = shape;
      return primitive(new Bounds(-x, -y, x, y), (context) => context.ellipse(0, 0, x, y));
    }
    case 'line':
    case 'polygon': {
      const points = shape.points.map(([x, y]) => ({ x, y }));
      const figure = primitive(boundsOf([points]), (context) =>
        context.poly(toNumbers(points), shape.type === 'polygon'),
      );
      if (shape.type === 'line') return figure;
      return { ...figure, fill: (context) => fillContours(context, [points], shape.fillRule) };
    }
    case 'path': {
      const parts = flatten(readPathData(shape.d));
      const contours = parts.map(({ points }) => points);
      return {
        bounds: boundsOf(contours),
        fill: (context) => fillContours(context, contours, shape.fillRule),
        stroke: (context, pen, color) => strokeParts(context, parts, pen, color),
      };
    }
  }
}

/** A figure that Pixi draws right by itself. */
function primitive(bounds: Bounds, trace: (context: GraphicsContext) => GraphicsContext): Figure {
  let isTraced = false;
  return {
    bounds,
    fill(context) {
      trace(context).fill();
      isTraced = true;
    },
    stroke(context, pen, color) {
      // Straight after a fill, Pixi strokes the same path, and keeps it once.
      if (!isTraced) trace(context);
      context.stroke({ ...pen, color: parseSceneColor(color), alignment: 0.5 });
    },
  };
}

function fillContours(context: GraphicsContext, contours: PointData[][], rule: WindingRule = 'nonzero'): void {
  const regions = regionsOf(contours, rule) ?? contours.map((points) => ({ outline: toNumbers(points), holes: [] }));
  fillRegions(context, regions);
}

function strokeParts(context: GraphicsContext, parts: Polyline[], pen: Pen, color: string): void {
  // Pixi's stroke is a fair stand-in, and takes linear time where triangulating a long, jagged outline takes seconds.
  const regions = regionsOf(outlineStroke(parts, pen), 'nonzero', { onlyIfQuick: true });
  if (regions) return fillRegions(context.setFillStyle(parseSceneColor(color)), regions);
  for (const { points, isClosed } of parts) if (points.length > 1) context.poly(toNumbers(points), isClosed);
  context.stroke({ ...pen, color: parseSceneColor(color), alignment: 0.5 });
}

function fillRegions(context: GraphicsContext, regions: Region[]): void {
  const solids = regions.filter(({ holes }) => holes.length === 0);
  for (const { outline } of solids) context.poly(outline, true);
  if (solids.length > 0) context.fill();
  // Pixi cuts holes only in the last polygon of a fill.
  for (const { outline, holes } of regions) {
    if (holes.length === 0) continue;
    context.poly(outline, true).fill();
    for (const hole of holes) context.poly(hole, true);
    context.cut();
  }
}
