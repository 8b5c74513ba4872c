import { Hooks, RenderTarget, Scratch, type Engine, type Pixels, type Surface } from '@oriel/core';
import { drawOnce, type Canvas } from '@oriel/scene2d';
import { LRUCache } from 'lru-cache';
import { Container, Matrix, Sprite, type Color, type Size } from 'pixi.js';
import { scaleFilters } from '../pixi/scaleFilters';
import { checkOptions, contentFrame, fit, toBackground, toSize, type PreviewOptions } from './framing';
import { matte } from './matte';
import { chooseSampling, type Sampling } from './sampling';
import { survey } from './survey';

/** A shrunk scene is drawn larger than its preview, up to this side. */
const MAX_SUPERSAMPLED_SIDE = 2048;
/** For all the viewport containers of a preview, unless that is under four pictures' worth. */
const MAX_CONTAINER_PIXELS = 2 ** 23;
const MAX_SCRATCHES = 12;

/** What a picture shows: `x` and `y` are the point of the world at its top left, and `scale` is in pixels per unit. */
export interface Shot {
  x: number;
  y: number;
  scale: number;
  size: Size;
  background: Color;
}

export interface Rendering {
  pixels: Promise<Pixels>;
  /** How many pixels the GPU was given to draw for it. */
  cost: number;
}

/**
 * Draws previews, and keeps their targets for the next ones. Each is drawn alone in a whole target, never beside others
 * in an atlas, so that filters, masks and rounding can't depend on its neighbours.
 */
export class PreviewRenderer {
  private readonly scratches = new LRUCache<string, Scratch>({
    max: MAX_SCRATCHES,
    dispose: (scratch) => scratch.destroy(),
  });

  /** @param owner How errors refer to it. */
  constructor(
    private readonly engine: Engine,
    private readonly owner = 'Preview',
  ) {}

  /** Draws the tree as it is now. It may be edited or destroyed as soon as this returns. */
  render(world: Container, options: PreviewOptions): Rendering {
    const { engine } = this;
    checkWorld(world);
    checkOptions(options, engine.maxTextureSize);
    const { frame, padding = 0, antialias } = options;
    const background = toBackground(options.background ?? [0, 0, 0, 0]);
    const size = toSize(options.size);
    const shown = frame ?? contentFrame(world, engine);
    const { area, ...placement } = fit(shown, size, padding);
    const { scale } = placement;
    const canvases = [{ world }];
    const contentScale = scale * Math.min(Math.abs(world.scale.x), Math.abs(world.scale.y), 1);
    const maxHalvings = Math.floor(Math.log2(MAX_SUPERSAMPLED_SIDE / Math.max(size.width, size.height)));
    const sampling = chooseSampling(
      survey(canvases, { ...placement, width: size.width / scale, height: size.height / scale }),
      { scale, contentScale, maxHalvings, antialias },
      Math.max(MAX_CONTAINER_PIXELS, 4 * size.width * size.height),
    );
    const pixels = this.draw(canvases, { ...placement, size, background }, sampling).read();
    return {
      pixels: frame ? pixels.then((picture) => matte(picture, area, background)) : pixels,
      cost: size.width * size.height * 4 ** sampling.halvings,
    };
  }

  /** The scale is the target's own and not a transform, so that filters keep their size in the scene. */
  draw(canvases: readonly Canvas[], { x, y, scale, size, background }: Shot, sampling: Sampling): Scratch {
    const { halvings, isMultisampled } = sampling;
    const placed = canvases.map((canvas) => ({
      ...canvas,
      transform: (canvas.transform?.clone() ?? new Matrix()).translate(-x, -y),
    }));
    try {
      let scratch = this.scratchFor(size, halvings, isMultisampled, scale * 2 ** halvings);
      this.drawScene(placed, scratch, background, sampling);
      for (let level = halvings - 1; level >= 0; level--) scratch = this.halve(scratch, size, level);
      return scratch;
    } catch (error) {
      this.clear();
      const { message, cause } = error as Error;
      throw new Error(`${this.owner}: drawing failed. ${message}`, { cause: cause ?? error });
    }
  }

  /** Frees its targets. Reads that are under way still finish. */
  clear(): void {
    this.scratches.clear();
  }

  private drawScene(canvases: Canvas[], scratch: Scratch, background: Color, sampling: Sampling): void {
    const { engine } = this;
    const { targetsCreated } = engine;
    const isOneOff = (surface: Surface): boolean =>
      surface === scratch || (surface instanceof RenderTarget && surface.serial > targetsCreated);
    const hooks = new Hooks();
    try {
      scaleFilters(engine, hooks, isOneOff);
      drawOnce(canvases, scratch, background, sampling.containerShrink);
    } finally {
      hooks.undo();
    }
  }

  /** At exactly half the size, linear filtering is the mean of four pixels. */
  private halve(source: Scratch, size: Size, level: number): Scratch {
    const scratch = this.scratchFor(size, level, false, 1);
    const world = new Container({ children: [new Sprite({ texture: source.texture, scale: source.scale / 2 })] });
    try {
      drawOnce([{ world }], scratch, 'transparent');
    } finally {
      world.destroy({ children: true });
    }
    return scratch;
  }

  private scratchFor(size: Size, level: number, antialias: boolean, scale: number): Scratch {
    const width = size.width << level;
    const height = size.height << level;
    const key = `${width}×${height} ${antialias}`;
    let scratch = this.scratches.get(key);
    if (!scratch) {
      this.scratches.set(key, (scratch = new Scratch(this.engine, 'preview', { width, height }, antialias)));
    }
    scratch.setSize(width / scale, height / scale, scale);
    return scratch;
  }
}

export function checkWorld(world: Container): void {
  if (!(world instanceof Container)) throw new TypeError(`Preview: world is ${world}. Give a Pixi Container.`);
  if (world.destroyed) {
    throw new Error(`Preview: "${world.label ?? 'the tree'}" is destroyed. Keep it until its preview has arrived.`);
  }
}
