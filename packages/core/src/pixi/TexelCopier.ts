import { Geometry, Shader, State, Texture } from 'pixi.js';
import type { TextureSource, TextureView, WebGLRenderer, WebGPURenderer } from 'pixi.js';
import type { ScalarType } from '../attachments/formats';
import { createPrograms, forEachOutput, GL_PREFIX, glOutputs, loadedTexture, wgslOutputs } from './shaderText';

/** Copies textures to the bound attachments by drawing, which also fills their samples and can take depth. */
export class TexelCopier {
  private readonly geometry = new Geometry({ attributes: { aPosition: [-1, -1, 3, -1, -1, 3] } });
  private readonly state = Object.assign(State.for2d(), { blend: false });
  private readonly shader: Shader;

  constructor(types: readonly ScalarType[]) {
    const each = (write: (at: number, type: ScalarType) => string): string => forEachOutput(types, write);
    const programs = createPrograms(
      `in vec2 aPosition; void main() { gl_Position = vec4(aPosition, 0.0, 1.0); }`,
      `${each((at, type) => `uniform highp ${GL_PREFIX[type]}sampler2D from${at};`)} ${glOutputs(types)}
      void main() { ${each((at) => `out${at} = texelFetch(from${at}, ivec2(gl_FragCoord.xy), 0);`)} }`,
      `${each((at, type) => `@group(0) @binding(${at}) var from${at}: texture_2d<${type}>;`)} ${wgslOutputs(types)}
      @vertex fn place(@location(0) aPosition: vec2f) -> @builtin(position) vec4f { return vec4(aPosition, 0.0, 1.0); }
      @fragment fn paint(@builtin(position) at: vec4f) -> Outputs {
        return Outputs(${each((at) => `textureLoad(from${at}, vec2i(at.xy), 0),`)});
      }`,
      [types.map((type, at) => loadedTexture(at, type))],
    );
    const resources = Object.fromEntries(types.map((_, at) => [`from${at}`, Texture.EMPTY.source]));
    this.shader = new Shader({ ...programs, resources });
  }

  copy(renderer: WebGLRenderer | WebGPURenderer, sources: readonly (TextureSource | TextureView)[]): void {
    const { geometry, shader, state } = this;
    sources.forEach((source, at) => (shader.resources[`from${at}`] = source));
    renderer.encoder.draw({ geometry, shader, state, size: 3 });
    sources.forEach((_, at) => (shader.resources[`from${at}`] = Texture.EMPTY.source));
  }

  destroy(): void {
    this.geometry.destroy(true);
    this.shader.destroy();
  }
}
