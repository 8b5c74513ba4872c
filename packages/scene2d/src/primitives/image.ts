// An image is a quad with a texture: a sprite, a cached group's picture, or a raster of a text, an SVG file or an image.

import { textureIdOf, type ShaderPart } from '@oriel/core';
import type { Texture, TextureSource } from 'pixi.js';
import type { Box } from '../common/box';
import {
  ATLAS_IMAGE,
  FEATURES,
  INNER,
  VERTEX_WORDS,
  writeCorners,
  writeVertex,
  type PackContext,
  type Placement,
  type Run,
} from './vertices';

/** The side of an atlas page, in texels. */
export const PAGE_SIZE = 1024;
/** An entry may have this many texels of what lies around it, for sampling to mix in at its edges. They aren't drawn. */
export const APRON = 1;

/** A rectangle of texels in an atlas page, with its apron. */
export interface AtlasEntry {
  source: TextureSource;
  x: number;
  y: number;
  width: number;
  height: number;
}

/** An atlas image's `aUV` is its size in texels, plus this times its place in the page. */
const PLACE_FACTOR = 2 * PAGE_SIZE;

/** Its corners are worked out just as Pixi's batcher does, so that they cover the same pixels. */
export function packImage(
  context: PackContext,
  run: Run,
  { transform, colorAlpha: color, blendMode }: Placement,
  { minX, minY, maxX, maxY }: Box,
  { uvs, source }: Texture,
  rounds: number,
): void {
  const { a, b, c, d } = transform;
  const tx = transform.tx - context.origin.x;
  const ty = transform.ty - context.origin.y;
  const flags = (textureIdOf(source) << 8) | rounds | context.roundsAll;
  context.store.place(run, 4, null, source, blendMode);
  run.isOpaque = color >>> 24 === 255;
  let at = run.first * VERTEX_WORDS;
  writeVertex(context, at, a * minX + c * minY + tx, d * minY + b * minX + ty, uvs.x0, uvs.y0, color, flags);
  at += VERTEX_WORDS;
  writeVertex(context, at, a * maxX + c * minY + tx, d * minY + b * maxX + ty, uvs.x1, uvs.y1, color, flags);
  at += VERTEX_WORDS;
  writeVertex(context, at, a * maxX + c * maxY + tx, d * maxY + b * maxX + ty, uvs.x2, uvs.y2, color, flags);
  at += VERTEX_WORDS;
  writeVertex(context, at, a * minX + c * maxY + tx, d * maxY + b * minX + ty, uvs.x3, uvs.y3, color, flags);
}

/**
 * For a raster in a shared page.
 * @param box Where the entry's texels lie under the placement's transform, any apron left out.
 */
export function packAtlasImage(
  context: PackContext,
  run: Run,
  { transform, colorAlpha, blendMode }: Placement,
  box: Box,
  { source, x, y, width, height }: AtlasEntry,
  rounds: number,
): void {
  const flags = (textureIdOf(source) << 8) | ATLAS_IMAGE | rounds | (width > box.maxX - box.minX ? INNER : 0);
  context.store.place(run, 4, null, source, blendMode);
  run.features = FEATURES.atlas;
  run.isOpaque = false;
  writeCorners(
    context,
    run.first,
    transform,
    box,
    x * PLACE_FACTOR + width,
    y * PLACE_FACTOR + height,
    colorAlpha,
    flags,
  );
}

/** `vPoint` is the texture coordinate. */
export const PLAIN_COORDINATES: ShaderPart = {
  functions: 'vec2 textureCoordinate() { return vPoint; }',
};

/**
 * For an atlas image, `vPoint` counts the entry's own texels, and `vBox` has the entry's place and its last texel. It is
 * sampled on a grid, so that its bytes don't depend on where in a page it lies.
 */
export const ATLAS_COORDINATES: ShaderPart = {
  constants: 'vec4 vBox',
  vertexFunctions: `
    void placeAtlasImage() {
      vec2 place = floor(aUV / ${PLACE_FACTOR}.0);
      vec2 texels = aUV - place * ${PLACE_FACTOR}.0;
      float apron = float((flags & ${INNER}) != 0) * ${APRON}.0;
      vPoint = mix(vec2(apron), texels - apron, max(corner, vec2(0.0)));
      vBox = vec4(place, texels - 0.5);
    }`,
  vertex: `
    vBox = vec4(0.0);
    if (kind == ${ATLAS_IMAGE}) { placeAtlasImage(); }`,
  functions: `
    vec2 onSamplingGrid(vec2 point, vec2 last) { return floor(clamp(point, vec2(0.5), last) * 64.0 + 0.5) / 64.0; }

    vec2 textureCoordinate() {
      if (vBox.z <= 0.0) { return vPoint; }
      return (onSamplingGrid(vPoint, vBox.zw) + vBox.xy) / ${PAGE_SIZE}.0;
    }`,
};

const range = (count: number): number[] => Array.from({ length: count }, (_, at) => at);

export const textureNames = (units: number): string[] => range(units).map((unit) => `uTexture${unit}`);

/** Each `uIds` names the textures in four units, so that vertices need not change when they get into another batch. */
export const ID_UNIFORMS = range(4).map((group) => `uIds${group}`);

/** Sets `texel` from whichever of some textures a vertex names. `vUnit` is the unit that it is in. */
export function imageShader(units: number): ShaderPart {
  const unitIn = (group: number): string =>
    `dot(step(abs(${ID_UNIFORMS[group]} - textureId), vec4(0.5)), vec4(0.0, 1.0, 2.0, 3.0) + ${group * 4}.0)`;
  const sampleIf = (name: string, unit: number): string =>
    unit < units - 1 ? `if (unit < ${unit}.5) { return texture(${name}, uv); }` : `return texture(${name}, uv);`;
  return {
    vertex:
      units > 1
        ? `vUnit = ${range(Math.ceil(units / 4))
            .map(unitIn)
            .join(' + ')};`
        : '',
    functions: `
      vec4 sampleTexture(float unit, vec2 uv) {
        ${textureNames(units).map(sampleIf).join('\n')}
      }
      `,
    fragment: `if (isSampled) { texel = sampleTexture(${units > 1 ? 'max(vUnit, -1.0 - vUnit)' : '0.0'}, uv); }`,
  };
}
