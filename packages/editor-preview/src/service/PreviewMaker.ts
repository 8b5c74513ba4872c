import type { Engine, Pixels } from '@oriel/core';
import { DOMAdapter, type Size } from 'pixi.js';
import { hashJson } from '../cache/hash';
import type { Bytes, PreviewCache } from '../cache/PreviewCache';
import type { GeneratorContext, PreviewGenerator, PreviewSubject } from '../generators/PreviewGenerator';
import type { FramingOptions } from '../render/framing';
import { pendingAssets } from '../render/pendingAssets';
import { PreviewRenderer } from '../render/PreviewRenderer';
import type { Reading } from './Reading';

/** Raise it when previews come to look different, so that stored ones are drawn again. */
const LOOK_VERSION = 3;

/** All that decides a preview's pixels, other than its files. `framing` is plain data. */
export interface Order {
  resource: unknown;
  generator: PreviewGenerator;
  sizes: Size[];
  framing: FramingOptions;
}

/** Takes one order from the cache or through its generator and the GPU. */
export class PreviewMaker {
  readonly renderer: PreviewRenderer;
  drawn = 0;
  private readonly inFlight = new Set<Promise<unknown>>();
  private pixelsInFlight = 0;

  constructor(
    private readonly engine: Engine,
    private readonly cache: PreviewCache,
    private readonly maxPixelsInFlight: () => number,
  ) {
    this.renderer = new PreviewRenderer(engine);
  }

  /** The pictures are the cache's own. */
  async make(order: Order, context: GeneratorContext, reading: Reading): Promise<Pixels[]> {
    const { resource, generator, sizes } = order;
    await context.pause();
    const ownKey = generator.key ? await generator.key(resource, context) : resource;
    const listKey = typeof ownKey === 'string' ? hashJson([generator.name, ownKey]) : null;
    const keysFor = async (paths: Iterable<string>): Promise<string[]> => {
      const { renderer } = this.engine;
      const look = [LOOK_VERSION, renderer.name, renderer.resolution, pageFonts()];
      const content = [look, listKey, await reading.hashes(paths)];
      return sizes.map((size) => hashJson([content, size, order.framing]));
    };

    // If the files that it needed last time are unchanged, it needs no others.
    const listed = listKey && (await this.cache.get(listKey));
    if (listed) {
      const paths: string[] = JSON.parse(new TextDecoder().decode(listed));
      const found = await Promise.all((await keysFor(paths)).map((key) => this.cache.get(key)));
      if (found.every(Boolean)) {
        for (const path of paths) reading.used.add(path);
        return found.map((bytes, index) => toPixels(bytes!, sizes[index]));
      }
    }

    if (listKey) await context.pause();
    const subject = await generator.generate(resource, context);
    let pictures: Promise<Bytes>[];
    try {
      pictures = await this.draw(subject, order, listKey ? await keysFor(reading.used) : [], context);
    } finally {
      subject?.dispose?.();
    }
    if (listKey) this.cache.set(listKey, Promise.resolve(new TextEncoder().encode(JSON.stringify([...reading.used]))));
    return (await Promise.all(pictures)).map((bytes, index) => toPixels(bytes, sizes[index]));
  }

  private async draw(
    subject: PreviewSubject,
    { sizes, framing, generator }: Order,
    keys: string[],
    { pause, signal }: GeneratorContext,
  ): Promise<Promise<Bytes>[]> {
    if (!subject?.world) throw new TypeError(`The generator "${generator.name}" gave ${subject}. Return { world }.`);
    const { world, frame, background } = subject;
    signal.throwIfAborted();
    await pendingAssets(world, this.engine.renderer);
    const pictures: Promise<Bytes>[] = [];
    for (const [index, size] of sizes.entries()) {
      const key: string | undefined = keys[index];
      let cached = key && (await this.cache.get(key));
      while (!cached && !pictures[index]) {
        await pause();
        // An equal picture may have been drawn during the wait.
        const arriving = key && this.cache.peek(key);
        if (arriving) cached = await arriving;
        else if (this.pixelsInFlight >= this.maxPixelsInFlight()) await Promise.race(this.inFlight);
        else {
          pictures[index] = this.shoot(world, { frame, background, ...framing, size });
          if (key) this.cache.set(key, pictures[index]);
        }
      }
      if (cached) pictures[index] = Promise.resolve(cached);
    }
    return pictures;
  }

  private shoot(...args: Parameters<PreviewRenderer['render']>): Promise<Bytes> {
    const { pixels, cost } = this.renderer.render(...args);
    const bytes = pixels.then(({ data }) => new Uint8Array(data.buffer, data.byteOffset, data.length));
    const land = (): void => {
      this.inFlight.delete(flight);
      this.pixelsInFlight -= cost;
    };
    const flight = bytes.then(land, land);
    this.inFlight.add(flight);
    this.pixelsInFlight += cost;
    this.drawn++;
    return bytes;
  }
}

/** A text that names a font looks different once the page has added it. A scene's own fonts count as its files. */
function pageFonts(): string[] {
  const fonts: string[] = [];
  DOMAdapter.get()
    .getFontFaceSet()
    ?.forEach?.(({ family, weight, style }) => {
      if (!family.startsWith('oriel-scene-font-')) fonts.push(`${family} ${weight} ${style}`);
    });
  return fonts.sort();
}

const toPixels = ({ buffer, byteOffset, length }: Bytes, size: Size): Pixels => ({
  data: new Uint8ClampedArray(buffer, byteOffset, length),
  ...size,
});
