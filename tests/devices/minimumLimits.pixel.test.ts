import { AttachmentViewer, ShaderPass } from 'oriel/core';
import { LitViewport, PointLight } from 'oriel/lighting';
import { showViewport, Viewport, ViewportContainer } from 'oriel/scene2d';
import { Container, Sprite } from 'pixi.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { quad, valueAt } from '../core/quad';
import { collect } from '../core/sharedEngine';
import { createRandom } from '../random-edit/random';
import { createTally, runEdits } from '../random-edit/runEdits';
import { backend, createEngine, testEngine } from '../support/engine';
import { loseContext } from '../support/loseContext';
import { BLUE, box, difference, GREEN, readPixel, RED } from '../support/pixels';
import { drawLitScene } from './litScene';
import { extensions, limitDevice } from './minimumDevice';

const isWebGl = backend === 'webgl';
const fullEngine = await createEngine();
const litInFull = await drawLitScene(fullEngine);
const { maxTextureSize: fullTextureSize } = fullEngine;
const adapterLimit = fullEngine.renderer.gpu?.adapter.limits.maxTextureDimension2D;
fullEngine.destroy();
await limitDevice();

const show = (engine, ...children) => showViewport(engine, new Viewport({ world: new Container({ children }) }));
const withDepth = (engine) =>
  engine.createRenderTarget({
    width: 16,
    height: 16,
    label: 'scene',
    depth: true,
    stencil: true,
    draw(_, pass) {
      pass.setState({ depth: {}, stencil: { pass: 'replace', reference: 7 } });
      pass.render(quad([['f', 0, 0, 1, 1]], { depth: 0.25 }));
    },
  });

test('the profile lowers the limits, and without it the engine has all that the adapter has', async () => {
  const { maxTextureSize, renderer } = await testEngine();
  expect(maxTextureSize).toBe(isWebGl ? 2048 : 8192);
  expect(
    renderer.gpu?.device.features.has('float32-filterable') ?? renderer.context.extensions.colorBufferFloat,
  ).toBeFalsy();
  if (!isWebGl) expect(fullTextureSize).toBe(adapterLimit);
});

test('after random edits each picture equals a fresh one', async () => {
  const [engine, tally] = [await testEngine(), createTally()];
  const random = createRandom(2);
  const seeds = (length) => Array.from({ length }, () => random.int(0, 2 ** 30));
  await runEdits(engine, { nodes: seeds(8), frames: Array.from({ length: 8 }, () => seeds(2)) }, tally);
  expect(tally.patches).toBeGreaterThan(0);
});

test('depth and stencil tests, integers and shader passes work, and a set over the limits is refused', async () => {
  const engine = await testEngine();
  expect(engine.window.format).toBe(isWebGl ? 'bgra8unorm' : navigator.gpu.getPreferredCanvasFormat());
  const scene = withDepth(engine);
  const source = {
    glsl: 'out uint id; void main() { id = uint(texture(scene, vUv).b) + 8u; }',
    wgsl: '@fragment fn main() -> @location(0) u32 { return u32(textureLoad(scene, vec2(0), 0).b) + 8u; }',
  };
  const pass = await ShaderPass.create(engine, { source, inputs: { scene: scene.texture } });
  const ids = pass.createTarget({ width: 4, height: 4, attachments: { id: { format: 'r32uint' } } });
  engine.frame();
  expect([await valueAt(scene, 'color'), await valueAt(scene, 'stencil'), await valueAt(ids, 'id')]).toEqual([
    BLUE,
    [7],
    [9],
  ]);
  const attachments = { a: {}, b: {}, c: {}, d: {}, e: {} };
  expect(() => engine.createRenderTarget({ width: 1, height: 1, attachments, draw() {} })).toThrow(
    /"e".*limit of (4|32)/,
  );
});

