import { remember, type Cached, type Engine } from '@oriel/core';
import { Matrix, type Geometry, type Renderer } from 'pixi.js';
import { THRESHOLDS } from '../common/thresholds';
import { TRANSFORM_TEXELS, writeTransform } from '../primitives/transform';
import { VertexStore } from '../primitives/vertices';
import { IndexList } from './IndexList';
import type { PathClips } from './PathClips';

/** A store starts again when it has this many times the vertices that any one drawing has used. */
const MAX_WASTE = 3;

/** Half of the smallest table, which so has no need to grow for rows that are dead. */
const MIN_TEXELS = 512;

/** The memory on the GPU that one drawing reads. */
export class Buffers {
  readonly store: VertexStore;
  readonly indices: IndexList;
  /** The row of each space and each clip that its vertices name. */
  private rows = new WeakMap<object, number>();
  pathClips: PathClips | null = null;
  private readonly geometries: Geometry[] = [];

  constructor(renderer: Renderer, isStatic: boolean) {
    this.store = new VertexStore(renderer, isStatic);
    this.indices = new IndexList(renderer);
    this.restart();
  }

  restart(): void {
    const { table } = this.store;
    this.store.restart();
    this.rows = new WeakMap();
    this.pathClips = null;
    writeTransform(table, table.addRow(TRANSFORM_TEXELS), Matrix.IDENTITY, 0xffffff, 1);
  }

  rowOf(subject: object, texels: number): number {
    return remember(this.rows, subject, () => this.store.table.addRow(texels));
  }

  geometry(hasBoxes: boolean): Geometry {
    return (this.geometries[+hasBoxes] ??= this.store.createGeometry(this.indices.buffer, hasBoxes));
  }

  destroy(): void {
    for (const geometry of this.geometries) geometry?.destroy();
    this.indices.destroy();
    this.store.destroy();
  }
}

/**
 * Lends buffers to at most one drawing in a frame, since rewriting a buffer that has been drawn from makes Metal wait for
 * the GPU. Each view has its own, in which its nodes' vertices last. Any other drawing borrows some from the engine.
 */
export class DrawBuffers implements Cached {
  usedIn = -1;
  private buffers: Buffers | null = null;
  /** The most vertices in any drawing since the store started again. */
  private mostDrawn = 0;

  constructor(
    private readonly engine: Engine,
    readonly keepsVertices: boolean,
  ) {}

  get bytes(): number {
    return this.buffers ? this.buffers.store.bytes + this.buffers.indices.bytes : 0;
  }

  /** Null while it has no memory. */
  get store(): VertexStore | null {
    return this.buffers?.store ?? null;
  }

  get isTaken(): boolean {
    return this.usedIn === this.engine.caches.round;
  }

  take(): Buffers {
    const { engine, keepsVertices } = this;
    const buffers = (this.buffers ??= new Buffers(engine.renderer, keepsVertices));
    const { count, table } = buffers.store;
    const limit = this.mostDrawn * MAX_WASTE;
    if (
      !keepsVertices ||
      count > Math.max(limit, THRESHOLDS.storedVertices) ||
      table.length > Math.max(limit, MIN_TEXELS)
    ) {
      buffers.restart();
      this.mostDrawn = 0;
    }
    engine.caches.use(this);
    return buffers;
  }

  /** @param size How many vertices and texels a drawing has used. */
  noteDrawing(size: number): void {
    this.mostDrawn = Math.max(this.mostDrawn, size);
  }

  free(): void {
    this.buffers?.destroy();
    this.buffers = null;
    this.mostDrawn = 0;
    this.engine.caches.delete(this);
  }
}
