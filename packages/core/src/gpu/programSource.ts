import { toWgsl, toWgslList } from './dialect';

/**
 * A shader, or a part of one, in the language of `dialect.ts`. Each list is such as `vec2 a, float b`. All that the lists
 * declare, and Pixi's global uniforms, can be used in any function of the stage that has them.
 */
export interface ShaderPart {
  attributes?: string;
  /** Passed from the vertices to each pixel: these interpolated, and `constants` the same over a whole triangle. */
  varyings?: string;
  constants?: string;
  /** What the functions of a stage share. */
  variables?: string;
  /** Values that each draw has its own of. */
  uniforms?: string;
  /** Functions for both stages, for the vertex stage, and for the fragment stage. */
  sharedFunctions?: string;
  vertexFunctions?: string;
  functions?: string;
  /** The statements of the vertex stage, which set `position`, and of the fragment stage, which has `pixel`. */
  vertex?: string;
  fragment?: string;
}

export interface ProgramSource extends ShaderPart {
  name: string;
  /** A uniform buffer that many draws share. Its fields are read as `name.field`. */
  block?: { name: string; fields: string };
  /** Those that the fragment stage samples. */
  textures?: readonly string[];
  /** Whether both stages can call `readTable(index)`, for a `vec4` of a `Table`. */
  hasTable?: boolean;
  /** Each is a `vec4`. */
  outputs: readonly string[];
  /** Whether a vertex must get the very same position in every program that works it out in the same way. */
  isInvariant?: boolean;
  /** Whether its `constants` may be interpolated, and so rounded, where a driver is slow at keeping them flat. */
  mayInterpolateConstants?: boolean;
}

/** In texels, each of four floats. */
export const TABLE_WIDTH = 1024;

const GLOBALS = 'mat3 uProjectionMatrix, mat3 uWorldTransformMatrix, vec4 uWorldColorAlpha, vec2 uResolution';
const LISTS = ['attributes', 'varyings', 'constants', 'variables', 'uniforms'];

const READ_TABLE = `vec4 readTable(int index) {
  return texelFetch(uTable, ivec2(index % ${TABLE_WIDTH}, index / ${TABLE_WIDTH}), 0);
}`;

/** One part that has all that some parts have, in their order. */
export function joinParts(parts: readonly ShaderPart[]): ShaderPart {
  const joined: Record<string, string> = {};
  for (const [key, text] of parts.flatMap(Object.entries)) {
    joined[key] = key in joined ? `${joined[key]}${LISTS.includes(key) ? ', ' : '\n'}${text}` : text;
  }
  return joined;
}

const items = (list = ''): string[] => list.split(/,\s*/).filter(Boolean);
const each = (list: readonly string[], write: (item: string, index: number) => string): string =>
  list.map(write).join('\n');
const nameIn = (item: string): string => item.split(' ')[1];
const sharedFunctionsOf = ({ hasTable, sharedFunctions = '' }: ProgramSource): string =>
  (hasTable ? READ_TABLE : '') + sharedFunctions;

/**
 * `CLIP_DOWN` is the direction in clip space in which a target's rows go: 1 here, and −1 on WebGPU.
 * @param isFlat Whether `constants` are declared flat.
 */
