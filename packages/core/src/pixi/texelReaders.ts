import type { ScalarType } from '../attachments/formats';
import { GL_PREFIX } from './shaderText';

/**
 * How a copy gets a pixel's value from its source: the body of a function in each language. Both have `source`, the
 * pixel's centre as `point`, and `given`, four numbers that are the same for the whole copy.
 */
export interface TexelReader {
  name: string;
  type: ScalarType;
  glsl: string;
  wgsl: string;
}

/** The texel in the same place. `given` is the first and the last texel that may be read. */
export const sameTexel = (type: ScalarType): TexelReader => ({
  name: `same ${type}`,
  type,
  glsl: 'return texelFetch(source, ivec2(clamp(point, given.xy, given.zw)), 0);',
  wgsl: 'return textureLoad(source, vec2i(clamp(point, given.xy, given.zw)), 0);',
});

/** The texel in the same place, with at least as much alpha as it has of any colour. */
export const VISIBLE_TEXEL: TexelReader = {
  name: 'visible',
  type: 'f32',
  glsl: `vec4 color = texelFetch(source, ivec2(point), 0);
    return vec4(color.rgb, max(max(color.r, color.g), max(color.b, color.a)));`,
  wgsl: `let color = textureLoad(source, vec2i(point), 0);
    return vec4f(color.rgb, max(max(color.r, color.g), max(color.b, color.a)));`,
};

/** For data that can't be mixed, in a source of another size. `given.xy` is how many texels a pixel covers. */
export const nearestTexel = (type: ScalarType): TexelReader => ({
  name: `nearest ${type}`,
  type,
  glsl: 'return texelFetch(source, ivec2(point * given.xy), 0);',
  wgsl: 'return textureLoad(source, vec2i(point * given.xy), 0);',
});

/** The mean of all that a pixel covers, so that no thin line is lost in shrinking. `given` is as for the nearest. */
export const MEAN_TEXEL: TexelReader = {
  name: 'mean',
  type: 'f32',
  glsl: `vec2 first = (point - 0.5) * given.xy;
    vec2 last = min((point + 0.5) * given.xy, vec2(textureSize(source, 0)));
    vec4 sum = vec4(0.0);
    for (float y = floor(first.y); y < last.y; y++) {
      for (float x = floor(first.x); x < last.x; x++) {
        vec2 covered = min(vec2(x, y) + 1.0, last) - max(vec2(x, y), first);
        sum += texelFetch(source, ivec2(x, y), 0) * covered.x * covered.y;
      }
    }
    return sum / ((last.x - first.x) * (last.y - first.y));`,
  wgsl: `let first = (point - 0.5) * given.xy;
    let last = min((point + 0.5) * given.xy, vec2f(textureDimensions(source)));
    var sum = vec4f(0.0);
    for (var y = floor(first.y); y < last.y; y += 1.0) {
      for (var x = floor(first.x); x < last.x; x += 1.0) {
        let covered = min(vec2f(x, y) + 1.0, last) - max(vec2f(x, y), first);
        sum += textureLoad(source, vec2i(vec2f(x, y)), 0) * covered.x * covered.y;
      }
    }
    return sum / ((last.x - first.x) * (last.y - first.y));`,
};

export const glslFunction = (name: string, { type, glsl }: TexelReader): string =>
  `${GL_PREFIX[type]}vec4 ${name}(highp ${GL_PREFIX[type]}sampler2D source, vec2 point, vec4 given) { ${glsl} }`;

export const wgslFunction = (name: string, { type, wgsl }: TexelReader): string =>
  `fn ${name}(source: texture_2d<${type}>, point: vec2f, given: vec4f) -> vec4<${type}> { ${wgsl} }`;
