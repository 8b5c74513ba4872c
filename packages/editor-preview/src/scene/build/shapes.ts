import { FillGradient, GraphicsPath, Matrix, type GraphicsContext } from 'pixi.js';
import type { SceneClip, ShapeNode } from '../format/schema';
import type { SceneGradient } from '../format/values';
import type { SceneAssets } from './SceneAssets';

/** In fractions of the shape. */
const SHORTEST_GRADIENT = 1e-4;
const RADIAL_REACH = 0.75;

export function drawShape(node: ShapeNode, assets: SceneAssets): GraphicsContext {
  const context = trace(node, assets);
  const { stroke, strokeWidth: width = 1, strokeCap: cap = 'butt', strokeJoin: join = 'miter' } = node;
  const fill = node.type === 'line' ? undefined : node.fill;
  // Unbatched, Pixi would keep the gradient's texture in a cache for ever, and warn when it is destroyed.
  if (typeof fill === 'object') context.batchMode = 'batch';
  if (fill) context.fill(typeof fill === 'string' ? fill : assets.own(createGradient(fill)));
  if (stroke && width > 0) context.stroke({ color: stroke, width, cap, join, alignment: 0.5, miterLimit: 10 });
  return context;
}

export const drawClip = (clip: SceneClip, assets: SceneAssets): GraphicsContext => trace(clip, assets).fill('white');

function trace(shape: ShapeNode | SceneClip, assets: SceneAssets): GraphicsContext {
  const context = assets.createContext();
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
      return context.path(parsePath(shape.d));
  }
}

function parsePath(data: string): GraphicsPath {
  try {
    return new GraphicsPath(data);
  } catch (cause) {
    throw new Error('its "d" is not valid SVG path data. Give each command all of its numbers.', { cause });
  }
}

function createGradient(gradient: SceneGradient): FillGradient {
  const stops = gradient.stops.toSorted((a, b) => a.offset - b.offset);
  if (gradient.type === 'radial') return createRadial(stops);
  const { from: [x, y] = [0, 0], to = [0, 1] } = gradient;
  const [dx, dy] = [to[0] - x, to[1] - y];
  // Pixi's own placement mirrors some diagonals, so its gradient is made level and then put in place.
  const fill = new FillGradient({
    type: 'linear',
    start: { x: 0, y: 0 },
    end: { x: 1, y: 0 },
    colorStops: stops,
    textureSpace: 'local',
  });
  fill.buildGradient();
  const along = dx || dy ? dx : SHORTEST_GRADIENT;
  fill.transform = new Matrix(along, dy, -dy, along, x, y);
  return fill;
}

/** Pixi paints the last colour under the others. So that one is transparent, and lies beyond the shape's corners. */
function createRadial(stops: SceneGradient['stops']): FillGradient {
  const colorStops = [
    ...stops.map(({ offset, color }) => ({ offset: offset * (0.5 / RADIAL_REACH), color })),
    { offset: 0.99, color: stops.at(-1)!.color },
    { offset: 1, color: 'transparent' },
  ];
  return new FillGradient({ type: 'radial', outerRadius: RADIAL_REACH, colorStops, textureSpace: 'local' });
}
