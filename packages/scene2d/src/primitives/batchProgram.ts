import { joinParts, type ProgramSource, type ShaderPart } from '@oriel/core';
import { BOX_SHADER, EVEN_BOXES, STRETCHED_BOXES } from './box';

import { CLIP_SHADER, NO_PATH_CLIPS } from './clip';
import { ATLAS_COORDINATES, ID_UNIFORMS, imageShader, PLAIN_COORDINATES, textureNames } from './image';
import { gradientShader, NO_PATTERNS, PATTERN_SHADER } from './pattern';

import { NO_TRANSFORMS, TRANSFORM_SHADER } from './transform';
import { BOTTOM, FEATURES, KIND, OUTLINES, RIGHT, ROUNDED_TO_PIXELS } from './vertices';

/** Reads what every vertex has. `inSpace` is its position, which a box then moves out to take in its soft edge. */
const READ_VERTEX: ShaderPart = {
  attributes: 'vec2 aPosition, vec2 aUV, vec4 aColor, vec3 aInfo',
  uniforms: `${ID_UNIFORMS.map((name) => `vec4 ${name}`).join(', ')}, float uPixelScale`,
  variables: 'int flags, int kind, float textureId, vec2 corner, vec2 inSpace',
  vertexFunctions: `
    vec2 axisToPixels(vec2 axis) { return (uWorldTransformMatrix * vec3(axisToGroup(axis), 0.0)).xy * uPixelScale; }
    vec4 toVertexColor(vec4 color) { return colorInGroup(vec4(color.rgb * color.a, color.a)) * uWorldColorAlpha; }`,
  vertex: `
    flags = int(aInfo.x) & 255;
    kind = flags & ${KIND};
    textureId = floor(aInfo.x / 256.0);
    corner = vec2(float((flags & ${RIGHT}) != 0), float((flags & ${BOTTOM}) != 0)) * 2.0 - 1.0;
    inSpace = aPosition;
    vColor = toVertexColor(aColor);`,
};

/** As Pixi's batch shader does it, so that the same pixels are covered. */
const PLACE_VERTEX: ShaderPart = {
  vertex: `
    vec2 clip = (uProjectionMatrix * uWorldTransformMatrix * vec3(pointToGroup(inSpace), 1.0)).xy;
    if ((flags & ${ROUNDED_TO_PIXELS}) != 0) {
      clip = (floor(((clip * 0.5 + 0.5) * uResolution) + 0.5) / uResolution) * 2.0 - 1.0;
    }
    position = vec4(clip, 0.0, 1.0);`,
};

/** For triangles that each have one colour. Pixi would sample a white texture. */
const PLAIN_COLORS: ShaderPart = { constants: 'vec4 vColor', fragment: 'result = vColor;' };

const SHADED: ShaderPart = { varyings: 'vec2 vPoint, vec4 vColor', vertex: 'vPoint = aUV;' };

/** `vUnit` says which texture a primitive has. For a box or a cell, it counts down from −1. */
const SEVERAL_KINDS: ShaderPart = { constants: 'float vUnit', vertex: 'vUnit = 0.0;' };

/** A driver copies a function to each place that calls it, and is slow to compile that. So `texel` is found only once. */
const beginPixel = (hasOutlines: boolean): ShaderPart => ({
  variables: 'vec4 texel',
  fragment: `
    texel = vec4(1.0);
    vec2 uv = textureCoordinate();
    bool isSampled = ${hasOutlines ? 'vUnit > -0.5' : 'true'};`,
});

/** The parts for paths, which come with the code for curves. */
interface PathShaders {
  cells: ShaderPart;
  ribbons: ShaderPart;
  hardCells: ShaderPart;
  clips: ShaderPart;
}

/**
 * The shader for a draw call, from the parts of the primitives in it. A part changes nothing for a primitive that has no
 * need of it, so each has the same pixels in any draw call.
 * @param units How many textures it takes.
 */
export function batchProgram(
  features: number,
  units: number,
  paths?: PathShaders,
  shadows?: ShaderPart,
): ProgramSource {
  const has = (feature: keyof typeof FEATURES): boolean => (features & FEATURES[feature]) !== 0;
  const parts = [has('transforms') ? TRANSFORM_SHADER : NO_TRANSFORMS, READ_VERTEX];
  const hasOutlines = (features & OUTLINES) !== 0;
  if (units === 0 && !hasOutlines) parts.push(PLAIN_COLORS);
  else {
    parts.push(SHADED);
    if (units > 1 || hasOutlines) parts.push(SEVERAL_KINDS);
    parts.push(has('atlas') || hasOutlines ? ATLAS_COORDINATES : PLAIN_COORDINATES);
    parts.push(beginPixel(hasOutlines));
    if (hasOutlines) parts.push(has('patterns') ? PATTERN_SHADER : NO_PATTERNS);
    if (has('gradients')) parts.push(gradientShader(has('radialGradients')));
    if (units > 0) parts.push(imageShader(units));
    if (has('boxes')) parts.push(has('stretch') ? STRETCHED_BOXES : EVEN_BOXES, BOX_SHADER);
    if (has('shadows')) parts.push(shadows!);
    if (has('cells')) parts.push(paths!.cells);
    if (has('ribbons')) parts.push(paths!.ribbons);
    parts.push({ fragment: choosePaint(has, units > 0) });
    if (has('hardCells')) parts.push(paths!.hardCells);
  }
  if (has('clips')) parts.push(has('pathClips') ? paths!.clips : NO_PATH_CLIPS, CLIP_SHADER);
  return {
    ...joinParts([...parts, PLACE_VERTEX]),
    name: 'oriel-batch',
    textures: textureNames(units),
    hasTable: has('transforms') || has('clips') || has('patterns'),
    outputs: ['result'],
    isInvariant: true,
    mayInterpolateConstants: true,
  };
}

function choosePaint(has: (feature: keyof typeof FEATURES) => boolean, hasImages: boolean): string {
  const choices = [
    has('cells') && ['vCellPoint.z > 0.0', 'paintCell()'],
    has('shadows') && ['vUnit < -0.5 && vBox.w > 3.5', 'paintShadow()'],
    has('ribbons') && ['vUnit < -0.5 && vBox.w > 1.5', 'paintRibbon()'],
    has('boxes') && ['vUnit < -0.5', 'paintBox()'],
    ['', 'texel * vColor'],
  ].filter((choice) => !!choice);
  // With no texture, a draw call that has boxes has nothing else that is left to choose.
  if (has('boxes') && !hasImages) choices.pop();
  const branches = choices.map(
    ([test, paint], at) => `${at < choices.length - 1 ? `if (${test}) ` : ''}{ result = ${paint}; }`,
  );
  return branches.join(' else ');
}
