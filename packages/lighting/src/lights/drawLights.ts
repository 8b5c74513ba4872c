import type { Pass, ProgramSource } from '@oriel/core';
import type { TextureSource } from 'pixi.js';
import { overlap, type Framing } from '../common/Framing';
import { Instances } from '../gpu/Instances';
import type { LightingResources } from '../pixi/LightingResources';
import { DECODE } from '../shaders/gbufferLayout';
import { SHADOW_SIZE } from '../shadows/ShadowMaps';
import type { LightInView } from './LightsInView';

const SOFT_TAPS = 16;

// vPlace: where it is, from the picture's corner, and 1 / radius; or the way towards it, and 0.
// vTint: its colour, and its shadow row or −1. vShadow: a directional map's origin, 1 / reach, and the softness.
const SHADOWS = `
float isReached(float place, float depth) {
  float inRow = fract(place);
  if (vPlace.w == 0.0) { inRow = clamp(place, 0.0, 0.9999); }
  int column = min(int(inRow * ${SHADOW_SIZE}.0), ${SHADOW_SIZE - 1});
  return step(depth, texelFetch(uShadows, ivec2(column, int(vTint.w)), 0).r + 0.001);
}
float shadowAt(vec2 point) {
  vec2 offset = (point - vShadow.xy) * vShadow.z;
  float depth = length(offset);
  float place = atan(offset.y, offset.x + 1e-12) / 6.2831853 + 0.5;
  float width = vShadow.w * vShadow.z / 6.2831853;
  if (vPlace.w == 0.0) {
    vec2 along = -normalize(vPlace.xy);
    depth = dot(offset, along);
    place = offset.y * along.x - offset.x * along.y;
    width = vShadow.w * vShadow.z;
  }
  if (width == 0.0) { return isReached(place, depth); }
  float sum = 0.0;
  for (int tap = 0; tap < ${SOFT_TAPS}; tap++) {
    sum += isReached(place + width * ((float(tap) + 0.5) / ${SOFT_TAPS}.0 - 0.5), depth);
  }
  return sum / ${SOFT_TAPS}.0;
}`;

const describe = (hasShadows: boolean): ProgramSource => ({
  name: hasShadows ? 'lights-with-shadows' : 'lights',
  attributes: 'vec2 aCorner, vec4 aArea, vec4 aPlace, vec4 aTint, vec4 aCone' + (hasShadows ? ', vec4 aShadow' : ''),
  constants: 'vec4 vPlace, vec4 vTint, vec4 vCone' + (hasShadows ? ', vec4 vShadow' : ''),
  textures: ['gNormal', 'gFinish', 'uShadows'],
  outputs: ['diffuseOut', 'specularOut'],
  functions: DECODE + (hasShadows ? SHADOWS : ''),
  vertex: `position = toClip(mix(aArea.xy, aArea.zw, aCorner));
vPlace = aPlace; vTint = aTint; vCone = aCone; ${hasShadows ? 'vShadow = aShadow;' : ''}`,
  fragment: `
vec2 point = toWorld(pixel);
vec2 offset = point - vPlace.xy;
float fade = max(1.0 - dot(offset, offset) * vPlace.w * vPlace.w, 0.0);
float strength = fade * fade * smoothstep(vCone.z, vCone.w, dot(offset, vCone.xy) / max(length(offset), 1e-6));
if (strength == 0.0) { discard; }
${hasShadows ? 'if (vTint.w >= 0.0) { strength *= shadowAt(point); }' : ''}
vec4 shape = texelFetch(gNormal, ivec2(pixel), 0);
float roughness = roughnessIn(shape, texelFetch(gFinish, ivec2(pixel), 0));
vec3 normal = normalIn(shape);
vec3 toLight = vPlace.xyz;
if (vPlace.w > 0.0) {
  toLight = vec3(-offset, vPlace.z - heightIn(shape));
  toLight /= max(length(toLight), 1e-6);
}
float facing = max(dot(normal, toLight), 0.0);
vec3 halfway = toLight + vec3(0.0, 0.0, 1.0);
float mirroring = max(dot(normal, halfway), 0.0) / max(length(halfway), 1e-6);
float spread = roughness * roughness;
float root = spread / (1.0 - min(mirroring * mirroring, 1.0) * (1.0 - spread * spread));
float gloss = root * root * 0.5 / max(mix(2.0 * facing * normal.z, facing + normal.z, spread), 1e-4);
diffuseOut = vec4(vTint.rgb * (strength * facing), 0.0);
specularOut = diffuseOut * gloss;`,
});

const PROGRAMS = [describe(false), describe(true)];
const ATTRIBUTES = ['aArea', 'aPlace', 'aTint', 'aCone', 'aShadow'];

/**
 * Adds up the lights that touch the pass's areas, in one draw call. Each is a rectangle, cut to its area here.
 * @param textures The G-buffer's `normal` and `metallicRoughness`, and the shadow maps.
 */
export function drawLights(
  resources: LightingResources,
  pass: Pass,
  all: Iterable<LightInView>,
  framing: Framing,
  textures: TextureSource[],
): void {
  const lights: LightInView[] = [];
  const around = pass.areas.reduce((sum, area) => sum.enlarge(area), pass.areas[0].clone());
  for (const light of all) {
    if (overlap(around, light.area) && pass.areas.some((each) => overlap(each, light.area))) lights.push(light);
  }
  // Rounding makes a sum depend on its order, so that must not depend on how the scene came to be.
  lights.sort(compare);
  const hasShadows = lights.some(({ row }) => row >= 0);
  const source = PROGRAMS[Number(hasShadows)];
  const instances = resources.unusedPart(
    `${source.name} instances`,
    () => new Instances(ATTRIBUTES.slice(0, hasShadows ? 5 : 4)),
  );
  // Measured from the picture's corner, so that 32-bit floats are enough far from the world's origin.
  const { tx, ty } = framing.toWorld;
  for (const { values, area, space, row } of lights) {
    const [x, y, z, radius, red, green, blue, softness, ...cone] = values;
    const place = radius < Infinity ? [x - tx, y - ty, z, 1 / radius] : [x, y, z, 0];
    const shadow = space ? [space.x - tx, space.y - ty, 1 / space.reach, softness] : [0, 0, 0, 0];
    const attributes = [...place, red, green, blue, row, ...cone, ...(hasShadows ? shadow : [])];
    for (const each of pass.areas) {
      if (!overlap(each, area)) continue;
      const { max, min } = Math;
      instances.push([
        max(each.left, area.left),
        max(each.top, area.top),
        min(each.right, area.right),
        min(each.bottom, area.bottom),
      ]);
      instances.push(attributes);
    }
  }
  const call = instances.take();
  framing.applyTo(resources.view);
  if (call) pass.execute(() => resources.program(source).draw({ ...call, textures, blendMode: 'add' }));
}

function compare({ values: a }: LightInView, { values: b }: LightInView): number {
  const at = a.findIndex((value, index) => value !== b[index]);
  return at < 0 ? 0 : a[at] - b[at];
}
