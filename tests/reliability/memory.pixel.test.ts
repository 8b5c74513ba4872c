import { Engine } from 'oriel/core';
import { Container, Sprite } from 'pixi.js';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { trackObjects } from '../core/graphicsApi';
import { BLACK, BLUE, box, GREEN, pixelAt, readPixel, RED } from '../support/pixels';
import { createRig, panelOf, passMinutes, show, worldOf } from './rig';

const { engine } = await createRig();
const { memoryBudget } = engine;
beforeEach(() => void (engine.memoryBudget = memoryBudget));

const PANEL_BYTES = 16 * 16 * 4;
const colorOfRow = (row) => [row % 256, row >> 8, 200, 255];
/** Leaves out the table of the list's view. */
const texturesIn = (objects) => objects().filter((name) => name === 'createTexture').length - 1;

function showList(count) {
  const rows = Array.from({ length: count }, (_, row) => {
    const [r, g, b] = colorOfRow(row);
    return panelOf(engine, worldOf(box({ r, g, b })), { y: row * 16, label: `row ${row}` });
  });
  const list = new Container({ children: rows });
  show(engine, list);
  const scrollTo = (row) => {
    list.y = -row * 16;
    engine.frame();
  };
  return { rows, list, scrollTo };
}

test('of 1,000 containers in a list only those that have been in view hold storage, up to the budget', async () => {
  // Uploads Pixi's own textures.
  showList(6).list.destroy({ children: true });
  const objects = trackObjects();
  const { scrollTo } = showList(1000);
  expect([texturesIn(objects), engine.stats.targetBytes]).toEqual([4, 4 * PANEL_BYTES]);

  engine.memoryBudget = 20 * PANEL_BYTES;
  for (let row = 0; row < 1000; row += 4) {
    scrollTo(row);
    expect(texturesIn(objects)).toBeLessThanOrEqual(20);
  }
  expect([texturesIn(objects), engine.stats.targetBytes]).toEqual([20, 20 * PANEL_BYTES]);
  expect(objects().filter((name) => name === 'createFramebuffer').length).toBeLessThanOrEqual(20);

  scrollTo(300);
  const picture = await engine.window.read();
  for (const at of [0, 1, 2, 3]) expect(pixelAt(picture, 8, at * 16 + 8)).toEqual(colorOfRow(300 + at));
  expect(engine.renderTargets.map(({ label }) => label)).toEqual(Array.from({ length: 1000 }, (_, at) => `row ${at}`));
});

test('the least recently shown go first, even in a resting engine, and nothing is drawn for it', () => {
  const panels = ['a', 'b', 'c', 'd'].map((label) => panelOf(engine, worldOf(box('red')), { label }));
  show(engine, ...panels);
  const freed = [];
  for (const panel of [panels[2], panels[0], panels[1]]) {
    panel.target.on('freed', () => freed.push(panel.label));
    panel.visible = false;
    engine.frame();
  }
  for (let frame = 0; frame < 4; frame++) engine.frame();
  engine.memoryBudget = 2 * PANEL_BYTES;
  engine.frame();
  expect(freed).toEqual(['c', 'a']);
  engine.memoryBudget = 0;
  engine.frame();
  engine.frame();
  expect([freed, engine.stats.targetBytes, engine.stats.pixelsRepainted]).toEqual([['c', 'a', 'b'], PANEL_BYTES, 0]);
});

test("a picture that can't be drawn again is never freed", async () => {
  const tree = box('red');
  let isShown = true;
  const targetOf = (options) =>
    engine.createRenderTarget({
      width: 8,
      height: 8,
      shown: () => isShown,
      draw: (_, pass) => pass.render(tree),
      ...options,
    });
  const trail = worldOf(box('red'));
  const feedback = targetOf({ draw: (_, pass) => pass.render(trail) });
  trail.addChild(new Sprite({ texture: feedback.texture, x: 4 }));
  const kept = [feedback, ...[{ updateMode: 'disabled' }, { updateMode: 'once' }, { keepPicture: true }].map(targetOf)];
  const disabled = panelOf(engine, worldOf(tree.clone()), { updateMode: 'disabled' });
  const ordinary = targetOf({});
  show(engine, disabled);

  isShown = disabled.visible = false;
  tree.clear();
  engine.memoryBudget = 0;
  engine.frame();
  passMinutes(2);
  for (const target of [...kept, disabled.target]) expect(await readPixel(target, 1, 1)).toEqual(RED);
  await expect(ordinary.read()).rejects.toThrow('its memory has been freed. Call ensureDrawn()');
  ordinary.ensureDrawn();
  expect(await readPixel(ordinary, 1, 1)).toEqual(BLACK);
});

