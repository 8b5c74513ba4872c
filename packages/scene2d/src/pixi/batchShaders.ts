import { PAGE_SIZE } from '@oriel/core';
import { getBatchSamplersUniformGroup, GlProgram, GpuProgram, Shader } from 'pixi.js';

// What a batch's shader can draw. Each level adds to the one before, and draws what that does with the same arithmetic.
export const TEXTURES = 0;
export const TEXT = 1;
export const SHAPES = 2;
/** Ellipses, and shapes that are scaled unevenly. */
export const STRETCHED_SHAPES = 3;

// The bits of a vertex's last word. Its upper half names the texture.
export const ROUND = 1;
export const RIGHT = 2;
export const BOTTOM = 4;
/** The inner corner of a ring, which leaves out the middle of a shape with no fill. */
export const INNER = 8;
export const ATLAS_TEXT = 1 << 4;
export const BOX = 2 << 4;
export const TILE = 3 << 4;
export const ELLIPSE = 4 << 4;

/** A text's `aUV` is its size in texels, plus this times its place in the page. */
export const PLACE_FACTOR = 2 * PAGE_SIZE;

const when = (condition: boolean, code: string): string => (condition ? code : '');
const each = (count: number, write: (at: number) => string): string =>
  Array.from({ length: count }, (_, at) => write(at)).join('');

// The bodies are in the part of WGSL that `toGlsl` can reword.

/**
 * Under a skew, the soft margins of two sides meet far beyond an acute corner, outside all that is repainted for the
 * shape. `vOutside` is how many pixels a point lies past each side of the upright box around the shape.
 */
const BOUND_SKEWED = `
  if (abs(dot(x, y)) > 0.001 * length(x) * length(y)) {
    var own: vec2f = corner * aUV + outset;
    var fromCentre: vec2f = x * own.x + y * own.y;
    var extent: vec2f = abs(x) * aUV.x + abs(y) * aUV.y;
    vOutside = vec4f(fromCentre - extent, -fromCentre - extent);
  }`;

/** A shape's `aUV` is its half size, `aAxes` its axes, and `aSizes` its radius, its outset and its stroke's width. */
const PLACE_SHAPE = (level: number): string => `
  var x: vec2f = (uWorldTransformMatrix * vec3f(aAxes.xy, 0.0)).xy * uPixelScale;
  var y: vec2f = (uWorldTransformMatrix * vec3f(aAxes.zw, 0.0)).xy * uPixelScale;
  var area: f32 = abs(x.x * y.y - x.y * y.x);
  var scale: vec2f = area / vec2f(length(y), length(x));
  var size: vec2f = aUV * scale;
  ${/* What is thinner than a pixel is drawn a pixel wide, and fainter. */ ''}
  var grown: vec2f = max(size, vec2f(0.5));
  var stretch: vec2f = grown / aUV;
  var unit: f32 = max(stretch.x, stretch.y);
  var fade: f32 = size.x * size.y / (grown.x * grown.y);
  var radius: f32 = aSizes.x * unit;
  var reach: vec2f = grown + 0.5;
  if ((bits & ${INNER}u) != 0u) {
    reach = max(grown - (0.3 * select(vec2f(aSizes.x), aUV, kind == ${ELLIPSE}u) + aSizes.z) * unit - 1.0, vec2f(0.0));
  }
  vUnit = -1.0;
  vColor *= fade;
  vStroke = vec4f(aStroke.rgb * aStroke.a, aStroke.a) * uWorldColorAlpha * fade;
  vInsets = vec4f(aSizes.yz * unit, 0.0, 0.0);
  vPoint = corner * reach;
  ${when(
    level === STRETCHED_SHAPES,
    `if (kind == ${ELLIPSE}u || abs(scale.x - scale.y) > 0.001 * scale.x) {
      vInsets = vec4f(vInsets.xy, unit / stretch);
      vPoint *= vInsets.zw;
      grown *= vInsets.zw;
    }
    if (kind == ${ELLIPSE}u) { radius = vInsets.x; }`,
  )}
  radius = min(radius, min(grown.x, grown.y));
  vBox = vec4f(grown - radius, radius, f32(kind == ${ELLIPSE}u));
  ${/* Coverage would leave a hairline between tiles, so an upright one has the edges of its triangles. */ ''}
  if (kind == ${TILE}u && min(size.x, size.y) > 1.0 && abs(x.x * x.y) + abs(y.x * y.y) < 1e-6 * area) {
    vPoint = vec2f(0.0);
    vInsets = vec4f(0.0);
  } else {
    var outset: vec2f = corner * (reach - size) / scale;
    position += aAxes.xy * outset.x + aAxes.zw * outset.y;
    ${when(level === STRETCHED_SHAPES, BOUND_SKEWED)}
  }`;

