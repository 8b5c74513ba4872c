import { GpuProgram, Shader, ShaderStage, TextureStyle, type WebGPURenderer } from 'pixi.js';
import { isExact, scalarTypeOf } from '../attachments/formats';
import { loadedTexture } from '../pixi/shaderText';
import type { Bindings, Language } from './Language';

const VERTEX = `struct Corner { @builtin(position) position: vec4f, @location(0) uv: vec2f }
@vertex fn place(@location(0) aUv: vec2f) -> Corner {
  return Corner(vec4(aUv.x * 2.0 - 1.0, 1.0 - aUv.y * 2.0, 0.0, 1.0), aUv);
}`;

let nearest: TextureStyle | undefined;

export const wgsl: Language = {
  key: 'wgsl',

  async findProblem(renderer, source, bindings) {
    const { device } = (renderer as WebGPURenderer).gpu;
    const { code, entries } = assemble(source, bindings);
    device.pushErrorScope('validation');
    const module = device.createShaderModule({ code });
    // Finds what compiling alone doesn't: no `main`, inputs that it isn't given, or a filtered float texture.
    device.createRenderPipeline({
      layout: device.createPipelineLayout({ bindGroupLayouts: [device.createBindGroupLayout({ entries })] }),
      vertex: {
        module: device.createShaderModule({ code: VERTEX }),
        buffers: [{ arrayStride: 8, attributes: [{ format: 'float32x2', offset: 0, shaderLocation: 0 }] }],
      },
      fragment: { module, entryPoint: 'main', targets: [] },
      depthStencil: { format: 'depth32float', depthWriteEnabled: false, depthCompare: 'always' },
    });
    const [refusal, { messages }] = await Promise.all([device.popErrorScope(), module.getCompilationInfo()]);
    const error = messages.find(({ type }) => type === 'error');
    if (error) return { message: error.message, line: error.lineNum };
    return refusal ? { message: refusal.message.split('\n')[0] } : undefined;
  },

  createShader(source, bindings) {
    const { code, entries, resources } = assemble(source, bindings);
    const gpuProgram = GpuProgram.from({
      vertex: { source: VERTEX, entryPoint: 'place' },
      fragment: { source: code, entryPoint: 'main' },
      gpuLayout: entries.length > 0 ? [entries] : [],
    });
    return new Shader({ gpuProgram, resources });
  },
};

interface Assembly {
  code: string;
  entries: GPUBindGroupLayoutEntry[];
  resources: Record<string, object>;
}

/** The declarations go after the user's source, so that errors count lines as the user does. */
function assemble(source: string, { inputs, buffers, builtIns }: Bindings): Assembly {
  const lines = [source];
  const entries: GPUBindGroupLayoutEntry[] = [];
  const resources: Record<string, object> = {};
  const bind = (name: string, type: string, resource: object, entry: Partial<GPUBindGroupLayoutEntry>): void => {
    const binding = entries.length;
    // Pixi tells programs apart by their text, so the layout has to be in it.
    const space = entry.buffer ? '<uniform>' : '';
    lines.push(`@group(0) @binding(${binding}) var${space} ${name}: ${type}; // ${entry.texture?.sampleType ?? ''}`);
    entries.push({ ...entry, binding, visibility: ShaderStage.FRAGMENT });
    resources[name] = resource;
  };

  for (const [name, { source: texture }] of inputs) {
    const scalar = scalarTypeOf(texture.format);
    const exact = isExact(texture.format);
    const style = exact ? (nearest ??= new TextureStyle({ scaleMode: 'nearest' })) : texture.style;
    bind(name, `texture_2d<${scalar}>`, texture, exact ? loadedTexture(0, scalar) : { texture: {} });
    bind(`${name}Sampler`, 'sampler', style, { sampler: { type: exact ? 'non-filtering' : 'filtering' } });
  }
  for (const [name, { fields, resource }] of buffers) {
    const members = [...fields].map(
      ([field, { type, size }]) => `${field}: ${size > 1 ? `array<${type}, ${size}>` : type}`,
    );
    lines.push(`struct ${name}Block { ${members.join(', ')} }`);
    bind(name, `${name}Block`, resource, { buffer: {} });
  }
  for (const [name, { fields, resource }] of builtIns) bind(name, fields.get(name)!.type, resource, { buffer: {} });
  return { code: lines.join('\n'), entries, resources };
}
