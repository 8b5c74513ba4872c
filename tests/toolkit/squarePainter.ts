import { Painter } from 'oriel/scene2d';
import { Geometry, Matrix, Rectangle, Shader, State } from 'pixi.js';

const source = `
  struct Fill { uTransform: mat3x3<f32>, uColor: vec4<f32> };
  @group(0) @binding(0) var<uniform> fill: Fill;
  @vertex fn place(@location(0) aPosition: vec2<f32>) -> @builtin(position) vec4<f32> {
    return vec4((fill.uTransform * vec3(aPosition, 1.0)).xy, 0.0, 1.0);
  }
  @fragment fn paint() -> @location(0) vec4<f32> { return fill.uColor; }`;
const gl = {
  vertex: `in vec2 aPosition; uniform mat3 uTransform;
    void main() { gl_Position = vec4((uTransform * vec3(aPosition, 1.0)).xy, 0.0, 1.0); }`,
  fragment: `uniform vec4 uColor; out vec4 finalColor; void main() { finalColor = uColor; }`,
};
const gpu = { vertex: { source, entryPoint: 'place' }, fragment: { source, entryPoint: 'paint' } };

/** Fills a square of `data.side` with a shader of its own. */
export function squarePainter(data, options = {}) {
  const fill = { uTransform: { type: 'mat3x3<f32>', value: new Matrix() }, uColor: { type: 'vec4<f32>' } };
  const shader = Shader.from({ gl, gpu, resources: { fill } });
  const geometry = new Geometry({ attributes: { aPosition: [0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 1, 1] } });
  const painter = new Painter({
    data,
    area: ({ side }) => new Rectangle(0, 0, side, side),
    paint({ side }, { renderer, transform, color }) {
      const uTransform = transform.append(new Matrix().scale(side, side));
      Object.assign(shader.resources.fill.uniforms, { uTransform, uColor: color });
      renderer.encoder.draw({ geometry, shader, state: State.for2d() });
    },
    ...options,
  });
  return painter.once('destroyed', () => geometry.destroy(true));
}
