import { GlProgram, GpuProgram, ShaderStage, type ProgramPipelineLayoutDescription } from 'pixi.js';
import type { ScalarType } from '../attachments/formats';

/** What GLSL puts before `vec4` and `sampler2D` for each kind of channel. */
export const GL_PREFIX = { f32: '', u32: 'u', i32: 'i' } as const;
export const GL_HEADER = '#version 300 es\nprecision highp float; precision highp int;';
const SAMPLE_TYPES = { f32: 'unfilterable-float', u32: 'uint', i32: 'sint' } as const;

/** Writes one piece of text for each attachment. */
export function forEachOutput(types: readonly ScalarType[], write: (at: number, type: ScalarType) => string): string {
  return types.map((type, at) => write(at, type)).join('\n');
}

export const glOutputs = (types: readonly ScalarType[]): string =>
  forEachOutput(types, (at, type) => `layout(location = ${at}) out ${GL_PREFIX[type]}vec4 out${at};`);

export const wgslOutputs = (types: readonly ScalarType[]): string =>
  `struct Outputs { ${forEachOutput(types, (at, type) => `@location(${at}) out${at}: vec4<${type}>,`)} }`;

/** A texture that is only read texel by texel, which every format and device allows. */
export function loadedTexture(binding: number, type: ScalarType): GPUBindGroupLayoutEntry {
  return { binding, visibility: ShaderStage.FRAGMENT, texture: { sampleType: SAMPLE_TYPES[type] } };
}

/** One program in both languages. The WGSL has the entry points `place` and `paint`. */
export function createPrograms(
  vertex: string,
  fragment: string,
  source: string,
  gpuLayout?: ProgramPipelineLayoutDescription,
): { glProgram: GlProgram; gpuProgram: GpuProgram } {
  return {
    glProgram: GlProgram.from({ name: 'oriel', vertex: GL_HEADER + vertex, fragment: GL_HEADER + fragment }),
    gpuProgram: GpuProgram.from({
      vertex: { source, entryPoint: 'place' },
      fragment: { source, entryPoint: 'paint' },
      gpuLayout,
    }),
  };
}
