import { createRoot, extend } from '@pixi/react';
import { adoptApplication, Viewport, ViewportContainer } from 'oriel/scene2d';
import { Container, Sprite, Texture } from 'pixi.js';
import { act, createElement as h, createRef } from 'react';
import { afterAll, afterEach, expect, test } from 'vitest';
import { backend } from '../support/engine';
import { BLACK, BLUE, box, GREEN, pixelAt, RED, WHITE } from '../support/pixels';

globalThis.IS_REACT_ACT_ENVIRONMENT = true;
extend({ Sprite, ViewportContainer });

const root = createRoot(document.createElement('canvas'));
const commit = (element) =>
  act(() => root.render(element, { preference: backend, width: 64, height: 64, autoStart: false }));
const app = await commit(null);
let engine = await adoptApplication(app);
afterEach(() => commit(null));
afterAll(() => app.destroy());

const ref = createRef();
const showing = (color) => new Viewport({ world: new Container({ children: [box(color, 0, 0, 8)] }) });

/** Renders the element with these props, and gives the colours at some points. */
async function show(props, ...points) {
  await commit(h('pixiViewportContainer', { ref, engine, width: 32, height: 16, ...props }));
  app.render();
  const pixels = await engine.window.read();
  return points.map(([x, y]) => pixelAt(pixels, x, y));
}

test('props given at creation take effect, children and label among them', async () => {
  expect(app.renderer.name).toBe(backend);
  const children = h('pixiSprite', { texture: Texture.WHITE, x: 20, width: 4, height: 4 });
  const props = { viewport: showing('red'), x: 10, clearColor: 'blue', label: 'panel', shrink: 2, children };
  expect(await show(props, [12, 2], [24, 12], [31, 1], [44, 2])).toEqual([RED, BLUE, WHITE, BLACK]);
  expect([ref.current.target.label, ref.current.target.pixelSize]).toEqual(['panel', { width: 16, height: 8 }]);
});

test('changed props update the same node and target, and equal ones draw nothing', async () => {
  await show({ viewport: showing('red') });
  const { target } = ref.current;
  const props = { viewport: showing('lime'), width: 48, height: 40, y: 4, clearColor: 'blue', inputEnabled: false };
  expect(await show(props, [2, 6], [46, 42], [50, 6])).toEqual([GREEN, BLUE, BLACK]);
  expect(ref.current.target).toBe(target);
  expect([target.size, ref.current.scale.x, ref.current.inputEnabled]).toEqual([{ width: 48, height: 40 }, 1, false]);
  await show({ ...props });
  expect(engine.stats.drawCalls).toBe(0);
});

test.each([
  ['left out', {}],
  ['undefined', { clearColor: undefined, shrink: undefined, updateMode: undefined, inputEnabled: undefined, x: 0 }],
])('a prop that becomes %s goes back to its default', async (_, later) => {
  const viewport = showing('red');
  await show({ viewport, x: 20, clearColor: 'blue', shrink: 2, updateMode: 'always', inputEnabled: false });
  expect(await show({ viewport, ...later }, [2, 2], [20, 12])).toEqual([RED, BLACK]);
  const { shrink, updateMode, inputEnabled } = ref.current;
  expect([shrink, updateMode, inputEnabled]).toEqual([1, 'when-visible', true]);
});

test('a new antialias or engine gives it a new target', async () => {
  const viewport = showing('red');
  await show({ viewport, antialias: false });
  const first = ref.current.target;
  expect(await show({ viewport, antialias: true }, [2, 2])).toEqual([RED]);
  expect([first.destroyed, ref.current.target.antialias]).toEqual([true, true]);

  engine.destroy();
  engine = await adoptApplication(app);
  expect(await show({ viewport, antialias: true }, [2, 2])).toEqual([RED]);
  expect(engine.renderTargets.includes(ref.current.target)).toBe(true);
});

test('unmounting frees the target and leaves the world', async () => {
  const viewport = showing('red');
  await show({ viewport });
  await commit(null);
  app.render();
  expect([engine.renderTargets.length, viewport.world.destroyed]).toEqual([0, false]);
  expect(pixelAt(await engine.window.read(), 2, 2)).toEqual(BLACK);
});

test('a container made with no options, as React makes one for its defaults, says so when it is used', () => {
  expect(() => new ViewportContainer().target).toThrow('ViewportContainer: engine is undefined');
});
