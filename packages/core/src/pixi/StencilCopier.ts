import { Geometry, Shader, State, type WebGLRenderer, type WebGPURenderer } from 'pixi.js';
import { NO_STENCIL_TEST, type DrawState } from '../attachments/PassState';
import { createPrograms } from './shaderText';

const BITS = [1, 2, 4, 8, 16, 32, 64, 128];

/** WebGL2 can't sample a stencil, so its values are added up in a texture, by one tested draw for each bit. */
export class StencilCopier {
  private readonly geometry = new Geometry({
    attributes: {
      aCorner: { format: 'float32x3', buffer: BITS.flatMap((bit) => [-1, -1, bit, 3, -1, bit, -1, 3, bit]) },
    },
  });
  private readonly state = Object.assign(State.for2d(), { blendMode: 'add' });
  private readonly shader = new Shader(
    createPrograms(
      `in vec3 aCorner; flat out float bit; void main() { bit = aCorner.z; gl_Position = vec4(aCorner.xy, 0.0, 1.0); }`,
      `flat in float bit; out vec4 sum; void main() { sum = vec4(bit / 255.0); }`,
      `struct Corner { @builtin(position) position: vec4f, @location(0) @interpolate(flat) bit: f32 }
      @vertex fn place(@location(0) aCorner: vec3f) -> Corner { return Corner(vec4(aCorner.xy, 0.0, 1.0), aCorner.z); }
      @fragment fn paint(corner: Corner) -> @location(0) vec4f { return vec4(corner.bit / 255.0); }`,
    ),
  );

  copy(renderer: WebGLRenderer | WebGPURenderer, setState: (state: DrawState) => void): void {
    const { geometry, shader, state } = this;
    BITS.forEach((bit, index) => {
      setState({ outputs: 1, unblended: 0, stencil: { ...NO_STENCIL_TEST, compare: 'not-equal', readMask: bit } });
      renderer.encoder.draw({ geometry, shader, state, start: index * 3, size: 3 });
    });
  }

  destroy(): void {
    this.geometry.destroy(true);
    this.shader.destroy();
  }
}
