import { Scratch, type Engine, type Pixels } from '@oriel/core';
import { drawOnce } from '@oriel/scene2d';
import { LRUCache } from 'lru-cache';
import { Container, Matrix, Sprite, type Size } from 'pixi.js';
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
const MAX_SCRATCHES = 12;
/** Keeps a scale of 0.9999999 from counting as shrunk. */
const TOLERANCE = 0.001;
const HALF = new Matrix().scale(0.5, 0.5);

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

  constructor(private readonly engine: Engine) {}

  /** Draws the tree as it is now. It may be edited or destroyed as soon as this returns. */
  render(world: Container, options: PreviewOptions): Rendering {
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
      let scratch = this.scratchFor(size, halvings, isMultisampled);
      drawOnce({ world, transform: transform.scale(2 ** halvings, 2 ** halvings) }, scratch, background);
      for (let level = halvings - 1; level >= 0; level--) scratch = this.halve(scratch, size, level);
      const pixels = scratch.read();
      return {
        pixels: frame ? pixels.then((picture) => matte(picture, area, background)) : pixels,
        cost: size.width * size.height * 4 ** halvings,
      };
    } catch (error) {
      this.clear();
      const { message, cause } = error as Error;
      throw new Error(`Preview: drawing failed. ${message}`, { cause: cause ?? error });
    }
  }

  /** Frees its targets. Reads that are under way still finish. */
  clear(): void {
    this.scratches.clear();
  }

  /** At exactly half the size, linear filtering is the mean of four pixels. */
  private halve(source: Scratch, size: Size, level: number): Scratch {
    const scratch = this.scratchFor(size, level, false);
    const world = new Container({ children: [new Sprite(source.texture)] });
    try {
      drawOnce({ world, transform: HALF }, scratch, 'transparent');
    } finally {
      world.destroy({ children: true });
    }
    return scratch;
  }

  private scratchFor(size: Size, level: number, antialias: boolean): Scratch {
    const width = size.width << level;
    const height = size.height << level;
    const key = `${width}×${height} ${antialias}`;
    let scratch = this.scratches.get(key);
    if (!scratch)
      this.scratches.set(key, (scratch = new Scratch(this.engine, 'preview', { width, height }, antialias)));
    return scratch;
  }
}

export function checkWorld(world: Container): void {
  if (!(world instanceof Container)) throw new TypeError(`Preview: world is ${world}. Give a Pixi Container.`);
  if (world.destroyed) {
    throw new Error(`Preview: "${world.label ?? 'the tree'}" is destroyed. Keep it until its preview has arrived.`);
  }
}
