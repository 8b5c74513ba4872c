import { remember } from '@oriel/core';
import { BindGroup, getAdjustedBlendModeBlend, Texture, UniformGroup } from 'pixi.js';
import type { Batch, BatcherAdaptor, BLEND_MODES, Geometry, Renderer, Shader, TextureSource, Topology } from 'pixi.js';
import type { WebGLRenderer, WebGPURenderer } from 'pixi.js';
import { BATCH_UNIFORMS, createGlShader, createGpuShader, SHAPES, STRETCHED_SHAPES, TEXTURES } from './batchShaders';
import { IndexList } from './IndexList';
import { textureIdOf } from './Packer';
import { isSimilarity } from './shapes';
import { VertexStore } from './VertexStore';

/** What one draw call draws. */
export interface DrawCall {
  /** Its range of the index list. */
  start: number;
  size: number;
  sources: TextureSource[];
  blendMode: BLEND_MODES;
  topology: Topology;
  level: number;
  /** Whether every colour in it is. */
  isOpaque: boolean;
}

interface ShaderChoice {
  key: number;
  level: number;
  units: number;
  sources: TextureSource[];
  isSolid: boolean;
}

const MAX_UNITS = 16;

export const blendModeFor = (mode: BLEND_MODES, source: TextureSource | null): BLEND_MODES =>
  source ? getAdjustedBlendModeBlend(mode, source) : mode;

/** Makes draw calls, each with the smallest shader that will do: a branch that is never taken still has its price. */
export class BatchPainter {
  /** The most textures in one draw call. */
  readonly maxUnits: number;
  private readonly shaders = new Map<number, Shader>();
  private readonly ids = new Float32Array(MAX_UNITS);
  private readonly uniforms = new UniformGroup(
    Object.fromEntries(
      BATCH_UNIFORMS.map(([name, type], at) => [
        name,
        type === 'f32'
          ? { type: 'f32' as const, value: 1 }
          : { type: 'vec4<f32>' as const, value: this.ids.subarray(at * 4, at * 4 + 4) },
      ]),
    ),
  );

  constructor(private readonly renderer: Renderer) {
    this.maxUnits = Math.min(MAX_UNITS, renderer.limits.maxBatchableTextures & ~3);
  }

  draw(call: DrawCall, geometry: Geometry): void {
    const { renderer, ids, uniforms } = this;
    const { worldColor } = renderer.globalUniforms.globalUniformData;
    const isWebGl = renderer.name === 'webgl';
    const { level, units, sources, isSolid, key } = this.choose(call);
    const shader = remember(this.shaders, key, () => this.createShader(level, units));
    // What is behind an opaque colour need not be read.
    const replaces = isSolid && call.isOpaque && call.blendMode === 'normal' && worldColor >>> 24 === 255;
    const textures = { textures: sources, count: sources.length };
    const batch = { ...call, textures, blendMode: replaces ? 'none' : call.blendMode } as unknown as Batch;

    const readsUniforms = units > 1 || level >= SHAPES;
    if (readsUniforms) {
      ids.fill(-1).set(sources.map(textureIdOf));
      uniforms.uniforms.uPixelScale = renderer.renderTarget.renderTarget.resolution;
      uniforms.update();
    }
    const pipe = renderer.renderPipes.batch;
    const adaptor: BatcherAdaptor = pipe['_adaptor'];
    adaptor.start(pipe, geometry, shader);
    if (!isWebGl) {
      const { encoder, renderPipes } = renderer as WebGPURenderer;
      encoder.setBindGroup(2, renderPipes.uniformBatch.getUniformBindGroup(uniforms, true), shader.gpuProgram);
      batch.bindGroup = bindTextures(sources, units);
    } else if (readsUniforms) (renderer as WebGLRenderer).shader.updateUniformGroup(uniforms);
    adaptor.execute(pipe, batch);
  }

  /**
   * A WebGL driver builds a shader's code at its first draw. One of an empty triangle has it do that now, in its own
   * process, and not after the rest of a long list has been packed.
   */
  warmUp(call: DrawCall): void {
    const { gl } = this.renderer as WebGLRenderer;
    if (!gl || this.shaders.has(this.choose(call).key)) return;
    const [store, indices] = [new VertexStore(), new IndexList()];
    this.draw({ ...call, start: 0, size: 3 }, indices.geometryOver(store, call.level >= SHAPES));
    // Without a fence, a flush may wait for the end of the pass.
    gl.deleteSync(gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0));
    gl.flush();
    indices.destroy();
    store.destroy();
  }

  destroy(): void {
    for (const shader of this.shaders.values()) shader.destroy();
  }

  private choose(call: DrawCall): ShaderChoice {
    const { name, globalUniforms } = this.renderer;
    const isStretched = call.level === SHAPES && !isSimilarity(globalUniforms.globalUniformData.worldTransformMatrix);
    const level = isStretched ? STRETCHED_SHAPES : call.level;
    // Pixi draws plain colours by sampling a white texture.
    const isSolid =
      name === 'webgl' && level === TEXTURES && call.sources.every((each) => each === Texture.WHITE.source);
    const sources = isSolid ? [] : call.sources;
    const units = sources.length > 4 ? this.maxUnits : sources.length > 1 ? 4 : name === 'webgl' ? sources.length : 1;
    return { level, units, sources, isSolid, key: units * 4 + level };
  }

  private createShader(level: number, units: number): Shader {
    const { gl } = this.renderer as WebGLRenderer;
    if (!gl) return createGpuShader(level, units);
    return createGlShader(level, units, hasFastFlat(gl));
  }
}

/** Drivers that offer this extension emulate `flat` slowly. */
export const hasFastFlat = (gl: WebGL2RenderingContext): boolean =>
  !gl.getSupportedExtensions()?.includes('WEBGL_provoking_vertex');

/** Pixi would keep a bind group for each mix of textures, and the textures with it, for ever. */
function bindTextures(sources: readonly TextureSource[], units: number): BindGroup {
  const group = new BindGroup();
  for (let unit = 0; unit < units; unit++) {
    const source = sources[unit] ?? Texture.EMPTY.source;
    [source, source.style].forEach((resource, at) => {
      // Before Pixi 8.23, a group works out its key from these when it is first used.
      if (!group.setResourceUnwatched) group.resources[unit * 2 + at] = resource;
      else group.setResourceUnwatched(resource, unit * 2 + at);
    });
  }
  return group;
}
