import type { ProgramSource } from '@oriel/core';

export const TONE_MAPPINGS = ['none', 'reinhard', 'aces'] as const;

/** How colours above 1 are brought into range: cut off, eased by `c / (1 + c)`, or by a filmic curve. */
export type ToneMapping = (typeof TONE_MAPPINGS)[number];

/** The shader's name for each attachment, of the G-buffer or the light buffer, that the standard shading reads. */
export const SHADING_INPUTS = {
  gColor: 'color',
  gEmissive: 'emissive',
  gFinish: 'metallicRoughness',
  gCoverage: 'coverage',
  gDiffuse: 'diffuse',
  gSpecular: 'specular',
};

/** Colours are premultiplied. A sum of lights may overflow a half float, and infinity times black is no number. */
export const SHADING = `
vec3 inRange(vec4 light) { return min(light.rgb, vec3(65504.0)); }
vec3 shadeStandard(ivec2 at, vec4 color) {
  float metallic = min(texelFetch(gFinish, at, 0).r / max(color.a, 0.001), 1.0);
  float litShare = max(color.a - texelFetch(gCoverage, at, 0).g, 0.0);
  vec3 diffuse = inRange(texelFetch(gDiffuse, at, 0));
  vec3 specular = inRange(texelFetch(gSpecular, at, 0));
  return color.rgb * (view.ambient.rgb + diffuse * (1.0 - metallic))
    + mix(vec3(0.04 * litShare), color.rgb, metallic) * specular
    + inRange(texelFetch(gEmissive, at, 0));
}
vec4 toneMap(vec3 lit, float alpha) {
  if (view.ambient.w == 0.0) { return vec4(lit, alpha); }
  float share = max(alpha, 0.001);
  vec3 c = max(lit, vec3(0.0)) / share;
  if (view.ambient.w == 1.0) { return vec4(c / (1.0 + c) * share, alpha); }
  return vec4(min(c * (2.51 * c + 0.03) / (c * (2.43 * c + 0.59) + 0.14), vec3(1.0)) * share, alpha);
}`;

/** @internal */
export const STANDARD: ProgramSource = {
  name: 'lit-picture',
  attributes: 'vec2 aCorner',
  textures: Object.keys(SHADING_INPUTS),
  outputs: ['pictureOut'],
  functions: SHADING,
  vertex: 'position = vec4(aCorner, 0.0, 1.0);',
  fragment: `vec4 color = texelFetch(gColor, ivec2(pixel), 0);
pictureOut = toneMap(shadeStandard(ivec2(pixel), color), color.a);`,
};
