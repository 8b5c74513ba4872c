import { GpuProgram, ShaderStage, type Renderer } from 'pixi.js';
import { toWgsl, toWgslList } from './dialect';
import { Program } from './Program';
import { BINDINGS, each, GLOBALS, items, sharedFunctionsOf, type ProgramSource } from './programSource';

/**
 * Call before a `Program` is made for a WebGPU renderer. A visitor who has WebGL needn't download this.
 * @internal
 */
export const enableWebGpuPrograms = (renderer: Renderer): void =>
  void Program.compilers.set(renderer, createGpuProgram);

function createGpuProgram(source: ProgramSource): GpuProgram {
  const code = toWgslModule(source);
  const [vertex, fragment] = ['place', 'paint'].map((entryPoint) => ({ source: code, entryPoint }));
  const program = GpuProgram.from({ name: source.name, vertex, fragment });
  const table = source.hasTable && program.gpuLayout[1].find(({ binding }) => binding === BINDINGS.table);
  // Pixi takes every texture for one that is filtered, which 32-bit floats can't be on every device.
  if (table) {
    table.visibility = ShaderStage.VERTEX | ShaderStage.FRAGMENT;
    table.texture = { sampleType: 'unfilterable-float' };
  }
  return program;
}

const nameIn = (item: string): string => item.split(' ')[1];

/** What GLSL has as global variables is copied to private ones, so that the functions can use it in the same way. */
function toWgslModule(source: ProgramSource): string {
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
