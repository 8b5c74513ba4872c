import { Buffer, BufferUsage, Geometry, Shader, State, type Rectangle, type WebGLRenderer } from 'pixi.js';
import type { WebGPURenderer } from 'pixi.js';
import type { Rgba } from '../backend/Backend';

const GL_VERTEX = `in vec2 aPosition; in vec4 aColor; out vec4 vColor;
void main() { vColor = aColor; gl_Position = vec4(aPosition, 0.0, 1.0); }`;
const GL_FRAGMENT = `precision highp float; in vec4 vColor; out vec4 finalColor;
void main() { finalColor = vColor; }`;
const WGSL = `struct Out { @builtin(position) position: vec4<f32>, @location(0) color: vec4<f32> };
@vertex fn place(@location(0) aPosition: vec2<f32>, @location(1) aColor: vec4<f32>) -> Out {
  return Out(vec4(aPosition, 0.0, 1.0), aColor);
}
@fragment fn paint(@location(0) color: vec4<f32>) -> @location(0) vec4<f32> { return color; }`;

/** The corners of a rectangle's two triangles, as bits: 1 is right, 2 is bottom. */
const CORNERS = [0, 1, 2, 1, 3, 2];
const FLOATS_PER_VERTEX = 6;

/** Clears any number of areas in one draw call. WebGPU can only clear a whole attachment. */
export class AreaFiller {
  private readonly vertices = new Buffer({
    data: new Float32Array(CORNERS.length * FLOATS_PER_VERTEX * 8),
    usage: BufferUsage.VERTEX | BufferUsage.COPY_DST,
  });
  private readonly geometry = new Geometry({
    attributes: {
      aPosition: { buffer: this.vertices, format: 'float32x2', stride: FLOATS_PER_VERTEX * 4, offset: 0 },
      aColor: { buffer: this.vertices, format: 'float32x4', stride: FLOATS_PER_VERTEX * 4, offset: 8 },
    },
  });
  private readonly shader = Shader.from({
    gl: { name: 'oriel-fill', vertex: GL_VERTEX, fragment: GL_FRAGMENT },
    gpu: { vertex: { source: WGSL, entryPoint: 'place' }, fragment: { source: WGSL, entryPoint: 'paint' } },
  });
  private readonly state = Object.assign(State.for2d(), { blend: false });

  fill(renderer: WebGLRenderer | WebGPURenderer, areas: readonly Rectangle[], color: Rgba): void {
    const size = areas.length * CORNERS.length;
    const floats = size * FLOATS_PER_VERTEX;
    const data = this.vertices.data.length < floats ? new Float32Array(floats * 2) : this.vertices.data;
    const { viewport, projectionMatrix } = renderer.renderTarget;
    const flip = Math.sign(projectionMatrix.d);
    let at = 0;
    for (const area of areas) {
      for (const corner of CORNERS) {
        data[at++] = ((corner & 1 ? area.right : area.left) * 2) / viewport.width - 1;
        data[at++] = (((corner & 2 ? area.bottom : area.top) * 2) / viewport.height - 1) * flip;
        for (let channel = 0; channel < 4; channel++) data[at++] = color[channel];
      }
    }
    this.vertices.setDataWithSize(data, floats, true);
    renderer.encoder.draw({ geometry: this.geometry, shader: this.shader, state: this.state, size });
  }

  destroy(): void {
    this.geometry.destroy(true);
    this.shader.destroy();
  }
}
