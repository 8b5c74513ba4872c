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

export const GLOBALS = 'mat3 uProjectionMatrix, mat3 uWorldTransformMatrix, vec4 uWorldColorAlpha, vec2 uResolution';
const LISTS = ['attributes', 'varyings', 'constants', 'variables', 'uniforms'];

const READ_TABLE = `vec4 readTable(int index) {
  return texelFetch(uTable, ivec2(index & ${TABLE_WIDTH - 1}, index >> ${Math.log2(TABLE_WIDTH)}), 0);
}`;

/** One part that has all that some parts have, in their order. */
export function joinParts(parts: readonly ShaderPart[]): ShaderPart {
  const joined: Record<string, string> = {};
  for (const [key, text] of parts.flatMap(Object.entries)) {
    joined[key] = key in joined ? `${joined[key]}${LISTS.includes(key) ? ', ' : '\n'}${text}` : text;
  }
  return joined;
}

export const items = (list = ''): string[] => list.split(/,\s*/).filter(Boolean);
export const each = (list: readonly string[], write: (item: string, index: number) => string): string =>
  list.map(write).join('\n');
export const sharedFunctionsOf = ({ hasTable, sharedFunctions = '' }: ProgramSource): string =>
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