const PLACE = (level: number, units: number): string => `
  var bits: u32 = u32(aInfo.x);
  var kind: u32 = bits & 112u;
  var corner: vec2f = vec2f(f32(bits & ${RIGHT}u), f32(bits & ${BOTTOM}u) * 0.5) - 1.0;
  var position: vec2f = aPosition;
  vColor = vec4f(aColor.rgb * aColor.a, aColor.a) * uWorldColorAlpha;
  vPoint = aUV;
  vUnit = 0.0;
  vBox = vec4f(0.0);
  ${when(
    units > 1,
    each(
      units / 4,
      (at) => `vUnit += dot(step(abs(uIds${at} - f32(aInfo.y)), vec4f(0.5)), vec4f(0.0, 1.0, 2.0, 3.0) + ${at * 4}.0);`,
    ),
  )}
  ${when(
    level >= TEXT,
    `if (kind == ${ATLAS_TEXT}u) {
      var place: vec2f = floor(aUV / ${PLACE_FACTOR}.0);
      var texels: vec2f = aUV - place * ${PLACE_FACTOR}.0;
      vPoint = texels * max(corner, vec2f(0.0));
      vBox = vec4f(place, texels - 0.5);
    }`,
  )}
  ${when(level >= SHAPES, `vStroke = vec4f(0.0); vInsets = vec4f(0.0); vOutside = vec4f(-1.0); if (kind >= ${BOX}u) { ${PLACE_SHAPE(level)} }`)}
  var clip: vec2f = (uProjectionMatrix * uWorldTransformMatrix * vec3f(position, 1.0)).xy;
  if ((bits & ${ROUND}u) != 0u) { clip = (floor(((clip * 0.5 + 0.5) * uResolution) + 0.5) / uResolution) * 2.0 - 1.0; }`;

/** Finds the nearest point of an ellipse by way of its centres of curvature. */
const MEASURE_STRETCHED = `
  if (vInsets.z > 0.0) {
    var normal: vec2f = select(step(past.yx, past), beyond, past.x > 0.0 && past.y > 0.0);
    if (vBox.w > 0.0) {
      var axes: vec2f = max(vBox.xy, vec2f(0.001));
      var along: vec2f = vec2f(0.707);
      for (var turn: i32 = 0; turn < 3; turn++) {
        var centre: vec2f = (axes * axes - axes.yx * axes.yx) * along * along * along / axes;
        var away: vec2f = abs(vPoint) - centre + 1e-5;
        along = normalize(saturate((normalize(away) * length(axes * along - centre) + centre) / axes) + 1e-6);
      }
      normal = normalize(along / axes);
      depths = vBox.z + dot(axes * along - abs(vPoint), normal) - vec3f(0.0, vInsets.xy);
    }
    depths /= length(normalize(normal) * vInsets.zw);
  }
  depths = min(depths, vec3f(0.75 - max(max(vOutside.x, vOutside.y), max(vOutside.z, vOutside.w))));`;

