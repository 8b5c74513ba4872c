import type { Engine } from '@oriel/core';
import type { ColorSource, Container } from 'pixi.js';
import type { Frame } from '../render/framing';

export interface GeneratorContext {
  engine: Engine;
  /** Reads a file. The preview then depends on it: its content joins the cache key, and a change invalidates. */
  read(path: string): Promise<Uint8Array>;
  /** Await it between pieces of long work, to keep to the time budget. It rejects once `signal` is aborted. */
  pause(): Promise<void>;
  /** Aborted when the result is no longer wanted. */
  signal: AbortSignal;
}

/** What a generator hands over to be drawn. */
export interface PreviewSubject {
  world: Container;
  /** These two count where the request gives none. */
  frame?: Frame;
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
  /** Part of the cache key: change it when the generator comes to draw differently. */
  name: string;
  handles(resource: unknown): boolean;
  /**
   * A string that, with the files that `generate` reads, decides the picture. Undefined means that the preview is
   * never cached. Default: the resource, if it is a string.
   */
  key?(resource: Resource, context: GeneratorContext): string | undefined | Promise<string | undefined>;
  generate(resource: Resource, context: GeneratorContext): PreviewSubject | Promise<PreviewSubject>;
}
