import { Texture, type BindGroup, type GpuProgram, type TextureSource, type WebGPURenderer } from 'pixi.js';
import { isExact, isInteger } from '../attachments/formats';
import { Hooks } from '../common/Hooks';

interface BindGroupMaker {
  _createBindGroup(group: BindGroup, program: GpuProgram, index: number): GPUBindGroup;
}

/**
 * A sprite's shader filters its textures. Given one that the device can't filter, WebGPU would drop the whole drawing,
 * so the shader gets an empty texture in its place, and `report` hears of it once.
 */
export function replaceUnfilterable(renderer: WebGPURenderer, hooks: Hooks, report: (message: string) => void): void {
  const reported = new WeakSet<TextureSource>();
  const canFilter = ({ format }: TextureSource): boolean =>
    !isExact(format) || (!isInteger(format) && renderer.gpu.device.features.has('float32-filterable'));

  hooks.around(renderer.bindGroup as unknown as BindGroupMaker, '_createBindGroup', (proceed, args) => {
    // Before Pixi 8.23, a key comes first.
    const [group, program, index] = args.slice(-3) as typeof args;
    const refused = new Set<TextureSource>();
    for (const [name, binding] of Object.entries(program.layout[index] ?? {})) {
      const source = group.resources[group.layout?.[name] ?? binding] as TextureSource | undefined;
      if (source?._resourceType !== 'textureSource' || canFilter(source)) continue;
      const wanted = program.gpuLayout[index].find((entry) => entry.binding === binding)?.texture;
      if (wanted && (wanted.sampleType ?? 'float') === 'float') refused.add(source);
    }
    if (refused.size === 0) return proceed();

    for (const source of refused) {
      if (reported.has(source)) continue;
      reported.add(source);
      report(
        `Texture "${source.label}" is ${source.format}, which this device can't filter, so it is drawn as nothing. ` +
          `Show it with an AttachmentViewer, or read it in a ShaderPass.`,
      );
    }
    const once = new Hooks();
    once.before(renderer.texture, 'getTextureView', (args) => {
      if (refused.has(args[0] as TextureSource)) args[0] = Texture.EMPTY.source;
    });
    try {
      return proceed();
    } finally {
      once.undo();
    }
  });
}
