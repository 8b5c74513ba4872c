import { Engine } from 'oriel/core';
import { autoDetectRenderer, Container, Mesh, MeshGeometry, RenderTarget, Shader, TextureSource } from 'pixi.js';

export const title = 'Filling three attachments of 640×360 with 2,000 meshes';

export const targets = [
  { of: 'three passes', over: 'one pass', above: 1 },
  { of: 'one pass', over: 'one pass, directly on PixiJS', atMost: 1.1 },
];

const SIZE = { width: 640, height: 360 };
const COUNT = 2000;
const OUTPUTS = {
  albedo: 'vec4(vUv, 0.5, 1.0)',
  normal: 'vec4(normalize(vec3(vUv - 0.5, 0.5)) * 0.5 + 0.5, 1.0)',
  surface: 'vec4(vUv.x * vUv.y, 1.0 - vUv.x, 0.0, 1.0)',
};
const NAMES = Object.keys(OUTPUTS);

const VERTEX = `#version 300 es
in vec2 aPosition; in vec2 aUV; out vec2 vUv;
uniform mat3 uProjectionMatrix, uWorldTransformMatrix, uTransformMatrix;
void main() {
  vUv = aUV;
  gl_Position = vec4((uProjectionMatrix * uWorldTransformMatrix * uTransformMatrix * vec3(aPosition, 1.0)).xy, 0.0, 1.0);
}`;

/** The same meshes each time, with a shader that writes just these outputs. */
function createScene(names) {
  const fragment = `#version 300 es
    precision highp float; in vec2 vUv;
    ${names.map((name, location) => `layout(location = ${location}) out vec4 ${name};`).join('\n')}
    void main() { ${names.map((name) => `${name} = ${OUTPUTS[name]};`).join('\n')} }`;
  const shader = Shader.from({ gl: { vertex: VERTEX, fragment } });
  const geometry = new MeshGeometry({});
  const place = (index) => ({ x: (index * 97) % 624, y: (index * 53) % 344, scale: 16 });
  return new Container({
    children: Array.from({ length: COUNT }, (_, index) => new Mesh({ geometry, shader, ...place(index) })),
  });
}

/** One target for each list of outputs. Returns the function to time, and one that reads an output. */
async function onOriel(passes) {
  const engine = await Engine.create({ width: 1, height: 1, scale: 1, clearColor: 'transparent' });
  const targetOf = {};
  for (const names of passes) {
    const scene = createScene(names);
    const attachments = Object.fromEntries(names.map((name) => [name, {}]));
    const target = engine.createRenderTarget({ ...SIZE, attachments, draw: (_, pass) => pass.render(scene) });
    for (const name of names) targetOf[name] = target;
  }
  return {
    draw() {
      engine.frame();
      return [engine.renderer.gl];
    },
    read: (attachment) => targetOf[attachment].read({ attachment }),
    destroy: () => engine.destroy(),
  };
}

async function onPixi() {
  const renderer = await autoDetectRenderer({ width: 1, height: 1, preference: 'webgl' });
  const { gl } = renderer;
  const target = new RenderTarget({ colorTextures: NAMES.map(() => new TextureSource(SIZE)) });
  const container = createScene(NAMES);
  return {
    draw() {
      renderer.render({ container, target, clearColor: [0, 0, 0, 0] });
      return [gl];
    },
    read(name) {
      const data = new Uint8ClampedArray(SIZE.width * SIZE.height * 4);
      gl.readBuffer(gl.COLOR_ATTACHMENT0 + NAMES.indexOf(name));
      gl.readPixels(0, 0, SIZE.width, SIZE.height, gl.RGBA, gl.UNSIGNED_BYTE, data);
      return { data, ...SIZE };
    },
    destroy: () => renderer.destroy(),
  };
}

export async function run({ time, check, checkPicture }) {
  const ways = {
    'one pass, directly on PixiJS': onPixi,
    'one pass': () => onOriel([NAMES]),
    'three passes': () => onOriel(NAMES.map((name) => [name])),
  };
  const expected = {};
  for (const [label, create] of Object.entries(ways)) {
    const way = await create();
    await time(label, way.draw);
    for (const name of NAMES) {
      const picture = await way.read(name);
      if (expected[name]) checkPicture(`${label}: ${name}`, picture, expected[name], { tolerance: 0 });
      else check(`${label}: ${name} is drawn`, picture.data.some(Boolean));
      expected[name] ??= picture;
    }
    way.destroy();
  }
}
