import { PreviewService } from 'oriel/editor-preview';
import { Camera2D, EmbeddedWindow, inputOf, showViewport, Viewport } from 'oriel/scene2d';
import { expect, onTestFinished, test, vi } from 'vitest';
import { testEngine } from '../support/engine';
import { box, readPixel, RED } from '../support/pixels';
import { createRig, worldOf } from './rig';

const { engine, errors } = await createRig();

function fail() {
  throw new Error('boom');
}

const target = () => engine.createRenderTarget({ width: 1, height: 1, shown: 'on-demand', draw() {} });
const press = (viewport) => inputOf(engine).push(viewport, { type: 'pointerdown', x: 40, y: 40 });

function service() {
  const previews = new PreviewService(engine);
  onTestFinished(() => previews.destroy());
  return previews;
}

function free() {
  const { memoryBudget } = engine;
  engine.frame();
  engine.memoryBudget = 0;
  engine.frame();
  engine.memoryBudget = memoryBudget;
}

function opened(viewport) {
  const window = new EmbeddedWindow({ engine, width: 9, height: 9 });
  window.open(viewport, { at: { x: 30, y: 30 } });
  onTestFinished(() => window.destroy());
  return window;
}

test.each([
  ['an engine', 'update', () => engine, () => engine.frame()],
  ['an engine', 'frame', () => engine, () => engine.frame()],
  ['an engine', 'resize', () => engine, () => engine.resize(65, 65)],
  ['a target', 'freed', target, free],
  ['a target', 'destroy', target, (made) => made.destroy()],
  ['a camera', 'change', (viewport) => viewport.camera, (camera) => (camera.position.x++, engine.frame())],
  ["a viewport's input", 'pointerdown', (viewport) => viewport.input, (_, viewport) => press(viewport)],
  ["a viewport's input", 'focus', (viewport) => viewport.input, (_, viewport) => inputOf(engine).focus(viewport)],
  ["an engine's input", 'pointerdown', () => inputOf(engine), (_, viewport) => press(viewport)],
  ['a window', 'closerequest', opened, (window) => window.requestClose()],
  ['a window', 'close', opened, (window) => window.close()],
  ['a window', 'resize', opened, (window) => window.resize(60, 60)],
  [
    'a preview service',
    'invalidated',
    service,
    (previews, _, node) => (previews.watch(node), node.x++, engine.frame()),
  ],
  ['a preview service', 'progress', service, (previews) => previews.pixels(box('red'), { size: 4 })],
])('on %s, a %s listener that throws is reported, and stops no other and no frame', async (_, event, create, cause) => {
  const node = box('white');
  const viewport = new Viewport({ world: worldOf(node), camera: new Camera2D({ anchor: { x: 0, y: 0 } }) });
  showViewport(engine, viewport);
  engine.frame();
  const emitter = create(viewport);
  const [first, next] = [vi.fn().mockImplementationOnce(fail), vi.fn()];
  emitter.on(event, first).on(event, next);
  node.tint = 'red';
  await cause(emitter, viewport, node);
  emitter.off(event, first).off(event, next);
  expect(next).toHaveBeenCalledTimes(first.mock.calls.length);
  expect(errors.splice(0)).toEqual([expect.stringMatching(`${event} listener.* threw: boom`)]);
  engine.frame();
  expect(await readPixel(engine.window, 4, 4)).toEqual(RED);
});

test('a frame listener that throws in every frame is reported once, and nextFrame() still resolves', async () => {
  engine.on('frame', fail).start();
  onTestFinished(() => engine.stop());
  for (let frame = 0; frame < 3; frame++) await engine.nextFrame();
  engine.off('frame', fail);
  expect(errors.splice(0)).toEqual(['A frame listener threw: boom']);
});

test('an engine is destroyed in full although listeners throw', async () => {
  const own = await testEngine();
  const messages = [];
  own.on('error', ({ message }) => messages.push(message)).on('destroy', fail);
  own.window.on('destroy', fail);
  const waiting = own.nextFrame();
  own.destroy();
  await expect(waiting).rejects.toThrow('destroyed before its next frame');
  expect([messages.length, own.renderer.renderPipes]).toEqual([2, null]);
});
