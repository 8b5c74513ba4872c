import type { BatchElement } from '@oriel/scene2d';
import {
  Texture,
  type BLEND_MODES,
  type DefaultBatchableMeshElement,
  type DefaultBatchableQuadElement,
  type VertexFormat,
} from 'pixi.js';
import type { StreamBuffer } from '../gpu/StreamBuffer';
import type { LitSprite } from '../materials/LitSprite';
import { COVERS, MULTIPLIES, NO_UNIT, STRAIGHT_ALPHA } from '../shaders/gbufferLayout';

/** What every vertex starts with. */
export const FLAT_ATTRIBUTES: Record<string, VertexFormat> = {
  aPosition: 'float32x2',
  aUv: 'float32x2',
  aColor: 'unorm8x4',
  /** The texture's unit, whether to round to pixels, how it blends, and whether it is of a `LitSprite`. */
  aKind: 'unorm8x4',
};

/** The rest is written only for a `LitSprite`. */
export const LIT_ATTRIBUTES: Record<string, VertexFormat> = {
  ...FLAT_ATTRIBUTES,
  /** The unit of each map. */
  aUnits: 'unorm8x4',
  /** Metallic, roughness, whether it is unlit, and the material's ID. */
  aMaterial: 'unorm8x4',
  aMapUvs01: 'float32x4',
  aMapUvs23: 'float32x4',
  /** Its x and y axes. */
  aAxes: 'float32x4',
  /** Its emissive colour, and its elevation. */
  aGlow: 'float32x4',
  /** Its normals' strength and its heights' scale. */
  aScales: 'float32x2',
};

export const STRIDE = 26;

export function blendBits(mode: BLEND_MODES): number {
  if (mode === 'normal' || mode === 'erase' || mode === 'none') return COVERS;
  if (mode === 'normal-npm') return COVERS | STRAIGHT_ALPHA;
  return mode === 'multiply' ? MULTIPLIES : mode.endsWith('-npm') ? STRAIGHT_ALPHA : 0;
}

const QUAD_INDICES = [0, 1, 2, 0, 2, 3];
const WHITE = [1, 1, 1];
const BLACK = [0, 0, 0];
const corners = new Float64Array(8);
const cornerUvs = new Float64Array(8);

/** Writes an element's flat attributes and its indices, by Pixi's own arithmetic. Returns where its vertices start. */
export function packElement(
  element: BatchElement,
  kind: number,
  vertices: StreamBuffer,
  indices: StreamBuffer,
): number {
  const { a, b, c, d, tx, ty } = element.transform;
  const { color, attributeSize, indexSize, packAsQuad } = element;
  const mesh = element as DefaultBatchableMeshElement;
  if (packAsQuad) findCorners(element as DefaultBatchableQuadElement);
  const positions = packAsQuad ? corners : mesh.positions;
  const uvs = packAsQuad ? cornerUvs : mesh.uvs;
  const first = packAsQuad ? 0 : mesh.attributeOffset;
  const start = vertices.reserve(attributeSize * STRIDE);
  const { floats, words } = vertices;
  for (let from = first * 2, at = start; at < vertices.length; from += 2, at += STRIDE) {
    floats[at] = a * positions[from] + c * positions[from + 1] + tx;
    floats[at + 1] = d * positions[from + 1] + b * positions[from] + ty;
    floats[at + 2] = uvs[from];
    floats[at + 3] = uvs[from + 1];
    words[at + 4] = color;
    words[at + 5] = kind;
  }

  const order = packAsQuad ? QUAD_INDICES : mesh.indices;
  const offset = packAsQuad ? 0 : mesh.indexOffset;
  const at = indices.reserve(indexSize);
  const shift = start / STRIDE - first;
  for (let index = 0; index < indexSize; index++) indices.words[at + index] = order[offset + index] + shift;
  return start;
}

/** Adds the rest to the vertices that `packElement` has just written. */
export function packSurface(sprite: LitSprite, units: number, { floats, words }: StreamBuffer, start: number): void {
  const { material, maps, emissiveEnergy, elevation, normalStrength, heightScale } = sprite;
  const { a, b, c, d } = sprite.groupTransform;
  const [red, green, blue] = sprite.emissiveRgb ?? (((units >> 16) & 255) === NO_UNIT ? BLACK : WHITE);
  for (let corner = 0, at = start; corner < 8; corner += 2, at += STRIDE) {
    words[at + 6] = units;
    words[at + 7] = material?.packed ?? 0xff00;
    for (let map = 0; map < 4; map++) packMapUv(sprite, maps[map], corner, floats, at + 8 + map * 2);
    floats[at + 16] = a;
    floats[at + 17] = b;
    floats[at + 18] = c;
    floats[at + 19] = d;
    floats[at + 20] = red * emissiveEnergy;
    floats[at + 21] = green * emissiveEnergy;
    floats[at + 22] = blue * emissiveEnergy;
    floats[at + 23] = elevation;
    floats[at + 24] = normalStrength;
    floats[at + 25] = heightScale;
  }
}

function findCorners({ bounds, texture: { uvs } }: DefaultBatchableQuadElement): void {
  corners[0] = corners[6] = bounds.minX;
  corners[2] = corners[4] = bounds.maxX;
  corners[1] = corners[3] = bounds.minY;
  corners[5] = corners[7] = bounds.maxY;
  cornerUvs[0] = uvs.x0;
  cornerUvs[1] = uvs.y0;
  cornerUvs[2] = uvs.x1;
  cornerUvs[3] = uvs.y1;
  cornerUvs[4] = uvs.x2;
  cornerUvs[5] = uvs.y2;
  cornerUvs[6] = uvs.x3;
  cornerUvs[7] = uvs.y3;
}

/** The sprite and its map may be trimmed and turned differently in their atlases, so they meet untrimmed. */
function packMapUv(
  { texture, anchor }: LitSprite,
  map: unknown,
  corner: number,
  floats: Float32Array,
  at: number,
): void {
  if (!(map instanceof Texture) || map.destroyed) {
    floats[at] = cornerUvs[corner];
    floats[at + 1] = cornerUvs[corner + 1];
    return;
  }
  const { uvs, trim, orig } = map;
  let across = corners[corner] / texture.orig.width + anchor.x;
  let down = corners[corner + 1] / texture.orig.height + anchor.y;
  if (trim) {
    across = (across * orig.width - trim.x) / trim.width;
    down = (down * orig.height - trim.y) / trim.height;
  }
  floats[at] = uvs.x0 + across * (uvs.x1 - uvs.x0) + down * (uvs.x3 - uvs.x0);
  floats[at + 1] = uvs.y0 + across * (uvs.y1 - uvs.y0) + down * (uvs.y3 - uvs.y0);
}
