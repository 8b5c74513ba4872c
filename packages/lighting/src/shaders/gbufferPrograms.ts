import type { ProgramSource } from '@oriel/core';
import { COVERS, GBUFFER, MULTIPLIES, NO_UNIT, STRAIGHT_ALPHA } from './gbufferLayout';

/** What a batch holds: a `LitSprite`, only flat nodes, or nodes whose blend mode must touch nothing but colour. */
export type BatchKind = 'lit' | 'flat' | 'color';

/** Has a program write some of the G-buffer's attachments. What it works out for the others goes unused. */
function writing(attachments: readonly string[], source: Omit<ProgramSource, 'outputs'>): ProgramSource {
  const unused = Object.keys(GBUFFER).filter((name) => !attachments.includes(name));
  return {
    ...source,
    name: `${source.name}-${attachments.join('-')}`,
    outputs: attachments.map((name) => `${name}Out`),
    fragment: unused.map((name) => `vec4 ${name}Out = vec4(0.0);`).join('') + source.fragment,
  };
}

/** The position is worked out as in Pixi's batch shader, so that the same pixels are covered. */
const VERTEX = `
mat3 toTarget = uProjectionMatrix * uWorldTransformMatrix;
vec2 clip = (toTarget * vec3(aPosition, 1.0)).xy;
vKind = floor(aKind * 255.0 + 0.5);
if (vKind.y == 1.0) { clip = floor((clip * 0.5 + 0.5) * uResolution + 0.5) / uResolution * 2.0 - 1.0; }
position = vec4(clip, 0.0, 1.0);
vUv = aUv;
vColor = vec4(aColor.rgb * aColor.a, aColor.a) * uWorldColorAlpha;`;

const LIT_VERTEX = `
vUnits = floor(aUnits * 255.0 + 0.5);
vMaterial = aMaterial;
vMapUvs01 = aMapUvs01;
vMapUvs23 = aMapUvs23;
vAxes = vec4(
  normalize(toWorld((uWorldTransformMatrix * vec3(aAxes.xy, 0.0)).xy)),
  normalize(toWorld((uWorldTransformMatrix * vec3(aAxes.zw, 0.0)).xy)));
vGlow = aGlow;
vScales = aScales;`;

const FLAT_SURFACE = `
vec3 shape = vec3(0.0);
vec3 glow = vec3(0.0);
vec4 material = vec4(0.0, 1.0, 0.0, 0.0);`;

// Pixi premultiplies images as it uploads them, maps among them.
const LIT_SURFACE = `
if (vKind.w == 1.0) {
  material = vMaterial;
  glow = vGlow.rgb;
  shape.z = vGlow.w;
  if (vUnits.x < ${NO_UNIT}.0) {
    vec4 texel = sampleUnit(vUnits.x, vMapUvs01.xy);
    vec3 bump = texel.rgb * 2.0 - texel.a;
    bump = vec3((vAxes.xy * bump.x - vAxes.zw * bump.y) * vScales.x, max(bump.z, 0.0001));
    shape = vec3(normalize(bump).xy, shape.z);
  }
  if (vUnits.y < ${NO_UNIT}.0) {
    vec4 texel = sampleUnit(vUnits.y, vMapUvs01.zw);
    if (texel.a > 0.0) { material = vec4(min(texel.bg / texel.a, vec2(1.0)), material.zw); }
  }
  if (vUnits.z < ${NO_UNIT}.0) { glow *= sampleUnit(vUnits.z, vMapUvs23.xy).rgb; }
  if (vUnits.w < ${NO_UNIT}.0) {
    vec4 texel = sampleUnit(vUnits.w, vMapUvs23.zw);
    shape.z += texel.r / max(texel.a, 0.001) * vScales.y;
  }
}`;

// All attachments share one blend mode. Under those that only tint what is behind, zeros leave its surface alone.
// An unlit colour is stored as a glow on black, which blends rightly with lit ones.
const WRITE = `
float weight = color.a;
if ((blend & ${STRAIGHT_ALPHA}) != 0) { weight = 1.0; }
float cover = float(blend & ${COVERS});
float id = floor(material.w * 255.0 + 0.5);
float isShaded = min(id, 1.0);
colorOut = vec4(color.rgb * (1.0 - material.z), color.a);
emissiveOut = vec4(glow * weight + color.rgb * material.z, color.a);
if ((blend & ${MULTIPLIES}) != 0) { colorOut = color; emissiveOut = color; }
normalOut = vec4(shape * weight, color.a) * cover;
materialOut = vec4(id, isShaded, 0.0, 1.0) * (cover * step(mix(0.999, 0.002, isShaded), color.a));
metallicRoughnessOut = vec4(material.xy * weight, 0.0, color.a) * cover;
coverageOut = vec4(vec2(isShaded, material.z) * weight, 0.0, color.a) * cover;`;

const sources = new Map<string, ProgramSource>();

export function batchProgram(kind: BatchKind, unitCount: number, attachments: readonly string[]): ProgramSource {
  const key = [kind, unitCount, attachments].join();
  if (!sources.has(key))
    sources.set(key, writing(kind === 'color' ? ['color'] : attachments, describeBatch(kind, unitCount)));
  return sources.get(key)!;
}

function describeBatch(kind: BatchKind, unitCount: number): Omit<ProgramSource, 'outputs'> {
  const textures = Array.from({ length: unitCount }, (_, unit) => `uUnit${unit}`);
  const choose = (from: number, count: number): string =>
    count === 1
      ? `return texture(uUnit${from}, uv);`
      : `if (unit < ${from + count / 2}.0) { ${choose(from, count / 2)} } else { ${choose(from + count / 2, count / 2)} }`;
  const ifLit = (text: string): string => (kind === 'lit' ? text : '');
  return {
    name: `gbuffer-${kind}-${unitCount}`,
    textures,
    attributes:
      'vec2 aPosition, vec2 aUv, vec4 aColor, vec4 aKind' +
      ifLit(', vec4 aUnits, vec4 aMaterial, vec4 aMapUvs01, vec4 aMapUvs23, vec4 aAxes, vec4 aGlow, vec2 aScales'),
    varyings: 'vec2 vUv, vec4 vColor' + ifLit(', vec4 vMapUvs01, vec4 vMapUvs23'),
    constants: 'vec4 vKind' + ifLit(', vec4 vUnits, vec4 vMaterial, vec4 vAxes, vec4 vGlow, vec2 vScales'),
    functions: `vec4 sampleUnit(float unit, vec2 uv) { ${choose(0, unitCount)} }`,
    vertex: VERTEX + ifLit(LIT_VERTEX),
    fragment:
      'vec4 color = sampleUnit(vKind.x, vUv) * vColor; int blend = int(vKind.z);' +
      (kind === 'color' ? 'colorOut = color;' : FLAT_SURFACE + ifLit(LIT_SURFACE) + WRITE),
  };
}

/** Lays a picture of the G-buffer's size over it, as a flat surface. */
export const flattenProgram = (attachments: readonly string[]): ProgramSource =>
  writing(attachments, {
    name: 'gbuffer-flatten',
    attributes: 'vec2 aCorner',
    textures: ['uPicture'],
    vertex: 'position = vec4(aCorner, 0.0, 1.0);',
    fragment: `vec4 color = texelFetch(uPicture, ivec2(pixel), 0);
if (dot(color, color) == 0.0) { discard; }
int blend = ${COVERS}; ${FLAT_SURFACE} ${WRITE}`,
  });
