import { Buffer, BufferUsage, Geometry, Shader, State, Texture } from 'pixi.js';
import type { Rectangle, TextureSource, WebGLRenderer, WebGPURenderer } from 'pixi.js';
import { createPrograms, loadedTexture } from './shaderText';

/** A strip around a frame. Each corner is on the outside and then on the inside. As bits, 1 is right and 2 is bottom. */
const CORNERS = [0, 1, 3, 2, 0];

/** Gives the samples that lie outside a rectangle the colour of the nearest pixel that lies wholly inside it. */
export class RimFiller {
  private readonly vertices = new Buffer({
    data: new Float32Array(6),
    usage: BufferUsage.VERTEX | BufferUsage.COPY_DST,
  });
  private readonly state = Object.assign(State.for2d(), { blend: false });
  private readonly geometry = new Geometry({
    topology: 'triangle-strip',
    attributes: {
      aPosition: { buffer: this.vertices, format: 'float32x2', stride: 24, offset: 0 },
      aInside: { buffer: this.vertices, format: 'float32x4', stride: 24, offset: 8 },
    },
  });
  private readonly shader = new Shader({
    ...createPrograms(
      `in vec2 aPosition; in vec4 aInside; flat out vec4 vInside;
      void main() { vInside = aInside; gl_Position = vec4(aPosition, 0.0, 1.0); }`,
      `uniform highp sampler2D picture; flat in vec4 vInside; out vec4 color;
      void main() { color = texelFetch(picture, ivec2(clamp(gl_FragCoord.xy, vInside.xy, vInside.zw)), 0); }`,
      `@group(0) @binding(0) var picture: texture_2d<f32>;
      struct Values { @builtin(position) at: vec4f, @location(0) @interpolate(flat) inside: vec4f }
      @vertex fn place(@location(0) aPosition: vec2f, @location(1) aInside: vec4f) -> Values {
        return Values(vec4(aPosition, 0.0, 1.0), aInside);
      }
      @fragment fn paint(given: Values) -> @location(0) vec4f {
        return textureLoad(picture, vec2i(clamp(given.at.xy, given.inside.xy, given.inside.zw)), 0);
      }`,
      [[loadedTexture(0, 'f32')]],
    ),
    resources: { picture: Texture.EMPTY.source },
  });

  /** @param content In pixels. It lies within the viewport. */
  fill(renderer: WebGLRenderer | WebGPURenderer, picture: TextureSource, content: Rectangle): void {
    const { geometry, shader, state } = this;
    const { viewport, projectionMatrix } = renderer.renderTarget;
    const { left, top, right, bottom } = content;
    const inside = [Math.ceil(left), Math.ceil(top), Math.floor(right) - 1, Math.floor(bottom) - 1];
    const vertex = (corner: number, area: Rectangle): number[] => [
      ((corner & 1 ? area.right : area.left) * 2) / viewport.width - 1,
      (((corner & 2 ? area.bottom : area.top) * 2) / viewport.height - 1) * Math.sign(projectionMatrix.d),
      ...inside,
    ];
    this.vertices.data = new Float32Array(
      CORNERS.flatMap((corner) => [...vertex(corner, viewport), ...vertex(corner, content)]),
    );
    shader.resources.picture = picture;
    renderer.encoder.draw({ geometry, shader, state, size: CORNERS.length * 2 });
    shader.resources.picture = Texture.EMPTY.source;
  }

  destroy(): void {
    this.geometry.destroy(true);
    this.shader.destroy();
  }
}
