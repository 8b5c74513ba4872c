import { Emitter, type Engine, type Pixels } from '@oriel/core';
import { watchWorld } from '@oriel/scene2d';
import type { Container, Texture } from 'pixi.js';
import { PreviewCache, type PreviewStore } from '../cache/PreviewCache';
import { BUILT_IN_GENERATORS } from '../generators/builtIn';
import type { PreviewGenerator } from '../generators/PreviewGenerator';
import { checkOptions, normalizeFraming, toSize, type FramingOptions, type PreviewSize } from '../render/framing';
import { fetchFile, type ReadFile } from '../scene';
import { checkWorld } from '../render/PreviewRenderer';
import { FileLedger } from './FileLedger';
import { copyPixels, toPng, toTexture } from './formats';
import { JobQueue, type Attempt, type Progress, type QueueOptions } from './JobQueue';
import { PreviewMaker, type Order } from './PreviewMaker';
import { Reading } from './Reading';
import { TimeBudget } from './TimeBudget';

export interface PreviewServiceOptions {
  /** How to read files. Default: `fetchFile`. */
  read?: ReadFile;
  /** Generators for further kinds of resource. They are tried in order, before the built-in ones. */
  generators?: readonly PreviewGenerator[];
  /** The most bytes that the cache keeps in memory. Default: 64 MiB. */
  cacheBytes?: number;
  /** Keeps the cache between runs of the program: an `IndexedDbStore`, or a store of your own. Default: none. */
  store?: PreviewStore;
  /** How many milliseconds of each frame may go to previews. Default: 8. */
  budgetMs?: number;
}

type Sizes = PreviewSize | readonly PreviewSize[];
/** One result for one size, and a list for a list. */
export type PerSize<S extends Sizes, T> = S extends readonly unknown[] ? T[] : T;

export interface PreviewRequest<S extends Sizes = PreviewSize> extends FramingOptions, QueueOptions {
  /**
   * The preview's size in pixels, or a list of sizes. A list gives a list of results, and the scene is built only once.
   * Default: 128.
   */
  size?: S;
}

export interface PreviewServiceEvents {
  /** A request has settled. The queue is empty when `done` equals `total`. */
  progress: [progress: Progress];
  /** A watched tree, or a file that a preview was made from, has changed. Ask for the resource's preview again. */
  invalidated: [resource: unknown];
}

/**
 * How much is under way at once. Frames wait behind whatever the GPU has been given, and an urgent job behind those
 * that are drawing, so it is little. With no frames, more of it keeps the GPU from running dry.
 */
const BESIDE_FRAMES = { jobs: 16, pixels: 512 * 512 };
const ALONE = { jobs: 64, pixels: 1024 * 1024 };

export interface PreviewStats {
  /** The bytes that the cache holds in memory now. */
  cacheBytes: number;
  /** How many pictures the service has drawn, not counting those taken from the cache. */
  drawn: number;
}

/**
 * Makes thumbnails of Pixi trees, scene files and images in the background, and caches them by content.
 * @example
 * const previews = new PreviewService(engine);
 * image.src = URL.createObjectURL(await previews.png('scenes/harbour.scene.json', { size: 128 }));
 */
export class PreviewService extends Emitter<PreviewServiceEvents> {
  destroyed = false;
  private readonly readFile: ReadFile;
  private readonly generators: readonly PreviewGenerator[];
  private readonly cache: PreviewCache;
  private readonly maker: PreviewMaker;
  private readonly budget: TimeBudget;
  private readonly watchers = new Set<() => void>();
  private readonly queue = new JobQueue<Pixels[] | Blob[]>(
    () => this.pace.jobs,
    (progress) => this.onProgress(progress),
  );
  private readonly ledger = new FileLedger((resource) => this.emit('invalidated', resource));

  constructor(
    readonly engine: Engine,
    options: PreviewServiceOptions = {},
  ) {
    super((culprit, error) => engine.report(`${culprit} of the preview service`, error));
    const { read = fetchFile, generators = [], cacheBytes = 64 * 2 ** 20, store, budgetMs = 8 } = options;
    if (!engine?.window || engine.destroyed) {
      throw new TypeError(`PreviewService: its engine is missing or destroyed. Give the result of Engine.create().`);
    }
    if (!(Number.isFinite(cacheBytes) && cacheBytes >= 0)) {
      throw new RangeError(`PreviewService: cacheBytes is ${cacheBytes}. Give a finite number, 0 or more.`);
    }
    if (!(budgetMs > 0)) throw new RangeError(`PreviewService: budgetMs is ${budgetMs}. Give a number above 0.`);
    this.readFile = read;
    this.generators = [...generators, ...BUILT_IN_GENERATORS];
    this.cache = new PreviewCache(
      cacheBytes,
      store,
      once((error) => engine.report('The preview store', error)),
    );
    this.maker = new PreviewMaker(engine, this.cache, () => this.pace.pixels);
    this.budget = new TimeBudget(engine, budgetMs);
    engine.once('destroy', this.destroy, this);
  }

  /** How much the cache holds, and how many pictures have been drawn. */
  get stats(): PreviewStats {
    return { cacheBytes: this.cache.bytes, drawn: this.maker.drawn };
  }

  /**
   * Makes a preview as RGBA bytes with straight alpha. The caller may keep or change the bytes.
   * @param resource A `Container`, a `Texture`, a `Blob` of an image, the path of a scene file or an image, or anything
   * that one of the `generators` handles.
   */
  pixels<S extends Sizes = number>(resource: unknown, request: PreviewRequest<S> = {}): Promise<PerSize<S, Pixels>> {
    return this.ask(resource, request, false, copyPixels);
  }

