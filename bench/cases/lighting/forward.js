// The same formula in one forward pass on plain PixiJS. All sprites are one mesh that is uploaded once, the lights are
// in one uniform buffer, and a light that doesn't reach a pixel is skipped after one distance test.
import { autoDetectRenderer, Mesh, MeshGeometry, RenderTexture, Shader, UniformGroup } from 'pixi.js';
import { AMBIENT, SIZE, SPRITE_SIZE } from './scene.js';

const VERTEX = `#version 300 es
in vec2 aPosition; in vec2 aUV; out vec2 vUv; out vec2 vPoint;
uniform mat3 uProjectionMatrix;
void main() { vUv = aUV; vPoint = aPosition; gl_Position = vec4((uProjectionMatrix * vec3(aPosition, 1.0)).xy, 0.0, 1.0); }`;

// The sprites are rough and not metallic, which leaves little of the highlight's formula.
const fragment = (count) => `#version 300 es
precision highp float;
in vec2 vUv; in vec2 vPoint; out vec4 result;
uniform sampler2D uAtlas;
layout(std140) uniform lights { vec4 uPlaces[${count}]; vec4 uColors[${count}]; };
void main() {
  vec3 color = texture(uAtlas, vUv).rgb;
  vec3 normal = normalize((texture(uAtlas, vUv + vec2(0.5, 0.0)).rgb * 2.0 - 1.0) * vec3(1.0, -1.0, 1.0));
  vec3 sum = color * vec3(${AMBIENT.join()});
  for (int index = 0; index < ${count}; index++) {
    vec4 place = uPlaces[index];
    vec2 offset = place.xy - vPoint;
    float fade = 1.0 - dot(offset, offset) * place.w;
    if (fade > 0.0) {
      float facing = max(dot(normal, normalize(vec3(offset, place.z))), 0.0);
      sum += uColors[index].rgb * (fade * fade * facing) * (color + 0.02 / (facing + normal.z));
    }
  }
  result = vec4(sum, 1.0);
}`;

const CORNERS = [0, 0, 1, 0, 1, 1, 0, 1];

export async function createForward({ sprites, lights, texture }) {
  const renderer = await autoDetectRenderer({ width: 1, height: 1, preference: 'webgl' });
  const { gl } = renderer;
  const geometry = new MeshGeometry({
    positions: new Float32Array(
      sprites.flatMap(({ x, y }) => CORNERS.map((side, at) => (at % 2 ? y : x) + side * SPRITE_SIZE)),
    ),
    uvs: new Float32Array(sprites.flatMap(() => CORNERS.map((side, at) => (at % 2 ? side : side / 2)))),
    indices: new Uint32Array(sprites.flatMap((_, at) => [0, 1, 2, 0, 2, 3].map((corner) => at * 4 + corner))),
  });
  const list = (pack) => ({ type: 'vec4<f32>', size: lights.length, value: new Float32Array(lights.flatMap(pack)) });
  const uniforms = {
    uPlaces: list(({ x, y, height, radius }) => [x, y, height, 1 / radius ** 2]),
    uColors: list(({ color }) => [...color, 0]),
  };
  const shader = Shader.from({
    gl: { vertex: VERTEX, fragment: fragment(lights.length) },
    resources: { uAtlas: texture.source, lights: new UniformGroup(uniforms, { ubo: true, isStatic: true }) },
  });
  const container = new Mesh({ geometry, shader });
  const target = RenderTexture.create(SIZE);
  return {
    draw() {
      renderer.render({ container, target, clearColor: [0, 0, 0, 1] });
      return [gl];
    },
    read: () => ({ data: renderer.extract.pixels(target).pixels, ...SIZE }),
    destroy: () => renderer.destroy(),
  };
}
