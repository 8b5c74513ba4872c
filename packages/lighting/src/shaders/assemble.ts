import { toWgsl, toWgslList } from './dialect';
import { TO_WORLD, VIEW_FIELDS } from './viewUniforms';

/**
 * A shader, in the dialect. Lists are such as `vec2 a, float b`. Both bodies have `view`, `toWorld()` and Pixi's
 * global uniforms. The vertex body sets `position`, perhaps by `toClip(pixel)`, and the fragment body has `pixel`.
 */
export interface ProgramSource {
  name: string;
  attributes: string;
  /** Interpolated, and the same over a whole triangle. */
  varyings?: string;
  constants?: string;
  textures?: readonly string[];
  /** Each is a `vec4`. */
  outputs: readonly string[];
  functions?: string;
  vertex: string;
  fragment: string;
}

const GLOBALS = 'mat3 uProjectionMatrix, mat3 uWorldTransformMatrix, vec4 uWorldColorAlpha, vec2 uResolution';
const VIEW = VIEW_FIELDS.map((name) => `vec4 ${name}`).join(', ');

const items = (list = ''): string[] => list.split(/,\s*/).filter(Boolean);
const each = (list: readonly string[], write: (item: string, index: number) => string): string =>
  list.map(write).join('\n');
const nameIn = (item: string): string => item.split(' ')[1];

/** A target's top row is at y = −1 on WebGL2, and at y = 1 on WebGPU. */
const toClip = (up: number): string =>
  `vec4 toClip(vec2 point) { return vec4((point / view.frame.zw * 2.0 - 1.0) * vec2(1.0, ${up}.0), 0.0, 1.0); }`;

export function assembleGlsl(source: ProgramSource): { vertex: string; fragment: string } {
  const head = (direction: string): string => `#version 300 es
precision highp float; precision highp int;
layout(std140) uniform viewBlock { ${VIEW.replaceAll(',', ';')}; } view;
${each(items(source.varyings), (item) => `${direction} ${item};`)}
${each(items(source.constants), (item) => `flat ${direction} ${item};`)}
${TO_WORLD}`;
  return {
    vertex: `${head('out')}
${each(items(GLOBALS), (item) => `uniform ${item};`)}
${each(items(source.attributes), (item) => `in ${item};`)}
${toClip(1)}
void main() { vec4 position; ${source.vertex} gl_Position = position; }`,
    fragment: `${head('in')}
${each(source.textures ?? [], (name) => `uniform highp sampler2D ${name};`)}
${each(source.outputs, (name, at) => `layout(location = ${at}) out vec4 ${name};`)}
${source.functions ?? ''}
void main() { vec2 pixel = gl_FragCoord.xy; ${source.fragment} }`,
  };
}

/** What passes between the stages is kept in private variables, so that the bodies can use it as GLSL does. */
export function assembleWgsl(source: ProgramSource): string {
  const { outputs, textures = [] } = source;
  const smooth = items(source.varyings);
  const passed = [...smooth, ...items(source.constants)];
  const located = (item: string, at: number): string => `@location(${at}) ${toWgslList(item)},`;
  const vertex = source.vertex.replace(/\bu(Projection|World|Resolution)/g, 'globalUniforms.$&');
  // Textures are chosen by values that are the same over a triangle, so derivatives hold inside those branches.
  return `diagnostic(off, derivative_uniformity);
struct Globals { ${toWgslList(GLOBALS)} }
struct View { ${toWgslList(VIEW)} }
@group(0) @binding(0) var<uniform> globalUniforms: Globals;
@group(1) @binding(0) var<uniform> view: View;
${each(
  textures,
  (name, at) => `@group(1) @binding(${at * 2 + 1}) var ${name}: texture_2d<f32>;
@group(1) @binding(${at * 2 + 2}) var ${name}Sampler: sampler;`,
)}
struct Passed { @builtin(position) position: vec4f,
${each(passed, (item, at) => (at < smooth.length ? '' : '@interpolate(flat) ') + located(item, at))} }
struct Outputs { ${each(outputs, (name, at) => located(`vec4 ${name}`, at))} }
${each([...passed, ...outputs.map((name) => `vec4 ${name}`)], (item) => `var<private> ${toWgslList(item)};`)}
${toWgsl(TO_WORLD + toClip(-1) + (source.functions ?? ''))}
@vertex fn place(${each(items(source.attributes), located)}) -> Passed {
  var position: vec4f; ${toWgsl(vertex)}
  return Passed(position, ${passed.map(nameIn).join(', ')});
}
@fragment fn paint(passed: Passed) -> Outputs {
  ${each(passed.map(nameIn), (name) => `${name} = passed.${name};`)}
  let pixel = passed.position.xy; ${toWgsl(source.fragment)}
  return Outputs(${outputs.join(', ')});
}`;
}
