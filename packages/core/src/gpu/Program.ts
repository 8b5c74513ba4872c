import {
  BindGroup,
  GlProgram,
  Shader,
  State,
  Texture,
  type BLEND_MODES,
  type Geometry,
  type GpuProgram,
  type Renderer,
  type TextureSource,
  type Topology,
  type UniformGroup,
  type WebGLRenderer,
} from 'pixi.js';
import { bindOnce, snapshotUniforms } from '../pixi/bindings';
import { BINDINGS, toGlslStages, type ProgramSource } from './programSource';

/** @internal */
export interface DrawCall {
  geometry: Geometry;
  blendMode: BLEND_MODES;
  /** In the order of the source's `textures`. */
  textures?: readonly TextureSource[];
  table?: TextureSource;
  size: number;
  start?: number;
  instanceCount?: number;
  topology?: Topology;
}

/** The values of a source's `block` and `uniforms`. */
export interface ProgramValues {
  block?: UniformGroup;
  uniforms?: UniformGroup;
}

/**
 * One shader, on either backend. It holds its textures only for the length of a draw, so that they may be destroyed at
 * any time.
 * @internal
 */
export class Program {
  /** For each WebGPU renderer, from `enableWebGpuPrograms`. */
  static readonly compilers = new WeakMap<Renderer, (source: ProgramSource) => GpuProgram>();

  private readonly shader: Shader;
  private readonly state = State.for2d();
  private readonly noTextures = new BindGroup();

  constructor(
    private readonly renderer: Renderer,
    private readonly source: ProgramSource,
    private readonly values: ProgramValues,
  ) {
    const groups: Record<number, BindGroup> = { 0: renderer.globalUniforms.bindGroup, 1: this.noTextures };
    if (values.uniforms) bindOnce((groups[2] = new BindGroup()), values.uniforms, 0);
    const { gl } = renderer as WebGLRenderer;
    this.shader = gl
      ? new Shader({ glProgram: createGlProgram(source, gl), groups, groupMap: { 1: nameBindings(source) } })
      : new Shader({ gpuProgram: Program.compilers.get(renderer)!(source), groups });
  }

  /** Inside a Pixi render. */
  draw({ geometry, blendMode, textures = [], table, size, start, instanceCount, topology }: DrawCall): void {
    const { renderer, shader, state, values } = this;
    const { groups } = shader;
    groups[0] = renderer.globalUniforms.bindGroup;
    groups[1] = this.bind(textures, table);
    if (values.uniforms && renderer.name === 'webgpu') groups[2] = snapshotUniforms(renderer, values.uniforms);
    state.blendMode = blendMode;
    try {
      (renderer as WebGLRenderer).encoder.draw({ geometry, shader, state, size, start, instanceCount, topology });
    } finally {
      groups[1] = this.noTextures;
    }
  }

  destroy(): void {
    this.shader.destroy();
  }

  /** A group for this draw alone. Pixi would keep one for each mix of textures, and the textures with it, for ever. */
  private bind(textures: readonly TextureSource[], table: TextureSource | undefined): BindGroup {
    const { source, values } = this;
    const group = new BindGroup();
    if (values.block) bindOnce(group, values.block, BINDINGS.block);
    if (source.hasTable) bindOnce(group, table!, BINDINGS.table);
    for (let at = 0; at < (source.textures?.length ?? 0); at++) {
      const texture = textures[at] ?? Texture.EMPTY.source;
      bindOnce(group, texture, BINDINGS.texture(at));
      bindOnce(group, texture.style, BINDINGS.texture(at) + 1);
    }
    return group;
  }
}

const nameBindings = ({ block, textures = [] }: ProgramSource): Record<number, string> => ({
  [BINDINGS.block]: `${block?.name}Block`,
  [BINDINGS.table]: 'uTable',
  ...Object.fromEntries(textures.map((name, at) => [BINDINGS.texture(at), name])),
});

function createGlProgram(source: ProgramSource, gl: WebGL2RenderingContext): GlProgram {
  // Drivers that offer this extension emulate `flat` slowly.
  const hasFastFlat = !gl.getSupportedExtensions()?.includes('WEBGL_provoking_vertex');
  return GlProgram.from({ name: source.name, ...toGlslStages(source, hasFastFlat || !source.mayInterpolateConstants) });
}
