import { AlphaFilter, Graphics, Text } from 'pixi.js';
import { describe, expect, test } from 'vitest';
import { BLACK, BLUE, box, difference, GREEN, readPixel } from '../support/pixels';
import { createScene } from './nestedScene';
import { createRig, panelOf, passMinutes, show, worldOf } from './rig';

const { engine } = await createRig();
const pixel = (x, y) => readPixel(engine.window, x, y);

describe.each([NaN, Infinity, 0])('with %s in a transform', (value) => {
  test.each(['node', 'world', 'inner', 'outer', 'camera', 'filtered'])(
    'of the %s, nothing is drawn there until it is mended',
    async (name) => {
      const scene = createScene(engine);
      const before = await engine.window.read({ region: { x: 0, y: 0, width: 32, height: 32 } });
      scene.world.children[0].visible = false;
      if (name === 'filtered') scene.node.filters = [new AlphaFilter()];
      const { canvasTransform } = scene.inner.viewport;
      const set = (to) => (name === 'camera' ? (canvasTransform.a = to) : ((scene[name] ?? scene.node).scale.x = to));
      set(value);
      await scene.expectWitness();
      expect(await pixel(4, 4)).toEqual(BLACK);
      set(1);
      engine.frame();
      expect(
        difference(await engine.window.read({ region: { x: 0, y: 0, width: 32, height: 32 } }), before),
      ).toBeNull();
    },
  );
});

test('a NaN position among many nodes hides none of the others from a patch', async () => {
  const nodes = Array.from({ length: 400 }, (_, at) => box('blue', (at % 20) * 3, Math.floor(at / 20) * 3, 3));
  nodes[7].x = NaN;
  const world = show(engine, ...nodes);
  for (let frame = 0; frame < 4; frame++) engine.frame();
  const cover = world.addChild(box('red', 20, 0, 10));
  engine.frame();
  cover.destroy();
  engine.frame();
  expect([engine.window.lastDraw.whole, await pixel(25, 1), await pixel(22, 1)]).toEqual([false, BLUE, BLACK]);
});

test('containers and the window can have no size, and come back from it', async () => {
  const { inner, outer, expectWitness } = createScene(engine);
  inner.resize(0, 0);
  engine.frame();
  outer.resize(16, 0);
  engine.resize(0, 0);
  engine.frame();
  engine.resize(64, 64);
  await expectWitness();
  expect(await pixel(0, 0)).toEqual(BLACK);
  for (const each of [inner, outer]) each.resize(16, 16);
  engine.frame();
  expect(await pixel(4, 4)).toEqual(BLUE);
});

test('a change passes through 100 nested containers in one frame', async () => {
  const node = box('white');
  let outermost = node;
  for (let depth = 0; depth < 100; depth++) outermost = panelOf(engine, worldOf(outermost), { width: 4, height: 4 });
  show(engine, outermost);
  node.tint = 0x00ff00;
  engine.frame();
  expect([engine.stats.targetsDrawn, await pixel(2, 2)]).toEqual([100, GREEN]);
  engine.frame();
  expect(engine.stats.pixelsRepainted).toBe(0);
});

test('after minutes without a frame, as in a hidden tab, the first one is right and takes a short step', async () => {
  const { node, world, stage } = createScene(engine);
  stage.addChild(
    new Text({ text: 'Ag', y: 20, style: { fontSize: 12, fill: 'white' } }),
    new Graphics().star(20, 50, 120, 9).fill('gold'),
  );
  engine.frame();
  const before = await engine.window.read();
  for (let edit = 0; edit < 5000; edit++) world.addChild(box('red')).destroy();
  node.x = 9;
  passMinutes(5);
  node.x = 0;
  stage.alpha = 0.5;
  engine.frame();
  expect(engine.deltaMs).toBe(250);
  stage.alpha = 1;
  engine.frame();
  expect(difference(await engine.window.read(), before)).toBeNull();
});