if (isWebGl) {
  test("depth and floats are refused by name where they can't be drawn to", async () => {
    const engine = await testEngine();
    const scene = withDepth(engine);
    engine.frame();
    const message = /"scene": depth can't be shown or read.*r32float/;
    expect(() => scene.attachments.depth).toThrow(message);
    await expect(scene.read({ attachment: 'depth' })).rejects.toThrow(message);
    const create = (options) => () =>
      engine.createRenderTarget({ width: 1, height: 1, label: 'scene', draw() {}, ...options });
    expect(create({ attachments: {}, depth: true })).toThrow(message);
    expect(create({ attachments: { a: { format: 'rgba16float' } } })).toThrow(
      /"a" is rgba16float, which this device can't/,
    );
  });

  test('without half floats a lit world is drawn unlit, and the error says why', async () => {
    const engine = await testEngine();
    const errors = collect(engine, 'error');
    const square = box('red');
    const viewport = new LitViewport({ world: new Container({ children: [square, new PointLight()] }) });
    show(engine, new ViewportContainer({ engine, viewport, width: 32, height: 32 }), box('lime', 40, 0));
    engine.frame();
    square.y = 16;
    engine.frame();
    expect([await readPixel(engine.window, 4, 20), await readPixel(engine.window, 44, 4)]).toEqual([RED, GREEN]);
    expect(errors.map(({ message }) => message)).toEqual([expect.stringMatching(/drawn unlit.*half floats/)]);
  });
} else {
  test("a sprite of depth that can't be filtered is reported, and the rest is drawn, a viewer of it too", async () => {
    const engine = await testEngine();
    const errors = collect(engine, 'error');
    const scene = withDepth(engine);
    const viewer = new AttachmentViewer({ target: scene, attachment: 'depth', y: 16 });
    show(engine, box('red'), new Sprite(scene.attachments.depth), box('lime', 40, 0), viewer);
    engine.frame();
    engine.frame();
    const pixels = await Promise.all(
      [
        [4, 4],
        [44, 4],
        [4, 20],
      ].map((at) => readPixel(engine.window, ...at)),
    );
    expect(pixels).toEqual([RED, GREEN, [191, 191, 191, 255]]);
    expect(errors.map(({ message }) => message)).toEqual([
      expect.stringMatching(/"scene.depth" is r32float.*AttachmentViewer/),
    ]);
    expect((await valueAt(scene, 'depth'))[0]).toBeCloseTo(0.25, 6);
  });
}

test('lighting with four outputs and only half floats has the bytes of a full device, and a new context has them too', async () => {
  extensions.add('EXT_color_buffer_half_float');
  onTestFinished(() => void extensions.delete('EXT_color_buffer_half_float'));
  const engine = await testEngine();
  if (isWebGl) expect(engine.renderer.gl.getExtension('EXT_color_buffer_half_float'), 'the extension').not.toBeNull();
  expect(difference(await drawLitScene(engine), litInFull)).toBeNull();

  engine.window.prepare = engine.window.draw = undefined;
  await loseContext(engine);
  const attachments = { half: { format: 'r16float', clearColor: 2.5 } };
  const target = engine.createRenderTarget({ width: 1, height: 1, attachments, draw() {} });
  target.ensureDrawn();
  expect(await valueAt(target, 'half')).toEqual([2.5]);
});

test('at a pixel ratio past the texture limit, the window and its targets get softer, and then sharp again', async () => {
  vi.stubGlobal('devicePixelRatio', 1);
  onTestFinished(() => void vi.unstubAllGlobals());
  const limit = isWebGl ? 2048 : 8192;
  const size = { width: limit / 2, height: 4 };
  const engine = await testEngine({ ...size, scale: undefined });
  const target = engine.createRenderTarget({ width: limit, height: 4, clearColor: 'red', draw() {} });
  const updates = collect(engine, 'update');
  show(engine, new Sprite(target.texture));
  const scalesAt = (ratio) => {
    vi.stubGlobal('devicePixelRatio', ratio);
    engine.frame();
    return [engine.window.scale, target.scale];
  };
  expect([scalesAt(1), scalesAt(3)]).toEqual([
    [1, 1],
    [2, 1],
  ]);
  expect([engine.canvas.width, await readPixel(engine.window, limit - 1, 1)]).toEqual([limit, RED]);
  expect((await testEngine({ ...size, scale: undefined })).window.scale).toBe(2);
  engine.resize(100, 4);
  target.resize(100, 4);
  expect([scalesAt(3), updates.length]).toEqual([[3, 3], 3]);
});