/** `depths` are how far a pixel lies inside the outline, the fill, and the stroke's inner edge. */
const PAINT_SHAPE = (level: number): string => `
  var past: vec2f = abs(vPoint) - vBox.xy;
  var beyond: vec2f = max(past, vec2f(0.0));
  var depths: vec3f = vBox.z - length(beyond) - min(max(past.x, past.y), 0.0) - vec3f(0.0, vInsets.xy);
  ${when(level === STRETCHED_SHAPES, MEASURE_STRETCHED)}
  var cover: vec3f = saturate(depths + 0.5);
  color = vColor * (cover.y - vStroke.a * (cover.y - cover.z)) + vStroke * (cover.x - cover.z);`;

/** Text is sampled on a grid, so that its bytes don't depend on where in a page it lies. */
function paint(level: number, units: number, sample: (unit: number) => string): string {
  const uv = `select(vPoint, (floor(clamp(vPoint, vec2f(0.5), vBox.zw) * 64.0 + 0.5) / 64.0 + vBox.xy) / ${PAGE_SIZE}.0, vBox.z > 0.0)`;
  const textured = `{
    var uv: vec2f = ${level >= TEXT ? uv : 'vPoint'};
    ${each(units, (at) => `${when(at < units - 1, `if (vUnit < ${at}.5)`)} { color = ${sample(at)} * vColor; } ${when(at < units - 1, 'else')} `)}
  }`;
  const shape = `{ ${PAINT_SHAPE(level)} }`;
  const body =
    level < SHAPES ? when(units > 0, textured) : units > 0 ? `if (vUnit < 0.0) ${shape} else ${textured}` : shape;
  return `var color: vec4f = vColor; ${body}`;
}

const toGlsl = (code: string): string =>
  code
    .replace(/var (\w+): (\w+)/g, '$2 $1')
    .replace(/(vec\d|mat3x3)f/g, '$1')
    .replace(/\bf32/g, 'float')
    .replace(/\b(?:(u)|i)32/g, '$1int');

const GLSL_HEADER = `#version 300 es
precision highp float;
#define saturate(value) clamp(value, 0.0, 1.0)
#define select(no, yes, test) ((test) ? (yes) : (no))
`;

type Fields = [name: string, type: string][];

function attributesOf(level: number): Fields {
  const shapes: Fields = [
    ['aAxes', 'vec4f'],
    ['aSizes', 'vec3f'],
    ['aStroke', 'vec4f'],
  ];
  return [
    ['aPosition', 'vec2f'],
    ['aUV', 'vec2f'],
    ['aColor', 'vec4f'],
    ['aInfo', 'vec2u'],
    ...(level >= SHAPES ? shapes : []),
  ];
}

const VARYINGS: Fields = [
  ['vPoint', 'vec2f'],
  ['vColor', 'vec4f'],
  ['vUnit', 'f32'],
  ['vBox', 'vec4f'],
  ['vStroke', 'vec4f'],
  ['vInsets', 'vec4f'],
  ['vOutside', 'vec4f'],
];

/** The others are the same at each corner. */
const INTERPOLATED = ['vPoint', 'vColor', 'vOutside'];
const GLOBAL_UNIFORMS: Fields = [
  ['uProjectionMatrix', 'mat3x3f'],
  ['uWorldTransformMatrix', 'mat3x3f'],
  ['uWorldColorAlpha', 'vec4f'],
  ['uResolution', 'vec2f'],
];
/** `uIds` name the texture in each unit, so that vertices need not change when they get into another batch. */
export const BATCH_UNIFORMS: Fields = [
  ['uIds0', 'vec4f'],
  ['uIds1', 'vec4f'],
  ['uIds2', 'vec4f'],
  ['uIds3', 'vec4f'],
  ['uPixelScale', 'f32'],
];

const list = (fields: Fields, write: (name: string, type: string, at: number) => string): string =>
  each(fields.length, (at) => write(...fields[at], at));

