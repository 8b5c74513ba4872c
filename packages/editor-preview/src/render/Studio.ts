import type { Engine, Pixels, RenderTarget } from '@oriel/core';
import { LRUCache } from 'lru-cache';
import { Container, Matrix, Sprite, type Size } from 'pixi.js';
import { Easel } from './Easel';
import {
  checkOptions,
  contentFrame,
  fit,
  normalizeFraming,
  toBackground,
  toSize,
  type PreviewOptions,
} from './framing';
import { matte } from './matte';

/** A shrunk scene is drawn larger than its preview, up to this side, and then halved until it fits. */
const MAX_SUPERSAMPLED_SIDE = 2048;
const MAX_EASELS = 12;
/** Keeps a scale of 0.9999999 from counting as shrunk. */
const TOLERANCE = 0.001;
const HALF = new Matrix().scale(0.5, 0.5);

export interface Shot {
  pixels: Promise<Pixels>;
  /** How many pixels the GPU was given to draw for it. */
  cost: number;
}

/**
 * Draws previews, and keeps their targets for the next ones. Each is drawn alone in a whole target, never beside others
 * in an atlas, so that filters, masks and rounding can't depend on its neighbours.
 */
export class Studio {
  private readonly easels = new LRUCache<string, Easel>({ max: MAX_EASELS, dispose: ({ target }) => target.destroy() });

  constructor(private readonly engine: Engine) {}

  /** Draws the tree as it is now. It may be edited or destroyed as soon as this returns. */
  shoot(world: Container, options: PreviewOptions): Shot {
    const { engine } = this;
    checkWorld(world);
    checkOptions(options, engine.maxTextureSize);
    const { frame, padding = 0, antialias = false } = normalizeFraming(options, engine);
    const background = toBackground(options.background ?? 'transparent');
    const size = toSize(options.size);
    const { transform, area } = fit(frame ?? contentFrame(world), size, padding);
    const shrinkage = 1 / (transform.a * Math.min(Math.abs(world.scale.x), Math.abs(world.scale.y), 1));
    const wanted = Math.max(0, Math.ceil(Math.log2(shrinkage) - TOLERANCE));
    const room = Math.floor(Math.log2(MAX_SUPERSAMPLED_SIDE / Math.max(size.width, size.height)));
    const halvings = Math.max(0, Math.min(wanted, room));
    // Sixteen samples for each pixel need no help, unless the scene has finer detail still.
    const isMultisampled = halvings < wanted || (antialias && halvings < 2);

    try {
      let easel = this.easelFor(size, halvings, isMultisampled);
      easel.draw({ world, transform: transform.scale(2 ** halvings, 2 ** halvings) }, background);
      for (let level = halvings - 1; level >= 0; level--) easel = this.halve(easel.target, size, level);
      const pixels = easel.target.read();
      return {
        pixels: frame ? pixels.then((picture) => matte(picture, area, background)) : pixels,
        cost: size.width * size.height * 4 ** halvings,
      };
    } catch (error) {
      this.clear();
      throw error;
    }
  }

  /** Frees its targets. Reads that are under way still finish. */
  clear(): void {
    this.easels.clear();
  }

  /** At exactly half the size, linear filtering is the mean of four pixels. */
  private halve(source: RenderTarget, size: Size, level: number): Easel {
    const easel = this.easelFor(size, level, false);
    const world = new Container({ children: [new Sprite(source.texture)] });
    try {
      easel.draw({ world, transform: HALF }, 'transparent');
    } finally {
      world.destroy({ children: true });
    }
    return easel;
  }

  private easelFor(size: Size, level: number, antialias: boolean): Easel {
    const width = size.width << level;
    const height = size.height << level;
    const key = `${width}×${height} ${antialias}`;
    let easel = this.easels.get(key);
    // A target has one turn in a frame, and the program may destroy any that it finds in engine.renderTargets.
    if (!easel || easel.target.hasHadTurn || easel.target.destroyed) {
      this.easels.set(key, (easel = new Easel(this.engine, { width, height }, antialias)));
    }
    return easel;
  }
}

export function checkWorld(world: Container): void {
  if (!(world instanceof Container)) throw new TypeError(`Preview: world is ${world}. Give a Pixi Container.`);
  if (world.destroyed) {
    throw new Error(`Preview: "${world.label ?? 'the tree'}" is destroyed. Keep it until its preview has arrived.`);
  }
}
