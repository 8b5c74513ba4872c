// A pattern is what a box or a path is painted with, other than one colour: a gradient or an image. It is a row of the
// table, which begins with a transform from the primitive's own space and says what kind it is.

import type { ShaderPart, Table } from '@oriel/core';
import { Matrix, Texture, type ConvertedFillStyle, type FillGradient, type TextureSource } from 'pixi.js';
import { EVERYWHERE, type Box } from '../common/box';
import { describeGradient, GRADIENT_FUNCTIONS, isRadialRow, NO_RADIAL_FUNCTIONS, RADIAL_FUNCTIONS } from './gradient';
import { PAGE_SIZE, type AtlasEntry } from './image';
import { FEATURES, type Run } from './vertices';

export interface Pattern {
  /** Its row: two texels that place it, two more for its kind, and any stops. */
  values: number[];
  source: TextureSource | null;
}

/** These follow the modes of gradients. */
const [IMAGE, ATLAS_ENTRY] = [4, 5];

/** Not by `instanceof`, which would put gradients in the bundle of a program that has none. */
export const isGradient = ({ fill, texture }: ConvertedFillStyle): boolean =>
  !!fill && 'colorStops' in fill && fill.texture === texture;

export const hasPattern = ({ texture }: ConvertedFillStyle): boolean => !!texture && texture !== Texture.WHITE;

/** @param toTexture From the primitive's own space to the coordinates of the style's texture. */
export function patternOf(style: ConvertedFillStyle, toTexture: Matrix): Pattern {
  const values = isGradient(style) ? describeGradient(style.fill as FillGradient, toTexture) : null;
  return values ? { values, source: null } : imagePattern(style.texture!.source, toTexture, EVERYWHERE);
}

/** From fractions of a texture's frame to its source's coordinates. An atlas may hold a frame turned. */
export const frameTransformOf = ({ uvs }: Texture): Matrix =>
  new Matrix(uvs.x1 - uvs.x0, uvs.y1 - uvs.y0, uvs.x3 - uvs.x0, uvs.y3 - uvs.y0, uvs.x0, uvs.y0);

/** One that keeps within the texture's frame, also in the soft edge around it. */
export function texturePattern({ source, uvs: { x0, y0, x2, y2 } }: Texture, toTexture: Matrix): Pattern {
  const { min, max } = Math;
  return imagePattern(source, toTexture, {
    minX: min(x0, x2),
    minY: min(y0, y2),
    maxX: max(x0, x2),
    maxY: max(y0, y2),
  });
}

/** @param frame The texture coordinates that it keeps within. */
const imagePattern = (source: TextureSource, { a, b, c, d, tx, ty }: Matrix, frame: Box): Pattern => ({
  values: [a, b, c, d, tx, ty, 0, IMAGE, frame.minX, frame.minY, frame.maxX, frame.maxY],
  source,
});

/** @param toTexels To those of the entry, from its corner. */
export const atlasPattern = ({ source, x, y, width, height }: AtlasEntry, { a, b, c, d, tx, ty }: Matrix): Pattern => ({
  values: [a, b, c, d, tx, ty, 0, ATLAS_ENTRY, x, y, width - 0.5, height - 0.5],
  source,
});

export const featuresOf = ({ source, values }: Pattern): number =>
  FEATURES.patterns | (source ? 0 : FEATURES.gradients) | (isRadialRow(values) ? FEATURES.radialGradients : 0);

/** Returns its row, which the run keeps for the next time. */
export function writePattern(table: Table, run: Run, pattern: Pattern): number {
  const { values } = pattern;
  const texels = values.length / 4;
  if (!run.paint || run.paint.texels < texels) run.paint = { row: table.addRow(texels), texels };
  table.write(run.paint.row, values);
  run.features |= featuresOf(pattern);
  return run.paint.row;
}

export const NO_PATTERNS: ShaderPart = {
  vertexFunctions: 'void placePattern(vec2 own, float row) {}',
  functions: 'vec4 withPattern(vec4 color, bool isStroke) { return color; }',
};

/**
 * `vPattern` is its row, negated if it is the stroke's, then its count of stops, and its mode. `vFrame` is the texel that
 * follows those.
 */
export const PATTERN_SHADER: ShaderPart = {
  varyings: 'vec2 vPatternPoint',
  constants: 'vec3 vPattern, vec4 vFrame',
  vertex: `
    vPatternPoint = vec2(0.0);
    vPattern = vec3(0.0);
    vFrame = vec4(0.0);`,
  vertexFunctions: `
    void placePattern(vec2 own, float row) {
      if (row == 0.0) { return; }
      vec4 axes = readTable(int(abs(row)));
      vec4 rest = readTable(int(abs(row)) + 1);
      vPatternPoint = axes.xy * own.x + axes.zw * own.y + rest.xy;
      vPattern = vec3(row, rest.zw);
      vFrame = readTable(int(abs(row)) + 2);
    }`,
  functions: `
    vec4 withPattern(vec4 color, bool isStroke) {
      if ((vPattern.x < -0.5) != isStroke) { return color; }
      return color * texel;
    }`,
  fragment: `
    if (vPattern.z > ${IMAGE - 0.5}) {
      isSampled = true;
      uv = clamp(vPatternPoint, vFrame.xy, vFrame.zw);
      if (vPattern.z > ${ATLAS_ENTRY - 0.5}) { uv = (onSamplingGrid(vPatternPoint, vFrame.zw) + vFrame.xy) / ${PAGE_SIZE}.0; }
    }`,
};

export const gradientShader = (hasRadial: boolean): ShaderPart => ({
  functions: (hasRadial ? RADIAL_FUNCTIONS : NO_RADIAL_FUNCTIONS) + GRADIENT_FUNCTIONS,
  fragment: `
    if (abs(vPattern.x) > 0.5 && !isSampled) { texel = gradientColor(int(abs(vPattern.x) + 0.5), int(vPattern.z + 0.5)); }`,
});