  /** Makes a preview as a PNG file. `resource` is as for `pixels`. */
  png<S extends Sizes = number>(resource: unknown, request: PreviewRequest<S> = {}): Promise<PerSize<S, Blob>> {
    return this.ask(resource, request, true, (blob: Blob) => blob);
  }

  /**
   * Makes a preview as a new texture, which the caller must destroy with `destroy(true)`. `resource` is as for
   * `pixels`.
   */
  texture<S extends Sizes = number>(resource: unknown, request: PreviewRequest<S> = {}): Promise<PerSize<S, Texture>> {
    return this.ask(resource, request, false, toTexture);
  }

  /** Gives a resource's pending requests a new priority, as when its row of a list scrolls into view. */
  prioritize(resource: unknown, priority: number): void {
    this.queue.prioritize(resource, priority);
  }

  /**
   * Tells the service that a file was written, added or deleted. The service emits `invalidated` for each resource
   * whose preview was made from that file.
   */
  fileChanged(path: string): void {
    for (const resource of this.ledger.markChanged(path)) {
      this.queue.restart(resource);
      this.emit('invalidated', resource);
    }
  }

  /**
   * Watches a live tree, and emits `invalidated` for it after each frame in which it changed.
   * @returns A function that stops the watching.
   */
  watch(world: Container): () => void {
    this.assertAlive();
    checkWorld(world);
    const stopWatching = watchWorld(this.engine, world, () => this.emit('invalidated', world));
    const stop = (): void => {
      stopWatching();
      world.off('destroyed', stop);
      this.watchers.delete(stop);
    };
    world.on('destroyed', stop);
    this.watchers.add(stop);
    return stop;
  }

  /** Rejects every pending request and frees the cache in memory. Destroying the engine does this too. */
  destroy(): void {
    if (this.destroyed) return;
    this.destroyed = true;
    this.engine.off('destroy', this.destroy, this);
    this.removeAllListeners();
    this.queue.rejectAll(new DOMException('The preview service was destroyed.', 'AbortError'));
    this.maker.renderer.clear();
    for (const stop of this.watchers) stop();
    this.cache.clear();
    this.ledger.clear();
  }

  private get pace(): typeof BESIDE_FRAMES {
    return this.budget.hasFrames ? BESIDE_FRAMES : ALONE;
  }

  private async ask<S extends Sizes, Made extends Pixels | Blob, T>(
    resource: unknown,
    request: PreviewRequest<S>,
    asPng: boolean,
    deliver: (made: Made) => T,
  ): Promise<PerSize<S, T>> {
    const order = this.toOrder(resource, request);
    const variant = JSON.stringify([order.sizes, order.framing, asPng]);
    const made = await this.queue.add(resource, variant, (attempt) => this.work(order, asPng, attempt), request);
    const results = (made as Made[]).map(deliver);
    return (Array.isArray(request.size) ? results : results[0]) as PerSize<S, T>;
  }

  private toOrder(resource: unknown, request: PreviewRequest<Sizes>): Order {
    const { engine } = this;
    this.assertAlive();
    const generator = this.generators.find((candidate) => candidate.handles(resource));
    if (!generator) {
      throw new TypeError(
        `PreviewService: no generator handles ${typeof resource === 'string' ? `"${resource}"` : resource}. ` +
          `Give a Container, a Texture, a Blob, or the path of a scene file or an image; or add a generator.`,
      );
    }
    const sizes = [request.size ?? 128].flat();
    for (const size of sizes) checkOptions({ ...request, size }, engine.maxTextureSize);
    return { resource, generator, sizes: sizes.map(toSize), framing: normalizeFraming(request) };
  }

  private async work(order: Order, asPng: boolean, attempt: Attempt): Promise<Pixels[] | Blob[]> {
    const { rank, signal } = attempt;
    const { engine, ledger } = this;
    const { resource } = order;
    const pause = (): Promise<void> => this.budget.turn(rank).then(() => signal.throwIfAborted());
    const reading = new Reading({
      readFile: (path) => attempt.waitFor(this.readFile(path, signal)),
      onRead: (path) => ledger.beginRead(resource, rank, path),
      pause,
    });
    const { contextLosses } = engine;
    try {
      const context = { engine, pause, signal, read: (path: string) => reading.read(path) };
      const pictures = await this.maker.make(order, context, reading);
      ledger.settle(resource, rank, reading.used);
      return asPng ? await Promise.all(pictures.map((picture) => pause().then(() => toPng(picture)))) : pictures;
    } catch (error) {
      if (signal.aborted || (!engine.isContextLost && engine.contextLosses === contextLosses)) throw error;
      if (engine.isContextLost) await new Promise<void>((resume) => engine.once('contextrestored', resume));
      return this.work(order, asPng, attempt);
    }
  }

  private assertAlive(): void {
    if (this.destroyed) throw new Error('PreviewService: it is destroyed. Create a new one.');
  }

  private onProgress(progress: Progress): void {
    if (progress.done === progress.total) this.maker.renderer.clear();
    this.emit('progress', progress);
  }
}

function once(report: (error: unknown) => void): (error: unknown) => void {
  let isReported = false;
  return (error) => {
    if (!isReported) report(error);
    isReported = true;
  };
}
