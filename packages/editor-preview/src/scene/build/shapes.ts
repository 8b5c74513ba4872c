import { FillGradient, GraphicsContext, GraphicsPath, type PointData } from 'pixi.js';
import type { SceneClip, ShapeNode } from '../format/schema';
import type { SceneGradient } from '../format/values';
import type { SceneAssets } from './SceneAssets';

const toPoint = ([x, y]: readonly [number, number]): PointData => ({ x, y });

export function drawShape(node: ShapeNode, assets: SceneAssets): GraphicsContext {
  const context = trace(node, assets);
  const { stroke, strokeWidth: width = 1, strokeCap: cap = 'butt', strokeJoin: join = 'miter' } = node;
  const fill = node.type === 'line' ? undefined : node.fill;
  if (fill) context.fill(typeof fill === 'string' ? fill : assets.own(createGradient(fill)));
  if (stroke && width > 0) context.stroke({ color: stroke, width, cap, join, alignment: 0.5, miterLimit: 10 });
  return context;
}

export const drawClip = (clip: SceneClip, assets: SceneAssets): GraphicsContext => trace(clip, assets).fill('white');

function trace(shape: ShapeNode | SceneClip, assets: SceneAssets): GraphicsContext {
  const context = assets.own(new GraphicsContext());
  switch (shape.type) {
    case 'rect': {
      const { width, height, radius } = shape;
      if (!radius) return context.rect(0, 0, width, height);
      return context.roundRect(0, 0, width, height, Math.min(radius, width / 2, height / 2));
    }
    case 'circle':
      return context.circle(0, 0, shape.radius);
    case 'ellipse':
      return context.ellipse(0, 0, shape.radiusX, shape.radiusY);
    case 'polygon':
    case 'line':
      return context.poly(shape.points.flat(), shape.type === 'polygon');
    case 'path':
      return context.path(new GraphicsPath(shape.d));
  }
}

function createGradient(gradient: SceneGradient): FillGradient {
  const colorStops = gradient.stops.map((stop) => ({ ...stop }));
  if (gradient.type === 'radial') return new FillGradient({ type: 'radial', colorStops, textureSpace: 'local' });
  const { from = [0, 0], to = [0, 1] } = gradient;
  return new FillGradient({
    type: 'linear',
    start: toPoint(from),
    end: toPoint(to),
    colorStops,
    textureSpace: 'local',
  });
}
