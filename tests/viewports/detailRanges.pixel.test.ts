import { Camera2D, CanvasLayer, inputOf, setDetailRange, showViewport, Viewport } from 'oriel/scene2d';
import { AlphaFilter, Container, Matrix, RenderLayer, Text } from 'pixi.js';
import { expect, test, vi } from 'vitest';
import { BLACK, BLUE, box, GREEN, readPixel, RED } from '../support/pixels';
import { sharedStage, worldOf } from '../toolkit/stage';

const { engine, root, show, drawn } = await sharedStage();
const colorAt = (x, y) => readPixel(engine.window, x, y);
const zoomed = (world, zoom) => new Viewport({ world, canvasTransform: new Matrix().scale(zoom, zoom) });
function ranged(node, range) {
  setDetailRange(node, range);
  return Object.assign(node, { eventMode: 'static' });
}

test('each view draws and hits only what is in range at its own scale', async () => {
  const [coarse, fine] = [ranged(box('red'), { maxScale: 0.5 }), ranged(worldOf(box('lime')), { minScale: 0.5 })];
  const world = worldOf(fine, coarse);
  show(zoomed(world, 0.25));
  // Neither the container's scale nor the device's counts.
  show(zoomed(world, 0.5), { x: 32, scale: 0.5 });
  engine.resize(64, 64, 1.5);
  drawn();
  const hits = () => [1, 33].map((x) => inputOf(engine).hitTest({ x, y: 1 }));
  expect([await colorAt(1, 1), await colorAt(49, 1), ...hits()]).toEqual([RED, GREEN, coarse, fine]);
  coarse.scale = 2;
  drawn();
  expect([await colorAt(1, 1), hits()[0]]).toEqual([BLACK, null]);
  setDetailRange(fine, null);
  drawn();
  expect(await colorAt(1, 1)).toEqual(GREEN);
  setDetailRange(fine, {});
  expect(drawn()).toEqual([]);
});

test('it is judged in the viewport’s own units under stretch', async () => {
  root().world.addChild(box('blue'), ranged(box('red'), { minScale: 1.5 }));
  showViewport(engine, root(), { stretch: { mode: 'canvas-items', base: { width: 32, height: 32 } } });
  drawn();
  expect([await colorAt(4, 4), inputOf(engine).hitTest({ x: 4, y: 4 })]).toEqual([BLUE, null]);
});

test('what is left out is not rasterised, drawn or polled, and takes its pins along', async () => {
  const panel = show(new Viewport({ world: worldOf(box('red')) }), { label: 'panel' });
  const filtered = Object.assign(box('red'), { filters: [new AlphaFilter()] });
  const text = new Text({ text: 'detail' });
  root().world.addChild(ranged(new Container({ children: [text, filtered, panel] }), { minScale: 2 }));
  const camera = (root().camera = new Camera2D({ anchor: { x: 0, y: 0 } }));
  const handle = root()
    .addLayer(new CanvasLayer())
    .pin(box('lime', 0, 0, 2), text);
  const fillText = vi.spyOn(OffscreenCanvasRenderingContext2D.prototype, 'fillText');
  expect([drawn(), engine.awakeBecause, engine.renderTargets, handle.renderable]).toEqual([['window'], [], [], false]);
  expect(fillText).not.toHaveBeenCalled();
  camera.zoom = 2;
  expect([drawn(), await colorAt(0, 0), await colorAt(3, 3)]).toEqual([['panel', 'window'], GREEN, RED]);
  expect(fillText).toHaveBeenCalled();
  fillText.mockRestore();
});

test('it holds for a render group and a layer’s member, but not for a mask or inside a cached group', async () => {
  const range = { minScale: 2 };
  const [layer, member] = [new RenderLayer(), box('red', 16)];
  const masked = Object.assign(box('lime', 32), { mask: ranged(box('white', 32), range) });
  const cached = worldOf(ranged(box('blue', 48), range));
  const group = ranged(new Container({ isRenderGroup: true, children: [box('red')] }), range);
  root().world.addChild(group, ranged(worldOf(member), range), layer, masked, masked.mask, cached);
  layer.attach(member);
  cached.cacheAsTexture(true);
  drawn();
  expect(await Promise.all([4, 20, 36, 52].map((x) => colorAt(x, 4)))).toEqual([BLACK, BLACK, GREEN, BLUE]);
  expect(inputOf(engine).hitTest({ x: 52, y: 4 })).toBe(cached.children[0]);
  setDetailRange(member.parent, null);
  setDetailRange(cached, range);
  drawn();
  expect([await colorAt(20, 4), await colorAt(52, 4)]).toEqual([RED, BLACK]);
});

test('a bad range is refused', () => {
  expect(() => setDetailRange(box('red'), { minScale: 2, maxScale: 1 })).toThrow(
    'maxScale is 1. Give a finite number, 2',
  );
  expect(() => setDetailRange(box('red'), 0.5)).toThrow('the range is 0.5');
  expect(() => setDetailRange(undefined, null)).toThrow('node is undefined');
});
