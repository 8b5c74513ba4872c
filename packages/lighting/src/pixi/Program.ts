import type { Uniforms } from '@oriel/core';
import { BindGroup, GlProgram, GpuProgram, RendererType, Shader, State, Texture } from 'pixi.js';
import type { BLEND_MODES, Geometry, Renderer, TextureSource, Topology, WebGLRenderer } from 'pixi.js';
import { assembleGlsl, assembleWgsl, type ProgramSource } from '../shaders/assemble';

export interface DrawCall {
  geometry: Geometry;
  blendMode: BLEND_MODES;
  /** In the order of the source's `textures`. */
  textures?: readonly TextureSource[];
  size: number;
  start?: number;
  instanceCount?: number;
  topology?: Topology;
}

/** One shader, which holds its textures only for the length of a draw, so that they may be destroyed at any time. */
export class Program {
  private readonly shader: Shader;
  private readonly group = new BindGroup();
  private readonly state = State.for2d();
  private readonly textureCount: number;

  constructor(
    private readonly renderer: Renderer,
    source: ProgramSource,
    view: Uniforms,
  ) {
    const { name, textures = [] } = source;
    const groups = { 0: renderer.globalUniforms.bindGroup, 1: this.group };
    this.textureCount = textures.length;
    this.group.setResource(view.resource, 0);
    if (renderer.type === RendererType.WEBGL) {
      const names = Object.fromEntries([[0, 'viewBlock'], ...textures.map((each, at) => [at * 2 + 1, each])]);
      const glProgram = GlProgram.from({ name, ...assembleGlsl(source) });
      this.shader = new Shader({ glProgram, groups, groupMap: { 1: names } });
    } else {
      const code = assembleWgsl(source);
      const [vertex, fragment] = ['place', 'paint'].map((entryPoint) => ({ source: code, entryPoint }));
      this.shader = new Shader({ gpuProgram: GpuProgram.from({ name, vertex, fragment }), groups });
    }
  }

  /** Inside a Pixi render. */
  draw({ blendMode, textures = [], ...call }: DrawCall): void {
    const { renderer, shader, state } = this;
    shader.groups[0] = renderer.globalUniforms.bindGroup;
    state.blendMode = blendMode;
    this.bind(textures);
    try {
      (renderer as WebGLRenderer).encoder.draw({ ...call, shader, state });
    } finally {
      this.bind([]);
    }
  }

  destroy(): void {
    this.shader.destroy();
    this.group.destroy();
  }

  private bind(textures: readonly TextureSource[]): void {
    for (let at = 0; at < this.textureCount; at++) {
      const source = textures[at] ?? Texture.EMPTY.source;
      this.group.setResourceUnwatched(source, at * 2 + 1);
      this.group.setResourceUnwatched(source.style, at * 2 + 2);
    }
  }
}
