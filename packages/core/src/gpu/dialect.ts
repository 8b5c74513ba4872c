// Oriel's shaders are written once, in the part of GLSL that becomes WGSL by changing words: every variable has a first
// value, every `if` has braces, there is no `?:`, and neither a swizzle nor a parameter is ever assigned to.

const TYPES: Record<string, string> = {
  bool: 'bool',
  float: 'f32',
  int: 'i32',
  ivec2: 'vec2i',
  vec2: 'vec2f',
  vec3: 'vec3f',
  vec4: 'vec4f',
  mat3: 'mat3x3f',
};

/** A struct's name begins with a capital, and is the same in both languages. */
const TYPE = `(${Object.keys(TYPES).join('|')}|[A-Z][a-z]\\w*)`;
const FUNCTION = new RegExp(`\\b(?:void|${TYPE}) (\\w+)\\(([^)]*)\\) \\{`, 'g');
const VARIABLE = new RegExp(`\\b${TYPE} (\\w+) =`, 'g');
const CONSTRUCTOR = new RegExp(`\\b${TYPE}\\(`, 'g');

const toWgslType = (type: string): string => TYPES[type] ?? type;

/** `vec2 a, float b` as WGSL's parameters or members. */
export const toWgslList = (list: string): string =>
  list.replace(/(\w+) (\w+)/g, (_, type, name) => `${name}: ${toWgslType(type)}`);

export const toWgsl = (glsl: string): string =>
  glsl
    .replace(FUNCTION, (_, type, name, parameters) => {
      return `fn ${name}(${toWgslList(parameters)}) ${type ? `-> ${toWgslType(type)} ` : ''}{`;
    })
    .replace(VARIABLE, 'var $2 =')
    .replace(CONSTRUCTOR, (_, type) => `${toWgslType(type)}(`)
    .replace(/\btexelFetch\(/g, 'textureLoad(')
    .replace(/\btexture\((\w+),/g, 'textureSample($1, $1Sampler,')
    .replace(/\batan\(/g, 'atan2(');
