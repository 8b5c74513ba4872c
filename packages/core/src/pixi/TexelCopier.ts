import {
  Buffer,
  BufferUsage,
  Geometry,
  Shader,
  State,
  Texture,
  type PointData,
  type Rectangle,
  type TextureSource,
  type TextureView,
  type WebGLRenderer,
  type WebGPURenderer,
} from 'pixi.js';
import type { ScalarType } from '../attachments/formats';
import { cornerOf } from './clipSpace';
import { createPrograms, forEachOutput, GL_PREFIX, glOutputs, loadedTexture, wgslOutputs } from './shaderText';
import { glslFunction, wgslFunction, type TexelReader } from './texelReaders';
import { VertexRing } from './VertexRing';

/** A strip around a frame. Each corner is on the outside and then on the inside. */
const CORNERS = [0, 1, 3, 2, 0];
/** One triangle over all of the target. Each position is followed by the numbers that its reader is given. */
const coverAll = (given: readonly number[]): Float32Array =>
  Float32Array.of(-1, -1, ...given, 3, -1, ...given, -1, 3, ...given);

const EVERYTHING = coverAll([0, 0, 1e6, 1e6]);

/** Where a copy differs from one of the same texels everywhere. */
export interface CopyOptions {
  /** In pixels. Has only the samples outside it written, each from the nearest texel wholly inside. */
  content?: Rectangle;
  /** How many of the source's texels one pixel covers, across and down. */
  texelsPerPixel?: PointData;
}

const createGeometry = (buffer: Buffer): Geometry =>
  new Geometry({
    topology: 'triangle-strip',
    attributes: {
      aPosition: { buffer, format: 'float32x2', stride: 24, offset: 0 },
      aGiven: { buffer, format: 'float32x4', stride: 24, offset: 8 },
    },
  });

/** Copies textures to the bound attachments by drawing, which also fills their samples and can take depth. */
export class TexelCopier {
  readonly ring = new VertexRing(createGeometry);
  private readonly everything = createGeometry(new Buffer({ data: EVERYTHING, usage: BufferUsage.VERTEX }));
  private readonly state = Object.assign(State.for2d(), { blend: false });
  private readonly shader: Shader;

  /** @param readers One for each attachment. */
  constructor(readers: readonly TexelReader[]) {
    const types = readers.map(({ type }) => type);
    const each = (write: (at: number, type: ScalarType) => string): string => forEachOutput(types, write);
    const programs = createPrograms(
      `in vec2 aPosition; in vec4 aGiven; flat out vec4 vGiven;
      void main() { vGiven = aGiven; gl_Position = vec4(aPosition, 0.0, 1.0); }`,
      `${each((at, type) => `uniform highp ${GL_PREFIX[type]}sampler2D from${at};`)} ${glOutputs(types)} flat in vec4 vGiven;
      ${each((at) => glslFunction(`read${at}`, readers[at]))}
      void main() { ${each((at) => `out${at} = read${at}(from${at}, gl_FragCoord.xy, vGiven);`)} }`,
      `${each((at, type) => `@group(0) @binding(${at}) var from${at}: texture_2d<${type}>;`)} ${wgslOutputs(types)}
      struct Values { @builtin(position) at: vec4f, @location(0) @interpolate(flat) given: vec4f }
      ${each((at) => wgslFunction(`read${at}`, readers[at]))}
      @vertex fn place(@location(0) aPosition: vec2f, @location(1) aGiven: vec4f) -> Values {
        return Values(vec4(aPosition, 0.0, 1.0), aGiven);
      }
      @fragment fn paint(values: Values) -> Outputs {
        return Outputs(${each((at) => `read${at}(from${at}, values.at.xy, values.given),`)});
      }`,
      [types.map((type, at) => loadedTexture(at, type))],
    );
    const resources = Object.fromEntries(types.map((_, at) => [`from${at}`, Texture.EMPTY.source]));
    this.shader = new Shader({ ...programs, resources });
  }

  copy(
    renderer: WebGLRenderer | WebGPURenderer,
    sources: readonly (TextureSource | TextureView)[],
    { content, texelsPerPixel: ratio }: CopyOptions = {},
  ): void {
    const { shader, state } = this;
    const vertices = content ? rimAround(content, renderer) : ratio ? coverAll([ratio.x, ratio.y, 0, 0]) : EVERYTHING;
    const geometry = vertices === EVERYTHING ? this.everything : this.ring.take(vertices);
    sources.forEach((source, at) => (shader.resources[`from${at}`] = source));
    renderer.encoder.draw({ geometry, shader, state, size: vertices.length / 6 });
    sources.forEach((_, at) => (shader.resources[`from${at}`] = Texture.EMPTY.source));
  }

  destroy(): void {
    this.ring.destroy();
    this.everything.destroy(true);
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
