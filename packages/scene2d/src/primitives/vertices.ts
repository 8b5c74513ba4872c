import { MirroredBuffer, Table } from '@oriel/core';
import {
  BufferUsage,
  Geometry,
  multiplyHexColors,
  type BLEND_MODES,
  type Buffer,
  type Matrix,
  type PointData,
  type Renderer,
  type TextureSource,
  type Topology,
} from 'pixi.js';
import type { Box } from '../common/box';

/** Every vertex has a position, two numbers for its kind to use, a colour, its flags, and two rows of the table. */
export const VERTEX_WORDS = 8;

/** What a box's vertex has besides, in a second buffer. */
export const BOX_WORDS = 9;

// The low byte of a vertex's flags. The rest of them is the number of its texture.
export const ROUNDED_TO_PIXELS = 1;
export const RIGHT = 2;
export const BOTTOM = 4;
/** The inner corner of a ring, which leaves out the middle of a box with no fill. Or a corner inside an image's apron. */
export const INNER = 8;
/** The bits that say what kind of primitive it is. 0 is an image or a mesh. */
export const KIND = 7 << 4;
export const ATLAS_IMAGE = 1 << 4;
export const PATH_CELL = 2 << 4;
export const RIBBON = 3 << 4;
export const ROUNDED_BOX = 4 << 4;
export const SQUARE_BOX = 5 << 4;
export const ELLIPSE = 6 << 4;
export const SHADOW = 7 << 4;
export const INSET = 128;

/** What a shader must be able to do. Each costs time even where it is not used, so a draw call has only those it needs. */
export const FEATURES = {
  atlas: 1,
  boxes: 2,
  stretch: 4,
  patterns: 8,
  transforms: 16,
  clips: 32,
  gradients: 64,
  cells: 128,
  hardCells: 256,
  pathClips: 512,
  ribbons: 1024,
  radialGradients: 2048,
  shadows: 4096,
} as const;

/** Those of the primitives whose pixels work out how much of them is covered. */
export const OUTLINES = FEATURES.boxes | FEATURES.cells | FEATURES.ribbons;

/** Round a quad, in Pixi's order. */
const CORNERS = [0, RIGHT, RIGHT | BOTTOM, BOTTOM];

/** The indices of any number of quads, each of which begins `stride` vertices after the last. */
class RepeatedIndices {
  private all = new Uint32Array();

  constructor(
    private readonly quad: readonly number[],
    private readonly stride: number,
  ) {}

  /** Counted from the first vertex. */
  of(count: number): Uint32Array {
    if (this.all.length < count * 6)
      this.all = new Uint32Array(count * 12).map((_, at) => Math.floor(at / 6) * this.stride + this.quad[at % 6]);
    return this.all.subarray(0, count * 6);
  }
}

/** A rewritten run stays in its place if that is this near to the end of the store. */
const MIN_HOT_VERTICES = 256;

/** Where a node lies in its space, and what it inherits there. */
export interface Placement {
  transform: Matrix;
  /** Blue, green and red, as Pixi packs them. */
  color: number;
  alpha: number;
  /** Both, as a vertex has them. */
  colorAlpha: number;
  blendMode: BLEND_MODES;
}

/** Where vertices are packed, and what they name. */
export interface PackContext {
  store: VertexStore;
  /** The point of their space that positions are counted from. */
  origin: PointData;
  /** Rows of the store's table. Row 0 is no transform, and no clip. */
  transformRow: number;
  clipRow: number;
  /** 1 where the renderer rounds every node to pixels. */
  roundsAll: number;
}

/** Vertices that lie together in a store, and are drawn with one texture. A node may have a list of them. */
export class Run {
  /** The store's `epoch` when it got its place there. */
  epoch: object | null = null;
  first = 0;
  count = 0;
  /** Counted from `first`. Null for one quad. */
  indices: Uint32Array | null = null;
  /** Names `first` and `indices` as they are now, so that an index list can tell whether it has them. */
  serial = 0;
  source: TextureSource | null = null;
  blendMode: BLEND_MODES = 'normal';
  topology: Topology = 'triangle-list';
  features = 0;
  isOpaque = false;
  /** The row of the table that has its pattern or its cells' edges, and how many texels that has room for. */
  paint: { row: number; texels: number } | null = null;
  next: Run | null = null;
}

/**
 * Vertices on the GPU, in no order, and the table whose rows they name. Places are handed out one after another and never
 * given back: when too many are dead, the store starts again, and what is still drawn is packed anew.
 *
 * A drawing sends one span of each buffer. To keep that short, a run that changes moves to the end of the store, next to
 * the others that do.
 */
export class VertexStore {
  readonly vertices: MirroredBuffer;
  readonly boxes: MirroredBuffer;
  readonly table: Table;
  readonly quadIndices = new RepeatedIndices([0, 1, 2, 0, 2, 3], 4);
  readonly stripIndices = new RepeatedIndices([0, 2, 3, 0, 3, 1], 2);
  /** Stands for the places that have been handed out since it last started again. Null once it is destroyed. */
  epoch: object | null = {};
  count = 0;
  /** From here on, a run is rewritten where it is. */
  private hotFrom = 0;
  private rewritten = 0;
  private serials = 0;

