import { BufferUsage, Geometry } from 'pixi.js';
import type { BLEND_MODES, Buffer, Container, Renderer, TextureSource, Topology } from 'pixi.js';
import type { Box } from '../common/box';
import { MirroredBuffer } from './MirroredBuffer';

/** Pixi's vertex: a position, texture coordinates, a colour, and a word of flags. */
export const VERTEX_WORDS = 6;
/** What a shape's vertex has besides: two axes, three sizes and the stroke's colour. */
export const SHAPE_WORDS = 8;

/** Vertices that lie together in a store, and are drawn with one texture. A node may have a list of them. */
export class Run {
  /** The store's `epoch` when it got its place there. */
  epoch: object | null = null;
  first = 0;
  count = 0;
  /** Counted from `first`. Null for one quad. */
  indices: Uint32Array | null = null;
  /** Names `first` and `indices` as they are now, so that an index list can tell whether it has them. A quad's is `first`. */
  serial = 0;
  source: TextureSource | null = null;
  blendMode: BLEND_MODES = 'normal';
  topology: Topology = 'triangle-list';
  /** The least shader that can draw it. */
  level = 0;
  isOpaque = false;
  next: Run | null = null;
}

/**
 * Vertices on the GPU, in no order. Places are handed out one after another and never given back: when too many are
 * dead, the store starts again, and what is still drawn is packed anew.
 */
export class VertexStore {
  readonly vertices = new MirroredBuffer(BufferUsage.VERTEX);
  readonly shapes = new MirroredBuffer(BufferUsage.VERTEX);
  /** Stands for the places that have been handed out since it last started again. */
  epoch = {};
  count = 0;

  get bytes(): number {
    return this.vertices.words.byteLength + this.shapes.words.byteLength;
  }

  /** Makes sure that a run has a place for `count` vertices, which are about to be written. Returns whether it is new. */
  place(run: Run, count: number): boolean {
    const isNew = run.epoch !== this.epoch || run.count !== count;
    if (isNew) {
      run.epoch = this.epoch;
      run.first = this.count;
      run.count = count;
      this.vertices.reserve((this.count += count) * VERTEX_WORDS);
    }
    this.vertices.touch(run.first * VERTEX_WORDS, (run.first + count) * VERTEX_WORDS);
    return isNew;
  }

  /**
   * Writes a sprite's corners, worked out just as Pixi's batcher would, and sets `around` to the box that they make.
   * @returns Whether its colour is as it was.
   */
  moveQuad(first: number, sprite: Container, { minX, minY, maxX, maxY }: Box, around: Box): boolean {
    const { a, b, c, d, tx, ty } = sprite.groupTransform;
    const { vertices } = this;
    const { floats, words } = vertices;
    const at = first * VERTEX_WORDS;
    vertices.touch(at, at + 4 * VERTEX_WORDS);
    const x0 = (floats[at] = a * minX + c * minY + tx);
    const y0 = (floats[at + 1] = d * minY + b * minX + ty);
    const x1 = (floats[at + 6] = a * maxX + c * minY + tx);
    const y1 = (floats[at + 7] = d * minY + b * maxX + ty);
    const x2 = (floats[at + 12] = a * maxX + c * maxY + tx);
    const y2 = (floats[at + 13] = d * maxY + b * maxX + ty);
    const x3 = (floats[at + 18] = a * minX + c * maxY + tx);
    const y3 = (floats[at + 19] = d * maxY + b * minX + ty);
    around.minX = Math.min(x0, x1, x2, x3);
    around.minY = Math.min(y0, y1, y2, y3);
    around.maxX = Math.max(x0, x1, x2, x3);
    around.maxY = Math.max(y0, y1, y2, y3);
    return (words[at + 4] | 0) === (sprite.groupColorAlpha | 0);
  }

  /** After `moveQuad`. */
  colorQuad(run: Run, { groupColorAlpha: color }: Container): void {
    const { words } = this.vertices;
    const at = run.first * VERTEX_WORDS;
    words[at + 4] = words[at + 10] = words[at + 16] = words[at + 22] = color;
    run.isOpaque = color >>> 24 === 255;
  }

  /** A batch with a shape in it reads both buffers, for all of its vertices. */
  reserveShapes(): void {
    this.shapes.reserve(this.count * SHAPE_WORDS);
  }

  restart(): void {
    this.epoch = {};
    this.count = 0;
  }

  createGeometry(indexBuffer: Buffer, hasShapes: boolean): Geometry {
    const vertex = { buffer: this.vertices.buffer, stride: VERTEX_WORDS * 4 };
    const shape = { buffer: this.shapes.buffer, stride: SHAPE_WORDS * 4 };
    const geometry = new Geometry({
      indexBuffer,
      attributes: {
        aPosition: { ...vertex, format: 'float32x2', offset: 0 },
        aUV: { ...vertex, format: 'float32x2', offset: 8 },
        aColor: { ...vertex, format: 'unorm8x4', offset: 16 },
        aInfo: { ...vertex, format: 'uint16x2', offset: 20 },
        ...(hasShapes && {
          aAxes: { ...shape, format: 'float32x4', offset: 0 },
          aSizes: { ...shape, format: 'float32x3', offset: 16 },
          aStroke: { ...shape, format: 'unorm8x4', offset: 28 },
        }),
      },
    });
    // Each view has a geometry over these buffers, and would hear of every upload only to drop bounds that nothing reads.
    for (const buffer of geometry.buffers) buffer.off('update', geometry['onBufferUpdate'], geometry);
    return geometry;
  }

  upload(renderer: Renderer): void {
    this.vertices.upload(renderer);
    this.shapes.upload(renderer);
  }

  destroy(): void {
    this.restart();
    this.vertices.destroy();
    this.shapes.destroy();
  }
}
