import { ShaderStage } from 'pixi.js';
import { createPrograms, GL_PREFIX, loadedTexture } from '../pixi/shaderText';
import type { ScalarType } from '../attachments/formats';

const GL_VERTEX = `in vec2 aPosition; in vec2 aUV; out vec2 vUv; out vec4 vTint;
uniform mat3 uProjectionMatrix, uWorldTransformMatrix, uTransformMatrix;
uniform vec4 uWorldColorAlpha, uColor;
void main() {
  vUv = aUV;
  vTint = uColor * uWorldColorAlpha;
  gl_Position = vec4((uProjectionMatrix * uWorldTransformMatrix * uTransformMatrix * vec3(aPosition, 1.0)).xy, 0.0, 1.0);
}`;

// An ID's hue steps round the wheel by the golden ratio, which keeps neighbouring IDs far apart.
const glFragment = (prefix: string): string => `in vec2 vUv; in vec4 vTint; out vec4 color;
uniform highp ${prefix}sampler2D uAttachment;
uniform vec2 uRange;
uniform float uMode, uChannels, uIsBytes;
void main() {
  ivec2 size = textureSize(uAttachment, 0);
  ${prefix}vec4 texel = texelFetch(uAttachment, min(ivec2(vUv * vec2(size)), size - 1), 0);
  vec3 value = vec3(uChannels == 1.0 ? texel.rrr : texel.rgb);
  vec3 shown = (value - uRange.x) / (uRange.y - uRange.x);
  if (uMode == 1.0) shown = uIsBytes == 1.0 ? value : value * 0.5 + 0.5;
  if (uMode == 2.0) shown = 1.0 - shown.rrr;
  if (uMode == 3.0) {
    uint id = ${prefix ? 'uint(texel.r)' : 'uint(int(round(texel.r * (uIsBytes == 1.0 ? 255.0 : 1.0))))'};
    float hue = float((id * 2654435769u) >> 16) / 65536.0;
    shown = id == 0u ? vec3(0.0) : 0.6 + 0.4 * cos(6.2832 * (hue + vec3(0.0, 0.667, 0.333)));
  }
  color = vec4(clamp(shown, 0.0, 1.0), 1.0) * vTint * sign(uChannels);
}`;

const wgsl = (type: ScalarType): string => `
struct Globals { projection: mat3x3<f32>, world: mat3x3<f32>, tint: vec4<f32>, resolution: vec2<f32> }
struct Locals { transform: mat3x3<f32>, tint: vec4<f32>, round: f32 }
struct View { range: vec2<f32>, mode: f32, channels: f32, isBytes: f32 }
struct Corner { @builtin(position) position: vec4f, @location(0) uv: vec2f, @location(1) tint: vec4f }
@group(0) @binding(0) var<uniform> globalUniforms: Globals;
@group(1) @binding(0) var<uniform> localUniforms: Locals;
@group(2) @binding(0) var<uniform> view: View;
@group(2) @binding(1) var uAttachment: texture_2d<${type}>;

@vertex fn place(@location(0) aPosition: vec2f, @location(1) aUV: vec2f) -> Corner {
  let placed = globalUniforms.projection * globalUniforms.world * localUniforms.transform * vec3(aPosition, 1.0);
  return Corner(vec4(placed.xy, 0.0, 1.0), aUV, localUniforms.tint * globalUniforms.tint);
}
@fragment fn paint(corner: Corner) -> @location(0) vec4f {
  let size = vec2i(textureDimensions(uAttachment));
  let texel = textureLoad(uAttachment, min(vec2i(corner.uv * vec2f(size)), size - 1), 0);
  let value = vec3f(select(texel.rgb, texel.rrr, view.channels == 1.0));
  var shown = (value - view.range.x) / (view.range.y - view.range.x);
  if (view.mode == 1.0) { shown = select(value * 0.5 + 0.5, value, view.isBytes == 1.0); }
  if (view.mode == 2.0) { shown = 1.0 - shown.rrr; }
  if (view.mode == 3.0) {
    let id = ${type === 'f32' ? 'u32(i32(round(texel.r * select(1.0, 255.0, view.isBytes == 1.0))))' : 'u32(texel.r)'};
    let hue = f32((id * 2654435769u) >> 16) / 65536.0;
    shown = select(0.6 + 0.4 * cos(6.2832 * (hue + vec3(0.0, 0.667, 0.333))), vec3(0.0), id == 0u);
  }
  return vec4(saturate(shown), 1.0) * corner.tint * sign(view.channels);
}`;

/** The viewer's shader, for attachments with channels of one type. */
export function viewerPrograms(type: ScalarType): ReturnType<typeof createPrograms> {
  const uniform = { binding: 0, visibility: ShaderStage.VERTEX | ShaderStage.FRAGMENT, buffer: {} };
  const layout = [[uniform], [uniform], [uniform, loadedTexture(1, type)]];
  return createPrograms(GL_VERTEX, glFragment(GL_PREFIX[type]), wgsl(type), layout);
}
