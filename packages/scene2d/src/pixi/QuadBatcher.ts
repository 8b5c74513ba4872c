import { DefaultBatcher, Matrix } from 'pixi.js';
import type { Batch, BatchableMeshElement, Batcher, BLEND_MODES, DefaultBatchableMeshElement, Texture } from 'pixi.js';

export const QUAD_FLOATS = 8;
export const ROUNDED = 64;

/** A plain sprite whose corners and colour are kept in arrays. */
export interface StoredQuad {
  readonly id: number;
  readonly flags: number;
  readonly texture: Texture | null;
  readonly blendMode: BLEND_MODES;
  readonly tracker: { readonly slots: { quads: Float32Array; colors: Uint32Array } };
}

const NOTHING: number[] = [];

/** Sprites in a row that share a texture source and a blend mode. Pixi's batcher takes them as one element. */
export class QuadRun implements DefaultBatchableMeshElement {
  readonly batcherName = 'default';
  readonly topology = 'triangle-list';
  readonly packAsQuad = false;
  attributeSize = 0;
  indexSize = 0;
  roundPixels: 0 | 1 = 0;
  // The rest of an element's interface, which QuadBatcher never reads.
  readonly transform = Matrix.IDENTITY;
  readonly positions = NOTHING;
  readonly uvs = NOTHING;
  readonly indices = NOTHING;
  readonly color = 0;
  readonly indexOffset = 0;
  readonly attributeOffset = 0;
  _textureId = 0;
  _attributeStart = 0;
  _indexStart = 0;
  _batcher: Batcher = null!;
  _batch: Batch = null!;

  /** Its sprites are those of `records` from `start` on, four vertices each. */
  constructor(
    readonly records: readonly StoredQuad[],
    readonly start: number,
    readonly texture: Texture,
    readonly blendMode: BLEND_MODES,
  ) {}
}

/** Pixi's batcher, which also packs plain sprites straight from the corners that the tracker keeps. */
export class QuadBatcher extends DefaultBatcher {
  override packAttributes(
    element: DefaultBatchableMeshElement,
    floats: Float32Array,
    words: Uint32Array,
    at: number,
    textureId: number,
  ): void {
    if (!(element instanceof QuadRun)) return super.packAttributes(element, floats, words, at, textureId);
    const { records, start } = element;
    const { quads, colors } = records[start].tracker.slots;
    const textureWord = (textureId << 16) | element.roundPixels;
    for (let index = start, end = start + element.attributeSize / 4; index < end; index++, at += 24) {
      const { id, flags, texture } = records[index];
      const { uvs } = texture!;
      const from = id * QUAD_FLOATS;
      floats[at] = quads[from];
      floats[at + 1] = quads[from + 1];
      floats[at + 2] = uvs.x0;
      floats[at + 3] = uvs.y0;
      floats[at + 6] = quads[from + 2];
      floats[at + 7] = quads[from + 3];
      floats[at + 8] = uvs.x1;
      floats[at + 9] = uvs.y1;
      floats[at + 12] = quads[from + 4];
      floats[at + 13] = quads[from + 5];
      floats[at + 14] = uvs.x2;
      floats[at + 15] = uvs.y2;
      floats[at + 18] = quads[from + 6];
      floats[at + 19] = quads[from + 7];
      floats[at + 20] = uvs.x3;
      floats[at + 21] = uvs.y3;
      words[at + 4] = words[at + 10] = words[at + 16] = words[at + 22] = colors[id];
      words[at + 5] =
        words[at + 11] =
        words[at + 17] =
        words[at + 23] =
          flags & ROUNDED ? textureWord | 1 : textureWord;
    }
  }

  override packIndex(
    element: BatchableMeshElement,
    indices: Uint16Array | Uint32Array,
    at: number,
    vertex: number,
  ): void {
    if (!(element instanceof QuadRun)) return super.packIndex(element, indices, at, vertex);
    for (const end = at + element.indexSize; at < end; at += 6, vertex += 4) this.packQuadIndex(indices, at, vertex);
  }
}
