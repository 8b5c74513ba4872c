import { FillGradient, Matrix, type Bounds, type GraphicsContext } from 'pixi.js';
import { buildGradient } from '../../pixi/fills';
import { parseSceneColor } from '../format/colors';
import type { SceneGradient } from '../format/values';

/** In fractions of the shape. */
const SHORTEST_GRADIENT = 1e-4;
const RADIAL_REACH = 0.75;

/** The side of a radial gradient's texture. A scene with very many different ones gets coarser ones after the first. */
const radialSide = (made: number): number => (made < 256 ? 256 : made < 2048 ? 64 : 32);

/** The gradients of one scene. Those with the same stops share a texture, wherever they lie. */
export class Gradients {
  private readonly shared = new Map<string, FillGradient>();
  private readonly written = new WeakMap<FillGradient, SceneGradient>();
  private radials = 0;

  /** A gradient that is laid over `bounds`, and has the texture of all with its stops. */
  placeOver(gradient: SceneGradient, bounds: Bounds): FillGradient {
    const fill = this.share(gradient);
    const { width, height } = fill.texture;
    const matrix = new Matrix()
      .scale(1 / width, 1 / height)
      .prepend(placementOf(gradient))
      .scale(bounds.width || 1, bounds.height || 1)
      .translate(bounds.x, bounds.y);
    const placed: FillGradient = Object.assign(Object.create(fill), { transform: matrix });
    this.written.set(placed, gradient);
    return placed;
  }

  /** The reverse of `placeOver`. */
  writtenAs(fill: FillGradient): SceneGradient | undefined {
    return this.written.get(fill);
  }

  /** Makes a gradient the fill style of a context. */
  apply(context: GraphicsContext, gradient: SceneGradient, bounds: Bounds): void {
    const { transform } = this.placeOver(gradient, bounds);
    context.setFillStyle(this.share(gradient)).fillStyle.matrix = transform;
    // Unbatched, Pixi would keep the gradient's texture in a cache for ever, and warn when it is destroyed.
    context.batchMode = 'batch';
  }

  destroy(): void {
    for (const fill of this.shared.values()) fill.destroy();
    this.shared.clear();
  }

  private share({ type, stops }: SceneGradient): FillGradient {
    const colorStops = stops
      .toSorted((a, b) => a.offset - b.offset)
      .map(({ offset, color }) => ({ offset, color: parseSceneColor(color).toHexa() }));
    const key = JSON.stringify([type, colorStops]);
    let fill = this.shared.get(key);
    if (!fill) {
      fill = type === 'radial' ? createRadial(colorStops, radialSide(this.radials++)) : createLinear(colorStops);
      buildGradient(fill);
      this.shared.set(key, fill);
    }
    return fill;
  }
}

/** From fractions of the gradient's texture to fractions of the shape. Pixi's own placement mirrors some diagonals. */
function placementOf(gradient: SceneGradient): Matrix {
  if (gradient.type === 'radial') {
    return new Matrix(2 * RADIAL_REACH, 0, 0, 2 * RADIAL_REACH, 0.5 - RADIAL_REACH, 0.5 - RADIAL_REACH);
  }
  const { from: [x, y] = [0, 0], to = [0, 1] } = gradient;
  const [dx, dy] = [to[0] - x, to[1] - y];
  const along = dx || dy ? dx : SHORTEST_GRADIENT;
  return new Matrix(along, dy, -dy, along, x, y);
}

const createLinear = (colorStops: SceneGradient['stops']): FillGradient =>
  new FillGradient({ type: 'linear', start: { x: 0, y: 0 }, end: { x: 1, y: 0 }, colorStops, textureSpace: 'global' });

/** Pixi paints the last colour under the others. So that one is transparent, and lies beyond the shape's corners. */
function createRadial(stops: SceneGradient['stops'], textureSize: number): FillGradient {
  const colorStops = [
    ...stops.map(({ offset, color }) => ({ offset: offset * (0.5 / RADIAL_REACH), color })),
    { offset: 0.99, color: stops.at(-1)!.color },
    { offset: 1, color: 'transparent' },
  ];
  return new FillGradient({
    type: 'radial',
    outerRadius: RADIAL_REACH,
    colorStops,
    textureSize,
    textureSpace: 'global',
  });
}
