import type { AtlasEntry } from '@oriel/core';
import { DefaultBatcher, Matrix, multiplyHexColors, type BLEND_MODES, type Container, type PointData } from 'pixi.js';
import type { DefaultBatchableMeshElement, DefaultBatchableQuadElement, Texture, TextureSource } from 'pixi.js';
import { emptyBox, type Box } from '../common/box';
import { ATLAS_TEXT, BOTTOM, BOX, ELLIPSE, INNER, PLACE_FACTOR, RIGHT, TILE } from './batchShaders';
import { SHAPES, STRETCHED_SHAPES, TEXT, TEXTURES } from './batchShaders';
import { writeQuadIndices } from './IndexList';
import { isSimilarity, type Paint, type Shape } from './shapes';
import { Run, SHAPE_WORDS, VERTEX_WORDS, type VertexStore } from './VertexStore';

/** A sprite, a text, a small mesh or a shape of a `Graphics`, as Pixi hands it to a batcher. */
export type BatchElement = (DefaultBatchableQuadElement | DefaultBatchableMeshElement) & { renderable?: Container };

/** Round a quad, in Pixi's order. */
const CORNERS = [0, RIGHT, RIGHT | BOTTOM, BOTTOM];
const RING = Uint32Array.from(
  [0, 1, 2, 3].flatMap((at) => [at, (at + 1) % 4, at + 4, (at + 1) % 4, ((at + 1) % 4) + 4, at + 4]),
);

export const textureIdOf = ({ uid }: TextureSource): number => uid & 0xffff;

const placed = new Matrix();
const unused = emptyBox();

/** Writes vertices into a store. What Pixi could draw gets the very numbers that Pixi would give it. */
export class Packer {
  /** The point of the render group that positions are counted from. */
  origin: PointData = { x: 0, y: 0 };
  private serials = 0;

  /** @param roundsAll 1 where the renderer rounds every node to pixels. */
  constructor(
    public store: VertexStore,
    private readonly roundsAll: number,
  ) {}

  packSprite(run: Run, sprite: Container, quad: Box, { uvs, source }: Texture, rounds: number): void {
    this.begin(run, 4, null, source, sprite.groupBlendMode, TEXTURES);
    this.store.moveQuad(run.first, sprite, quad, unused);
    this.store.colorQuad(run, sprite);
    const { floats, words } = this.store.vertices;
    const at = run.first * VERTEX_WORDS;
    floats[at + 2] = uvs.x0;
    floats[at + 3] = uvs.y0;
    floats[at + 8] = uvs.x1;
    floats[at + 9] = uvs.y1;
    floats[at + 14] = uvs.x2;
    floats[at + 15] = uvs.y2;
    floats[at + 20] = uvs.x3;
    floats[at + 21] = uvs.y3;
    const flags = (textureIdOf(source) << 16) | rounds | this.roundsAll;
    words[at + 5] = words[at + 11] = words[at + 17] = words[at + 23] = flags;
  }

  /** One run that draws some quads, which have their texture and blend mode in common. */
  join(quads: readonly Run[]): Run {
    const { epoch, source, blendMode } = quads[0];
    const indices = new Uint32Array(quads.length * 6);
    let isOpaque = true;
    for (let at = 0; at < quads.length; at++) {
      writeQuadIndices(indices, at * 6, quads[at].first);
      isOpaque &&= quads[at].isOpaque;
    }
    const [count, serial] = [quads.length * 4, --this.serials];
    return Object.assign(new Run(), { epoch, source, blendMode, isOpaque, indices, count, serial });
  }

  packElement(run: Run, element: BatchElement): void {
    const { texture, transform, blendMode, attributeSize } = element;
    const indices = element.packAsQuad ? null : indicesOf(element, run.indices);
    this.begin(run, attributeSize, indices, texture.source, blendMode, TEXTURES);
    run.topology = element.topology;
    run.isOpaque = element.color >>> 24 === 255;
    const { floats, words } = this.store.vertices;
    const { packQuadAttributes, packAttributes } = DefaultBatcher.prototype;
    const { tx, ty } = transform;
    transform.tx -= this.origin.x;
    transform.ty -= this.origin.y;
    const pack = element.packAsQuad ? packQuadAttributes : packAttributes;
    pack(element as never, floats, words, run.first * VERTEX_WORDS, textureIdOf(texture.source));
    transform.tx = tx;
    transform.ty = ty;
  }

