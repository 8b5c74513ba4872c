// This package's shaders are written once, in the part of GLSL that becomes WGSL by changing words: every variable
// has a first value, every `if` has braces, there is no `?:`, and a swizzle is never assigned to.

const TYPES: Record<string, string> = {
  float: 'f32',
  int: 'i32',
  ivec2: 'vec2i',
  vec2: 'vec2f',
  vec3: 'vec3f',
  vec4: 'vec4f',
  mat3: 'mat3x3f',
  Surface: 'Surface',
};
const TYPE = `(${Object.keys(TYPES).join('|')})`;
const FUNCTION = new RegExp(`\\b${TYPE} (\\w+)\\(([^)]*)\\) \\{`, 'g');
const VARIABLE = new RegExp(`\\b${TYPE} (\\w+) =`, 'g');
const CONSTRUCTOR = new RegExp(`\\b${TYPE}\\(`, 'g');

/** `vec2 a, float b` as WGSL's parameters or members. */
export const toWgslList = (list: string): string =>
  list.replace(/(\w+) (\w+)/g, (_, type, name) => `${name}: ${TYPES[type]}`);

export const toWgsl = (glsl: string): string =>
  glsl
    .replace(FUNCTION, (_, type, name, parameters) => `fn ${name}(${toWgslList(parameters)}) -> ${TYPES[type]} {`)
    .replace(VARIABLE, 'var $2 =')
    .replace(CONSTRUCTOR, (_, type) => `${TYPES[type]}(`)
    .replace(/\btexelFetch\(/g, 'textureLoad(')
    .replace(/\btexture\((\w+),/g, 'textureSample($1, $1Sampler,')
    .replace(/\batan\(/g, 'atan2(');
