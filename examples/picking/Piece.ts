import { Mesh, MeshGeometry, Shader, type Texture } from 'pixi.js';

const vertex = `#version 300 es
in vec2 aPosition; in vec2 aUV; out vec2 vUv; out vec4 vTint;
uniform mat3 uProjectionMatrix, uWorldTransformMatrix, uTransformMatrix;
uniform vec4 uColor;
void main() {
  vUv = aUV;
  vTint = uColor;
  gl_Position = vec4((uProjectionMatrix * uWorldTransformMatrix * uTransformMatrix * vec3(aPosition, 1.0)).xy, 0.0, 1.0);
}`;

const fragment = `#version 300 es
precision highp int;
in vec2 vUv; in vec4 vTint;
uniform sampler2D image;
uniform int uId;
layout(location = 0) out vec4 color;
layout(location = 1) out uint id;
void main() {
  color = texture(image, vUv) * vTint;
  if (color.a < 0.1) discard;
  id = uint(uId);
}`;

const source = `
struct Globals { projection: mat3x3<f32>, world: mat3x3<f32> }
struct Locals { transform: mat3x3<f32>, tint: vec4<f32> }
struct Piece { id: i32 }
struct Corner { @builtin(position) position: vec4f, @location(0) uv: vec2f }
struct Outputs { @location(0) color: vec4f, @location(1) id: u32 }
@group(0) @binding(0) var<uniform> globalUniforms: Globals;
@group(1) @binding(0) var<uniform> localUniforms: Locals;
@group(2) @binding(0) var<uniform> piece: Piece;
@group(2) @binding(1) var image: texture_2d<f32>;
@group(2) @binding(2) var imageSampler: sampler;

@vertex fn place(@location(0) aPosition: vec2f, @location(1) aUV: vec2f) -> Corner {
  let placed = globalUniforms.projection * globalUniforms.world * localUniforms.transform * vec3(aPosition, 1.0);
  return Corner(vec4(placed.xy, 0.0, 1.0), aUV);
}
@fragment fn paint(corner: Corner) -> Outputs {
  let color = textureSample(image, imageSampler, corner.uv) * localUniforms.tint;
  if (color.a < 0.1) { discard; }
  return Outputs(color, u32(piece.id));
}`;

const square = new MeshGeometry({
  positions: new Float32Array([-0.5, -0.5, 0.5, -0.5, 0.5, 0.5, -0.5, 0.5]),
  uvs: new Float32Array([0, 0, 1, 0, 1, 1, 0, 1]),
});

/** An image that writes its colour to attachment 0 and, wherever it isn't transparent, its ID to attachment 1. */
export class Piece extends Mesh<MeshGeometry, Shader> {
  constructor(id: number, { source: image }: Texture) {
    const shader = Shader.from({
      gl: { vertex, fragment },
      gpu: { vertex: { source, entryPoint: 'place' }, fragment: { source, entryPoint: 'paint' } },
      resources: { piece: { uId: { type: 'i32', value: id } }, image, imageSampler: image.style },
    });
    super({ geometry: square, shader });
  }
}