  /** @param box Where the entry's texels lie in the node's space. */
  /** @internal */
  packText(run: Run, node: Container & { roundPixels: boolean }, entry: AtlasEntry, box: Box): void {
    const { source, x, y, width, height } = entry;
    this.begin(run, 4, null, source, node.groupBlendMode, TEXT);
    const flags = (textureIdOf(source) << 16) | ATLAS_TEXT | +node.roundPixels | this.roundsAll;
    const [u, v] = [x * PLACE_FACTOR + width, y * PLACE_FACTOR + height];
    this.writeCorners(run.first, node.groupTransform, box, u, v, node.groupColorAlpha, flags);
  }

  packShape(run: Run, node: Container, shape: Shape): void {
    const { halfWidth, halfHeight, fill } = shape;
    const { a, b, c, d } = placed.appendFrom(shape.transform, node.groupTransform);
    const level = shape.isEllipse || !isSimilarity(placed) ? STRETCHED_SHAPES : SHAPES;
    this.begin(run, fill ? 4 : 8, fill ? null : RING, null, node.groupBlendMode, level);
    const flags = shape.isEllipse ? ELLIPSE : shape.isTile ? TILE : BOX;
    const box = { minX: -halfWidth, minY: -halfHeight, maxX: halfWidth, maxY: halfHeight };
    const color = colorOf(fill, node);
    this.writeCorners(run.first, placed, box, halfWidth, halfHeight, color, flags);
    if (!fill) this.writeCorners(run.first + 4, placed, box, halfWidth, halfHeight, color, flags | INNER);

    const { shapes } = this.store;
    const [start, end] = [run.first * SHAPE_WORDS, (run.first + run.count) * SHAPE_WORDS];
    const stroke = colorOf(shape.stroke, node);
    shapes.reserve(end);
    shapes.touch(start, end);
    const { floats, words } = shapes;
    for (let at = start; at < end; at += SHAPE_WORDS) {
      floats[at] = a;
      floats[at + 1] = b;
      floats[at + 2] = c;
      floats[at + 3] = d;
      floats[at + 4] = shape.radius;
      floats[at + 5] = shape.outset;
      floats[at + 6] = shape.strokeWidth;
      words[at + 7] = stroke;
    }
  }

  private begin(
    run: Run,
    count: number,
    indices: Uint32Array | null,
    source: TextureSource | null,
    blendMode: BLEND_MODES,
    level: number,
  ): void {
    if (this.store.place(run, count) || run.indices !== indices) run.serial = indices ? --this.serials : run.first;
    run.indices = indices;
    run.source = source;
    run.blendMode = blendMode;
    run.topology = 'triangle-list';
    run.level = level;
  }

  private writeCorners(
    first: number,
    transform: Matrix,
    box: Box,
    u: number,
    v: number,
    color: number,
    flags: number,
  ): void {
    const { a, b, c, d } = transform;
    const { floats, words } = this.store.vertices;
    const tx = transform.tx - this.origin.x;
    const ty = transform.ty - this.origin.y;
    for (let corner = 0, at = first * VERTEX_WORDS; corner < 4; corner++, at += VERTEX_WORDS) {
      const bits = CORNERS[corner];
      const x = bits & RIGHT ? box.maxX : box.minX;
      const y = bits & BOTTOM ? box.maxY : box.minY;
      floats[at] = a * x + c * y + tx;
      floats[at + 1] = d * y + b * x + ty;
      floats[at + 2] = u;
      floats[at + 3] = v;
      words[at + 4] = color;
      words[at + 5] = flags | bits;
    }
  }
}

/** Counted from the element's first vertex. It is `known` itself if that has the same numbers. */
function indicesOf(element: DefaultBatchableMeshElement, known: Uint32Array | null): Uint32Array {
  const { indices, indexOffset, indexSize, attributeOffset } = element;
  let isSame = known?.length === indexSize;
  for (let at = 0; isSame && at < indexSize; at++) isSame = known![at] === indices[at + indexOffset] - attributeOffset;
  if (isSame) return known!;
  const copy = new Uint32Array(indexSize);
  for (let at = 0; at < indexSize; at++) copy[at] = indices[at + indexOffset] - attributeOffset;
  return copy;
}

function colorOf(paint: Paint | null, { groupColor, groupAlpha }: Container): number {
  if (!paint) return 0;
  const { color, alpha } = paint;
  const bgr = (color >> 16) | (color & 0xff00) | ((color & 0xff) << 16);
  return multiplyHexColors(bgr, groupColor) + ((alpha * groupAlpha * 255) << 24);
}