test.each([
  ['is shown again', (panel) => (panel.visible = true)],
  ['is shown by a sprite', (panel) => panel.parent.addChild(new Sprite(panel.texture))],
  ['is disabled', (panel) => (panel.updateMode = 'disabled')],
  ['is set to once', (panel) => (panel.updateMode = 'once')],
])('a freed target that %s is drawn as its world is now', async (_, wake) => {
  const world = worldOf(box('red'));
  const panel = panelOf(engine, world, { antialias: true });
  show(engine, panel);
  engine.memoryBudget = 0;
  panel.visible = false;
  engine.frame();
  world.addChild(box('lime', 12, 12, 8));
  panel.resize(20, 20);
  engine.frame();
  expect(engine.stats.targetBytes).toBe(0);
  wake(panel);
  engine.frame();
  expect([await readPixel(panel.target, 1, 1), await readPixel(panel.target, 18, 18)]).toEqual([RED, GREEN]);
});

test('attachments, depth and stencil are freed and come back', async () => {
  const tree = box('blue');
  let isShown = false;
  const create = () =>
    engine.createRenderTarget({
      width: 8,
      height: 8,
      attachments: { color: { format: 'rgba8unorm' }, id: { format: 'r32uint' } },
      depth: true,
      stencil: true,
      shown: () => isShown,
      draw: (_, pass) => pass.render(tree),
    });
  const read = (target) => Promise.all(['color', 'depth', 'stencil'].map((attachment) => target.read({ attachment })));
  const first = create();
  engine.frame();
  const expected = await read(first);
  expect(pixelAt(expected[0], 7, 7)).toEqual(BLUE);

  const objects = trackObjects();
  const target = create();
  engine.frame();
  await read(target);
  engine.memoryBudget = 0;
  engine.frame();
  expect(objects()).toEqual([]);
  isShown = true;
  engine.frame();
  expect(await read(target)).toEqual(expected);
});

test('a container zoomed past the texture limit still shows the right picture', async () => {
  const { maxTextureSize } = engine;
  const width = maxTextureSize / 2;
  const panel = panelOf(engine, worldOf(box('red', width - 8, 0, 4), box('blue', width - 4, 0, 4)), {
    width,
    height: 4,
  });
  panel.scale = 8;
  panel.x = 64 - width * 8;
  show(engine, panel);
  expect(panel.target.pixelSize.width).toBe(maxTextureSize);
  const picture = await engine.window.read();
  expect([4, 28, 36, 60].map((x) => pixelAt(picture, x, 16))).toEqual([RED, RED, BLUE, BLUE]);
});

test('a budget that is not a number of bytes is refused', async () => {
  for (const bytes of [-1, NaN, '64']) expect(() => (engine.memoryBudget = bytes)).toThrow(`memoryBudget is ${bytes}`);
  await expect(Engine.create({ preference: 'canvas', memoryBudget: -1 })).rejects.toThrow('memoryBudget is -1');
});

test('the budget holds on Canvas 2D too', async () => {
  const own = await Engine.create({ preference: 'canvas', width: 16, height: 16, scale: 1, memoryBudget: 0 });
  onTestFinished(() => own.destroy());
  const panel = panelOf(own, worldOf(box('red')));
  show(own, panel);
  const { textures } = own.stats;
  panel.visible = false;
  own.frame();
  expect([own.stats.textures, own.stats.targetBytes]).toEqual([textures - 1, 0]);
  panel.visible = true;
  own.frame();
  expect(await readPixel(own.window, 15, 15)).toEqual(RED);
});