  constructor(renderer: Renderer, isStatic: boolean) {
    this.vertices = new MirroredBuffer(renderer, BufferUsage.VERTEX, isStatic);
    this.boxes = new MirroredBuffer(renderer, BufferUsage.VERTEX, isStatic);
    this.table = new Table(renderer);
  }

  get bytes(): number {
    return this.vertices.bytes + this.boxes.bytes + this.table.bytes;
  }

  /** Gives a run a place for `count` vertices, which are about to be written, and says how they are to be drawn. */
  place(
    run: Run,
    count: number,
    indices: Uint32Array | null,
    source: TextureSource | null,
    blendMode: BLEND_MODES,
  ): void {
    const isRewrite = run.epoch === this.epoch;
    const isMoved = !isRewrite || run.count !== count || run.first < this.hotFrom;
    if (isRewrite) this.rewritten += count;
    else run.paint = null;
    if (isMoved) {
      run.epoch = this.epoch;
      run.first = this.count;
      run.count = count;
      this.vertices.reserve((this.count += count) * VERTEX_WORDS);
    }
    if (isMoved || run.indices !== indices) run.serial = indices ? --this.serials : run.first;
    run.indices = indices;
    run.source = source;
    run.blendMode = blendMode;
    run.topology = 'triangle-list';
    run.features = 0;
    this.vertices.touch(run.first * VERTEX_WORDS, (run.first + count) * VERTEX_WORDS);
  }

  restart(): void {
    this.epoch = {};
    this.count = this.table.length = this.hotFrom = 0;
  }

  createGeometry(indexBuffer: Buffer, hasBoxes: boolean): Geometry {
    const vertex = { buffer: this.vertices.buffer, stride: VERTEX_WORDS * 4 };
    const box = { buffer: this.boxes.buffer, stride: BOX_WORDS * 4 };
    const attributes = {
      aPosition: { ...vertex, format: 'float32x2', offset: 0 },
      aUV: { ...vertex, format: 'float32x2', offset: 8 },
      aColor: { ...vertex, format: 'unorm8x4', offset: 16 },
      aInfo: { ...vertex, format: 'float32x3', offset: 20 },
    } as const;
    const boxAttributes = {
      aAxes: { ...box, format: 'float32x4', offset: 0 },
      aSizes: { ...box, format: 'float32x4', offset: 16 },
      aStroke: { ...box, format: 'unorm8x4', offset: 32 },
    } as const;
    return new Geometry({ indexBuffer, attributes: hasBoxes ? { ...attributes, ...boxAttributes } : attributes });
  }

  /** @param features Those of the drawing that is about to be made. */
  upload(features: number): void {
    // A draw call with a box in it reads both buffers, for all of its vertices.
    if (features & FEATURES.boxes) this.boxes.reserve(this.count * BOX_WORDS);
    this.vertices.upload();
    this.boxes.upload();
    if (features & (FEATURES.transforms | FEATURES.clips | FEATURES.patterns)) this.table.upload();
    this.hotFrom = Math.max(this.hotFrom, this.count - Math.max(2 * this.rewritten, MIN_HOT_VERTICES));
    this.rewritten = 0;
  }

  destroy(): void {
    this.epoch = null;
    for (const each of [this.vertices, this.boxes, this.table]) each.destroy();
  }
}

/** Writes one vertex, at `at` words into the store. */
export function writeVertex(
  { store, transformRow, clipRow }: PackContext,
  at: number,
  x: number,
  y: number,
  u: number,
  v: number,
  color: number,
  flags: number,
): void {
  const { floats, words } = store.vertices;
  floats[at] = x;
  floats[at + 1] = y;
  floats[at + 2] = u;
  floats[at + 3] = v;
  words[at + 4] = color;
  floats[at + 5] = flags;
  floats[at + 6] = transformRow;
  floats[at + 7] = clipRow;
}

/** Writes the four corners of a box. They have the same `u` and `v`, and each has flags that say which corner it is. */
export function writeCorners(
  context: PackContext,
  first: number,
  transform: Matrix,
  box: Box,
  u: number,
  v: number,
  color: number,
  flags: number,
): void {
  const { a, b, c, d } = transform;
  const tx = transform.tx - context.origin.x;
  const ty = transform.ty - context.origin.y;
  for (let corner = 0; corner < 4; corner++) {
    const bits = CORNERS[corner];
    const x = bits & RIGHT ? box.maxX : box.minX;
    const y = bits & BOTTOM ? box.maxY : box.minY;
    writeVertex(
      context,
      (first + corner) * VERTEX_WORDS,
      a * x + c * y + tx,
      d * y + b * x + ty,
      u,
      v,
      color,
      flags | bits,
    );
  }
}

/** A colour of a node's content, given as red, green and blue, as it is after what the node inherits. */
export function tinted(rgb: number, alpha: number, placement: Placement): number {
  const bgr = (rgb >> 16) | (rgb & 0xff00) | ((rgb & 0xff) << 16);
  return multiplyHexColors(bgr, placement.color) + ((alpha * placement.alpha * 255) << 24);
}
