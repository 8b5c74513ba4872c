import { checkEngine, type Engine, type Pixels } from '@oriel/core';
import type { Container } from 'pixi.js';
import { checkOptions, type PreviewOptions } from './framing';
import { pendingAssets } from './pendingAssets';
import { checkWorld, PreviewRenderer } from './PreviewRenderer';

/**
 * Draws any Pixi tree, whether or not a view shows it, and resolves to the pixels. The tree is left as it was. It is
 * drawn during this call, unless it has images or fonts that are still loading.
 * @example
 * const { data, width, height } = await renderPreview(engine, level, { size: 128 });
 */
export async function renderPreview(engine: Engine, world: Container, options: PreviewOptions): Promise<Pixels> {
  checkEngine('renderPreview', engine);
  if (engine.destroyed) throw new Error('renderPreview: the engine is destroyed. Create a new one.');
  checkWorld(world);
  checkOptions({ ...options }, engine.maxTextureSize);
  const assets = pendingAssets(world, engine.renderer);
  if (assets) await assets;
  return engine.parts.get(SharedRenderer).render(world, options);
}

/** Previews that are asked for together take turns in the same memory, which is freed when the last has been read. */
class SharedRenderer {
  private readonly renderer: PreviewRenderer;
  private pending = 0;

  constructor(engine: Engine) {
    this.renderer = new PreviewRenderer(engine);
  }

  async render(world: Container, options: PreviewOptions): Promise<Pixels> {
    this.pending++;
    try {
      return await this.renderer.render(world, options).pixels;
    } finally {
      if (--this.pending === 0) this.renderer.clear();
    }
  }
}