export function toGlslStages(source: ProgramSource, isFlat: boolean): { vertex: string; fragment: string } {
  const { block, textures = [] } = source;
  const head = (direction: string): string => `#version 300 es
precision highp float; precision highp int;
#define saturate(value) clamp(value, 0.0, 1.0)
const float CLIP_DOWN = 1.0;
${block ? `layout(std140) uniform ${block.name}Block { ${block.fields.replaceAll(',', ';')}; } ${block.name};` : ''}
${source.hasTable ? 'uniform highp sampler2D uTable;' : ''}
${each(items(source.uniforms), (item) => `uniform ${item};`)}
${each(items(source.varyings), (item) => `${direction} ${item};`)}
${each(items(source.constants), (item) => `${isFlat ? 'flat ' : ''}${direction} ${item};`)}
${each(items(source.variables), (item) => `${item};`)}
${sharedFunctionsOf(source)}`;
  return {
    vertex: `${head('out')}
${each(items(GLOBALS), (item) => `uniform ${item};`)}
${each(items(source.attributes), (item) => `in ${item};`)}
${source.isInvariant ? 'invariant gl_Position;' : ''}
${source.vertexFunctions ?? ''}
void main() { vec4 position; ${source.vertex}
gl_Position = position; }`,
    fragment: `${head('in')}
${each(textures, (name) => `uniform highp sampler2D ${name};`)}
${each(source.outputs, (name, at) => `layout(location = ${at}) out vec4 ${name};`)}
${source.functions ?? ''}
void main() { vec2 pixel = gl_FragCoord.xy; ${source.fragment}
}`,
  };
}

/** Where a program's resources are in its second bind group. A texture's sampler follows it. */
export const BINDINGS = { block: 0, table: 1, texture: (index: number): number => index * 2 + 2 };

/** What GLSL has as global variables is copied to private ones, so that the functions can use it in the same way. */
export function toWgslModule(source: ProgramSource): string {
  const { block, outputs, textures = [] } = source;
  const [attributes, interpolated, uniforms] = [source.attributes, source.varyings, source.uniforms].map(items);
  const passed = [...interpolated, ...items(source.constants)];
  const results = outputs.map((name) => `vec4 ${name}`);
  const located = (item: string, at: number): string => `@location(${at}) ${toWgslList(item)},`;
  const copy = (list: string[], from: string): string => each(list.map(nameIn), (name) => `${name} = ${from}.${name};`);
  const privates = [...items(GLOBALS), ...uniforms, ...attributes, ...passed, ...items(source.variables), ...results];
  // Textures are chosen by values that are the same over a triangle, so derivatives hold inside those branches.
  return `diagnostic(off, derivative_uniformity);
const CLIP_DOWN = -1.0;
struct Globals { ${toWgslList(GLOBALS)} }
@group(0) @binding(0) var<uniform> globalUniforms: Globals;
${block ? `struct Block { ${toWgslList(block.fields)} }\n@group(1) @binding(${BINDINGS.block}) var<uniform> ${block.name}: Block;` : ''}
${source.hasTable ? `@group(1) @binding(${BINDINGS.table}) var uTable: texture_2d<f32>;` : ''}
${each(
  textures,
  (name, at) => `@group(1) @binding(${BINDINGS.texture(at)}) var ${name}: texture_2d<f32>;
@group(1) @binding(${BINDINGS.texture(at) + 1}) var ${name}Sampler: sampler;`,
)}
${source.uniforms ? `struct Draw { ${toWgslList(source.uniforms)} }\n@group(2) @binding(0) var<uniform> drawUniforms: Draw;` : ''}
struct Corner { ${each(attributes, located)} }
struct Passed { @builtin(position) ${source.isInvariant ? '@invariant' : ''} position: vec4f,
${each(passed, (item, at) => (at < interpolated.length ? '' : '@interpolate(flat) ') + located(item, at))} }
struct Outputs { ${each(results, located)} }
${each(privates, (item) => `var<private> ${toWgslList(item)};`)}
${toWgsl([sharedFunctionsOf(source), source.vertexFunctions, source.functions].join('\n'))}
@vertex fn place(given: Corner) -> Passed {
  ${copy(items(GLOBALS), 'globalUniforms')} ${copy(uniforms, 'drawUniforms')} ${copy(attributes, 'given')}
  var position: vec4f; ${toWgsl(source.vertex ?? '')}
  return Passed(position, ${passed.map(nameIn).join(', ')});
}
@fragment fn paint(passed: Passed) -> Outputs {
  ${copy(uniforms, 'drawUniforms')} ${copy(passed, 'passed')}
  let pixel = passed.position.xy; ${toWgsl(source.fragment ?? '')}
  return Outputs(${outputs.join(', ')});
}`;
}
