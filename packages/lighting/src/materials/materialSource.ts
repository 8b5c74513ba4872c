import { toWgsl, toWgslList, type ShaderSource } from '@oriel/core';
import { DECODE } from '../shaders/gbufferLayout';
import { SHADING, SHADING_INPUTS } from '../shaders/shading';
import { TO_WORLD } from '../shaders/viewUniforms';

export const MATERIAL_INPUTS = { ...SHADING_INPUTS, gNormal: 'normal', gMaterial: 'material' };

const SURFACE =
  'vec3 color, float alpha, vec3 normal, float height, float metallic, float roughness, vec3 emissive, ' +
  'vec2 position, vec3 ambient, vec3 diffuse, vec3 specular, vec3 lit';

/** The material's colour takes the place of the standard one, as far as the material covers the pixel. */
const finish = (id: number): string => `${TO_WORLD} ${DECODE} ${SHADING}
vec4 shadePixel(vec2 pixel) {
  ivec2 at = ivec2(pixel);
  vec4 material = texelFetch(gMaterial, at, 0);
  float share = texelFetch(gCoverage, at, 0).r;
  if (share == 0.0 || material.g == 0.0 || abs(material.r / material.g - ${id}.0) > 0.2) { discard; }
  vec4 color = texelFetch(gColor, at, 0);
  vec4 shape = texelFetch(gNormal, at, 0);
  vec4 finish = texelFetch(gFinish, at, 0);
  float alpha = max(color.a, 0.001);
  vec3 lit = shadeStandard(at, color);
  Surface surface = Surface(
    color.rgb / alpha, color.a, normalIn(shape), heightIn(shape), min(finish.r / alpha, 1.0), roughnessIn(shape, finish),
    texelFetch(gEmissive, at, 0).rgb / alpha, view.frame.xy + toWorld(pixel), view.ambient.rgb,
    inRange(texelFetch(gDiffuse, at, 0)), inRange(texelFetch(gSpecular, at, 0)), lit / alpha);
  return toneMap(lit + (shade(surface) - lit / alpha) * min(share, alpha), color.a);
}`;

/** A user's `shade` function as a whole fragment shader, in which its lines keep their numbers. */
export function wrapSource({ glsl, wgsl }: ShaderSource = {}, id: number): ShaderSource {
  const struct = `struct Surface { ${SURFACE.replaceAll(',', ';')}; };`;
  // After any directives at the top, which need lines of their own.
  const declare = (text: string): string => text.replace(/^\uFEFF?((?:\s*#.*\n)*)/, `$1${struct} `);
  return {
    glsl:
      glsl &&
      `${declare(glsl)}\n#line 1 2\n${finish(id)}
out vec4 pictureOut; void main() { pictureOut = shadePixel(gl_FragCoord.xy); }`,
    wgsl:
      wgsl &&
      `${wgsl}\nstruct Surface { ${toWgslList(SURFACE)} } ${toWgsl(finish(id)).replaceAll('\n', ' ')}
@fragment fn main(@builtin(position) place: vec4f) -> @location(0) vec4f { return shadePixel(place.xy); }`,
  };
}
