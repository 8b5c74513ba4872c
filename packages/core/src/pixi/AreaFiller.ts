import {
  Geometry,
  RendererType,
  Shader,
  State,
  type Rectangle,
  type WebGLRenderer,
  type WebGPURenderer,
} from 'pixi.js';
import type { ScalarType } from '../attachments/formats';
import type { Rgba } from '../common/color';
import { cornerOf } from './clipSpace';
import { createPrograms, forEachOutput, GL_PREFIX, glOutputs, wgslOutputs } from './shaderText';
import { VertexRing } from './VertexRing';

/** The corners of a rectangle's two triangles. */
const CORNERS = [0, 1, 2, 1, 3, 2];
const VERTEX_FORMATS = { f32: 'float32x4', u32: 'uint32x4', i32: 'sint32x4' } as const;

/** Clears any number of areas in one draw call. WebGPU can only clear a whole attachment. */
export class AreaFiller {
  readonly ring: VertexRing;
  private readonly shader: Shader;
  private readonly state = Object.assign(State.for2d(), { blend: false });
  private readonly wordsPerVertex: number;
  private floats = new Float32Array();
  private integers = new Uint32Array();

  /** @param types What each attachment holds. */
  constructor(private readonly types: readonly ScalarType[]) {
    this.wordsPerVertex = 3 + 4 * types.length;
    this.ring = new VertexRing((buffer) => {
      const shared = { buffer, stride: this.wordsPerVertex * 4 };
      const values = types.map((type, at) => [
        `a${at}`,
        { ...shared, format: VERTEX_FORMATS[type], offset: 12 + 16 * at },
      ]);
      return new Geometry({
        attributes: { aPosition: { ...shared, format: 'float32x3', offset: 0 }, ...Object.fromEntries(values) },
      });
    });
    this.shader = new Shader(fillPrograms(types));
  }

  /** `depth` is from 0 to 1. */
  fill(
    renderer: WebGLRenderer | WebGPURenderer,
    areas: readonly Rectangle[],
    values: readonly Readonly<Rgba>[],
    depth = 1,
  ): void {
    const size = areas.length * CORNERS.length;
    const words = size * this.wordsPerVertex;
    if (this.floats.length < words) this.integers = new Uint32Array((this.floats = new Float32Array(words * 2)).buffer);
    const { floats, integers, types, wordsPerVertex } = this;
    floats[2] = renderer.type === RendererType.WEBGL ? depth * 2 - 1 : depth;
    types.forEach((type, location) => (type === 'f32' ? floats : integers).set(values[location], 3 + 4 * location));
    // Vertices differ only in their first two words.
    for (let filled = wordsPerVertex; filled < words; filled *= 2) integers.copyWithin(filled, 0, filled);
    for (let at = 0; at < size; at++) {
      const corner = cornerOf(areas[Math.floor(at / CORNERS.length)], CORNERS[at % CORNERS.length], renderer);
      floats[at * wordsPerVertex] = corner[0];
      floats[at * wordsPerVertex + 1] = corner[1];
    }
    renderer.encoder.draw({ geometry: this.ring.take(floats, words), shader: this.shader, state: this.state, size });
  }

  destroy(): void {
    this.ring.destroy();
    this.shader.destroy();
  }
}

/** Values pass through flat, so that no interpolation can round them. */
function fillPrograms(types: readonly ScalarType[]): ReturnType<typeof createPrograms> {
  const each = (write: (at: number, type: ScalarType) => string): string => forEachOutput(types, write);
  const result = `-> Outputs { return Outputs(${each((at) => `given.v${at},`)}); } ${wgslOutputs(types)}`;
  return createPrograms(
    `in vec3 aPosition;
    ${each((at, type) => `in ${GL_PREFIX[type]}vec4 a${at}; flat out ${GL_PREFIX[type]}vec4 v${at};`)}
    void main() { ${each((at) => `v${at} = a${at};`)} gl_Position = vec4(aPosition, 1.0); }`,
    `${each((at, type) => `flat in ${GL_PREFIX[type]}vec4 v${at};`)} ${glOutputs(types)}
    void main() { ${each((at) => `out${at} = v${at};`)} }`,
    `struct Values {
      @builtin(position) position: vec4f, ${each((at, type) => `@location(${at}) @interpolate(flat) v${at}: vec4<${type}>,`)}
    }
    @vertex fn place(
      @location(0) aPosition: vec3f, ${each((at, type) => `@location(${at + 1}) a${at}: vec4<${type}>,`)}
    ) -> Values { return Values(vec4(aPosition, 1.0), ${each((at) => `a${at},`)}); }
    @fragment fn paint(given: Values) ${types.length > 0 ? result : '{}'}`,
  );
}
