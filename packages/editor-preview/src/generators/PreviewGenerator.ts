import type { Engine } from '@oriel/core';
import type { ColorSource, Container } from 'pixi.js';
import type { Frame } from '../render/framing';

/** What a `PreviewService` gives a generator to work with. */
export interface GeneratorContext {
  engine: Engine;
  /**
   * Reads a file, and makes the preview depend on it: the file's content becomes part of the cache key, and
   * `fileChanged` for the file invalidates the preview.
   */
  read(path: string): Promise<Uint8Array>;
  /**
   * Await this between pieces of long work, to keep to the service's time budget. It rejects once `signal` is aborted.
   */
  pause(): Promise<void>;
  /** Aborted when the result is no longer wanted. */
  signal: AbortSignal;
}

/** What a generator hands over to be drawn. */
export interface PreviewSubject {
  /** The Pixi tree to draw. */
  world: Container;
  /** The area to show, in the world's space, if the request gives no `frame`. */
  frame?: Frame;
  /** The colour behind the tree, if the request gives no `background`. */
  background?: ColorSource;
  /** Called once, when the world is no longer needed, whether or not it was drawn. */
  dispose?(): void;
}

/**
 * Turns one kind of resource into a Pixi tree.
 * @example
 * const swatches: PreviewGenerator<string> = {
 *   name: 'swatch',
 *   handles: (resource) => typeof resource === 'string' && resource.endsWith('.color'),
 *   async generate(path, { read }) {
 *     const world = new Graphics().rect(0, 0, 1, 1).fill(new TextDecoder().decode(await read(path)).trim());
 *     return { world, dispose: () => world.destroy() };
 *   },
 * };
 */
export interface PreviewGenerator<Resource = unknown> {
  /**
   * The generator's name, which is part of the cache key. Change it whenever the generator starts to draw differently.
   */
  name: string;
  /** Whether this generator can make a preview of a resource. */
  handles(resource: unknown): boolean;
  /**
   * Returns the resource's part of the cache key: a string that, together with the files that `generate` reads,
   * determines the picture. If it returns undefined, the preview is never cached. Default: the resource itself, if it
   * is a string.
   */
  key?(resource: Resource, context: GeneratorContext): string | undefined | Promise<string | undefined>;
  /** Builds the Pixi tree that shows a resource. */
  generate(resource: Resource, context: GeneratorContext): PreviewSubject | Promise<PreviewSubject>;
}
