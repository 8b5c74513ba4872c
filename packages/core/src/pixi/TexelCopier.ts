import { Buffer, BufferUsage, Geometry, Shader, State, Texture } from 'pixi.js';
import type { Rectangle, TextureSource, TextureView, WebGLRenderer, WebGPURenderer } from 'pixi.js';
import type { ScalarType } from '../attachments/formats';
import { cornerOf } from './clipSpace';
import { createPrograms, forEachOutput, GL_PREFIX, glOutputs, loadedTexture, wgslOutputs } from './shaderText';

/** A strip around a frame. Each corner is on the outside and then on the inside. */
const CORNERS = [0, 1, 3, 2, 0];
/** Positions, each followed by the first and the last texel that may be read. */
const EVERYTHING = new Float32Array(
  [
    [-1, -1],
    [3, -1],
    [-1, 3],
  ].flatMap((corner) => [...corner, 0, 0, 1e6, 1e6]),
);

/** Copies textures to the bound attachments by drawing, which also fills their samples and can take depth. */
export class TexelCopier {
  private readonly buffer = new Buffer({ data: EVERYTHING, usage: BufferUsage.VERTEX | BufferUsage.COPY_DST });
  private readonly geometry = new Geometry({
    topology: 'triangle-strip',
    attributes: {
      aPosition: { buffer: this.buffer, format: 'float32x2', stride: 24, offset: 0 },
      aLimits: { buffer: this.buffer, format: 'float32x4', stride: 24, offset: 8 },
    },
  });
  private readonly state = Object.assign(State.for2d(), { blend: false });
  private readonly shader: Shader;

  constructor(types: readonly ScalarType[]) {
    const each = (write: (at: number, type: ScalarType) => string): string => forEachOutput(types, write);
    const programs = createPrograms(
      `in vec2 aPosition; in vec4 aLimits; flat out vec4 limits;
      void main() { limits = aLimits; gl_Position = vec4(aPosition, 0.0, 1.0); }`,
      `${each((at, type) => `uniform highp ${GL_PREFIX[type]}sampler2D from${at};`)} ${glOutputs(types)} flat in vec4 limits;
      void main() { ${each((at) => `out${at} = texelFetch(from${at}, ivec2(clamp(gl_FragCoord.xy, limits.xy, limits.zw)), 0);`)} }`,
      `${each((at, type) => `@group(0) @binding(${at}) var from${at}: texture_2d<${type}>;`)} ${wgslOutputs(types)}
      struct Values { @builtin(position) at: vec4f, @location(0) @interpolate(flat) limits: vec4f }
      @vertex fn place(@location(0) aPosition: vec2f, @location(1) aLimits: vec4f) -> Values {
        return Values(vec4(aPosition, 0.0, 1.0), aLimits);
      }
      @fragment fn paint(given: Values) -> Outputs {
        return Outputs(${each((at) => `textureLoad(from${at}, vec2i(clamp(given.at.xy, given.limits.xy, given.limits.zw)), 0),`)});
      }`,
      [types.map((type, at) => loadedTexture(at, type))],
    );
    const resources = Object.fromEntries(types.map((_, at) => [`from${at}`, Texture.EMPTY.source]));
    this.shader = new Shader({ ...programs, resources });
  }

  /** @param content In pixels. Has only the samples outside it written, each from the nearest texel wholly inside. */
  copy(
    renderer: WebGLRenderer | WebGPURenderer,
    sources: readonly (TextureSource | TextureView)[],
    content?: Rectangle,
  ): void {
    const { buffer, geometry, shader, state } = this;
    const vertices = content ? rimAround(content, renderer) : EVERYTHING;
    if (buffer.data !== vertices) buffer.data = vertices;
    sources.forEach((source, at) => (shader.resources[`from${at}`] = source));
    renderer.encoder.draw({ geometry, shader, state, size: vertices.length / 6 });
    sources.forEach((_, at) => (shader.resources[`from${at}`] = Texture.EMPTY.source));
  }

  destroy(): void {
    this.geometry.destroy(true);
    this.shader.destroy();
  }
}

function rimAround(content: Rectangle, renderer: WebGLRenderer | WebGPURenderer): Float32Array {
  const { left, top, right, bottom } = content;
  const limits = [Math.ceil(left), Math.ceil(top), Math.floor(right) - 1, Math.floor(bottom) - 1];
  const edges = [renderer.renderTarget.viewport, content];
  return new Float32Array(
    CORNERS.flatMap((corner) => edges.flatMap((edge) => [...cornerOf(edge, corner, renderer), ...limits])),
  );
}