/** @param hasFastFlat False for a driver that emulates `flat` slowly. The values are the same at each corner anyway. */
export function createGlShader(level: number, units: number, hasFastFlat: boolean): Shader {
  const isUsed = [units > 0 || level >= SHAPES, true, units > 1 || (units > 0 && level >= SHAPES), level >= TEXT];
  const isFlat = (name: string): boolean => !INTERPOLATED.includes(name) || (units === 0 && level === TEXTURES);
  const varyings = (direction: string, unused: (declaration: string) => string): string =>
    list(VARYINGS, (name, type, at) =>
      (isUsed[at] ?? level >= (name === 'vOutside' ? STRETCHED_SHAPES : SHAPES))
        ? `${when(hasFastFlat && isFlat(name), 'flat')} ${direction} ${type} ${name};`
        : unused(`${type} ${name};`),
    );
  const vertex = `${list(attributesOf(level), (name, type) => `in ${type.replace('2u', '2')} ${name};`)}
    ${list([...GLOBAL_UNIFORMS, ...BATCH_UNIFORMS], (name, type) => `uniform ${type} ${name};`)}
    ${varyings('out', (declaration) => declaration)}
    invariant gl_Position;
    void main() { ${PLACE(level, units)} gl_Position = vec4f(clip, 0.0, 1.0); }`;
  const fragment = `${varyings('in', () => '')} ${when(units > 0, `uniform sampler2D uTextures[${units}];`)}
    out vec4f result;
    void main() { ${paint(level, units, (unit) => `texture(uTextures[${unit}], uv)`)} result = color; }`;
  return new Shader({
    glProgram: GlProgram.from({
      name: 'oriel-batch',
      vertex: GLSL_HEADER + toGlsl(vertex),
      fragment: GLSL_HEADER + toGlsl(fragment),
    }),
    // Pixi caches the code that uploads `uTextures` by name, not size, so one sampler would spoil it for every batch
    // shader. It needs no upload: a sampler starts out on unit 0.
    resources: units > 1 ? { batchSamplers: getBatchSamplersUniformGroup(units) } : {},
  });
}

export function createGpuShader(level: number, units: number): Shader {
  const unpack = (fields: Fields, from: string): string => list(fields, (name) => `let ${name} = ${from}.${name};`);
  const declare = (fields: Fields): string => list(fields, (name, type) => `${name}: ${type},`);
  const source = `
    struct GlobalUniforms { ${declare(GLOBAL_UNIFORMS)} }
    struct BatchUniforms { ${declare(BATCH_UNIFORMS)} }
    struct Varyings {
      @builtin(position) @invariant position: vec4f,
      ${list(VARYINGS, (name, type, at) => `@location(${at}) ${when(!INTERPOLATED.includes(name), '@interpolate(flat)')} ${name}: ${type},`)}
    }
    @group(0) @binding(0) var<uniform> globalUniforms: GlobalUniforms;
    ${each(
      units,
      (at) => `@group(1) @binding(${at * 2}) var texture${at}: texture_2d<f32>;
      @group(1) @binding(${at * 2 + 1}) var sampler${at}: sampler;\n`,
    )}
    @group(2) @binding(0) var<uniform> batchUniforms: BatchUniforms;
    @vertex fn mainVertex(${list(attributesOf(level), (name, type, at) => `@location(${at}) ${name}: ${type},`)}) -> Varyings {
      ${unpack(GLOBAL_UNIFORMS, 'globalUniforms')} ${unpack(BATCH_UNIFORMS, 'batchUniforms')}
      ${list(VARYINGS, (name, type) => `var ${name}: ${type};`)}
      ${PLACE(level, units)}
      return Varyings(vec4f(clip, 0.0, 1.0), ${list(VARYINGS, (name) => `${name},`)});
    }
    @fragment fn mainFragment(given: Varyings) -> @location(0) vec4f {
      ${unpack(VARYINGS, 'given')}
      let slope = mat2x2f(dpdx(vPoint), dpdy(vPoint));
      ${paint(level, units, (unit) => `textureSampleGrad(texture${unit}, sampler${unit}, uv, slope[0], slope[1])`)}
      return color;
    }`;
  const gpuProgram = GpuProgram.from({
    vertex: { source, entryPoint: 'mainVertex' },
    fragment: { source, entryPoint: 'mainFragment' },
  });
  return new Shader({ gpuProgram, resources: {} });
}
