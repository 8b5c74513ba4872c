import { describeValue } from '@oriel/core';
import {
  Bounds,
  Color,
  Matrix,
  RenderContainer,
  type ContainerOptions,
  type RectangleLike,
  type Renderer,
  type Texture,
  type WebGLRenderer,
  type WebGPURenderer,
} from 'pixi.js';
import { colorOf, transformOf } from '../pixi/nodeState';
import { EVERYWHERE } from '../common/box';
import { declareTracking } from '../world/declarations';

/** Data that says when it has changed. */
export interface Versioned {
  /** Any value. It must change whenever the data would be drawn differently. */
  readonly version: unknown;
}

/** What a painter needs to draw in the right place, in any view. */
export interface PaintContext {
  renderer: WebGLRenderer | WebGPURenderer;
  /** The transform from the painter's own space to clip space, for a vertex shader. */
  transform: Matrix;
  /**
   * The painter's tint and alpha, combined with its ancestors': premultiplied red, green, blue and alpha, from 0 to 1.
   */
  color: number[];
}

export interface PainterOptions<Data extends Versioned> extends ContainerOptions {
  /** The data to draw. The painter is redrawn when `data.version` changes. */
  data: Data;
  /**
   * Draws the data into the bound target. It runs once for each repainted area of each view, so it must do nothing but
   * draw.
   */
  paint: (data: Data, context: PaintContext) => void;
  /**
   * A rectangle around all that `paint` draws, in the painter's own space, or a function that returns one. Without it,
   * each change redraws whole views, and the pointer can't hit the painter.
   */
  area?: RectangleLike | ((data: Data) => RectangleLike);
  /**
   * Returns the textures that `paint` uses. The painter is redrawn when one of them changes, and render targets among
   * them are drawn first.
   */
  textures?: (data: Data) => readonly Texture[];
}

/**
 * A node that draws itself with the renderer, and is redrawn only when its data's `version` changes.
 * @example
 * const plot = new Painter({
 *   data: samples,
 *   area: new Rectangle(0, 0, 400, 100),
 *   paint({ geometry }, { renderer, transform }) {
 *     shader.resources.plot.uniforms.uTransform = transform;
 *     renderer.encoder.draw({ geometry, shader, state: State.for2d() });
 *   },
 * });
 * samples.version++;
 */
export class Painter<Data extends Versioned = Versioned> extends RenderContainer {
  private ownData: Data;
  private readonly paint: PainterOptions<Data>['paint'];
  private readonly area: PainterOptions<Data>['area'];

  constructor({ data, paint, area, textures, ...options }: PainterOptions<Data>) {
    const label = options.label ?? 'Painter';
    checkData(label, data);
    if (typeof paint !== 'function') {
      throw new TypeError(`${label}: paint is ${describeValue(paint)}. Give a function: (data, { renderer }) => {}.`);
    }
    super({ ...options, label });
    this.allowChildren = true;
    this.ownData = data;
    this.paint = paint;
    this.area = area;
    this.containsPoint = ({ x, y }) => this.bounds.containsPoint(x, y);
    declareTracking(this, {
      version: () => this.ownData.version,
      bounds: () => (area ? this.bounds : EVERYWHERE),
      textures: () => textures?.(this.ownData) ?? [],
    });
  }

  /** The data to draw. The painter is redrawn when the data is replaced, or its `version` changes. */
  get data(): Data {
    return this.ownData;
  }

  set data(data: Data) {
    if (data === this.ownData) return;
    this.ownData = checkData(this.label, data);
    this.onViewUpdate();
  }

  /** The rectangle given by the `area` option. Empty if there is none. */
  override get bounds(): Bounds {
    const area = typeof this.area === 'function' ? this.area(this.ownData) : this.area;
    return area ? new Bounds(area.x, area.y, area.x + area.width, area.y + area.height) : new Bounds();
  }

  /** @internal */
  override render(renderer: Renderer): void {
    if (!('encoder' in renderer)) {
      throw new Error(
        `Painter "${this.label}": the Canvas 2D backend can't draw a painter. Hide it, or use WebGL2 or WebGPU.`,
      );
    }
    const { projectionMatrix, worldTransformMatrix, worldColor, offset } = renderer.globalUniforms.globalUniformData;
    const transform = new Matrix().appendFrom(transformOf(this), worldTransformMatrix);
    // Inside a filter, the bound target starts at the filter's area.
    transform.translate(-offset.x, -offset.y).prepend(projectionMatrix);
    const color = unpack(colorOf(this)).multiply(unpack(worldColor));
    this.paint(this.ownData, { renderer, transform, color: color.premultiply(color.alpha).toArray() });
  }
}

/** Pixi packs a node's colour as ABGR. */
const unpack = (packed: number): Color => new Color([0, 8, 16, 24].map((shift) => ((packed >>> shift) & 255) / 255));

function checkData<Data extends Versioned>(label: string, data: Data): Data {
  if (data?.version !== undefined) return data;
  throw new TypeError(
    `${label}: data is ${describeValue(data)} with no version. Give it one, such as 0, and raise that with each change.`,
  );
}
