import { PreviewService, renderPreview } from 'oriel/editor-preview';
import { showViewport, Viewport } from 'oriel/scene2d';
import { BitmapText, ColorMatrixFilter, HTMLText, NoiseFilter, RenderContainer, Sprite, Text } from 'pixi.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { backend } from '../support/engine';
import { contextRestored, dropContext, loseContext } from '../support/loseContext';
import { BLUE, box, difference, patternTexture, pixelAt, readPixel, RED } from '../support/pixels';
import { createRig, panelOf, show, worldOf } from './rig';

const { engine, errors } = await createRig();

function cached(color) {
  const group = worldOf(box(color, 0, 0, 8));
  group.cacheAsTexture(true);
  return group;
}

const readAll = () => Promise.all([engine.window, ...engine.renderTargets].map((surface) => surface.read()));

async function expectPictures(expected) {
  expect((await readAll()).map((picture, at) => difference(picture, expected[at]))).toEqual(expected.map(() => null));
}

test('after two losses in a row every picture is as it was, and the engine has told of each', async () => {
  const style = { fontSize: 12, fill: 'white' };
  const masked = worldOf(box('red', 0, 48), box('white', 0, 48, 8));
  masked.mask = masked.children[1];
  const hidden = panelOf(engine, worldOf(cached('gold')));
  show(
    engine,
    panelOf(engine, worldOf(new Sprite(patternTexture()), panelOf(engine, worldOf(cached('blue')), { x: 8 }))),
    panelOf(engine, worldOf(new Text({ text: 'A', style })), { x: 16, scale: 2, updateMode: 'disabled' }),
    new Text({ text: 'A', style, y: 16 }),
    new BitmapText({ text: 'B', style, y: 32 }),
    masked,
    hidden,
  );
  hidden.visible = false;
  engine.frame();
  const before = await readAll();
  const events = [];
  for (const name of ['contextlost', 'contextrestored']) {
    const listener = () => events.push([name, engine.isContextLost]);
    engine.on(name, listener);
    onTestFinished(() => void engine.off(name, listener));
  }

  await loseContext(engine);
  await loseContext(engine);
  engine.frame();
  await expectPictures(before);
  const once = [
    ['contextlost', true],
    ['contextrestored', false],
  ];
  expect(events).toEqual([...once, ...once]);
  engine.frame();
  expect(engine.stats.pixelsRepainted).toBe(0);
});

test('HTML text comes back, and so do cached groups that nothing showed at the time', async () => {
  const [detached, unshown] = [cached('red'), worldOf(cached('blue'))];
  unshown.x = 8;
  showViewport(engine, new Viewport({ world: unshown }));
  engine.frame();
  const world = show(
    engine,
    detached,
    new HTMLText({ text: '<div style="background: red; width: 9px; height: 9px">&nbsp;</div>', y: 32 }),
  );
  const expectHtml = () =>
    vi.waitFor(async () => {
      engine.frame();
      expect(await readPixel(engine.window, 4, 36)).toEqual(RED);
    }, 10_000);
  await expectHtml();
  detached.removeFromParent();

  await loseContext(engine);
  await expectHtml();
  world.addChild(detached, panelOf(engine, unshown));
  engine.frame();
  expect([await readPixel(engine.window, 4, 4), await readPixel(engine.window, 12, 4)]).toEqual([RED, BLUE]);
});

test('a frame and reads between the loss and its event do no harm', async () => {
  const world = show(engine, box('red'));
  const pending = engine.window.read();
  dropContext(engine);
  const restored = contextRestored(engine);
  // Its program is first compiled now.
  const filter = new ColorMatrixFilter();
  filter.negative();
  world.addChild(box('yellow', 16)).filters = [filter];
  engine.frame();
  const late = engine.window.read();

  const [first, second] = await Promise.allSettled([pending, late]);
  if (first.status === 'fulfilled') expect(pixelAt(first.value, 4, 4)).toEqual(RED);
  else expect(first.reason.message).toContain('could not be read');
  expect(second.reason.message).toMatch(/^The window (can't|could not) be read/);
  await restored;
  await expect(engine.window.read()).rejects.toThrow('not drawn yet');
  engine.frame();
  expect([await readPixel(engine.window, 4, 4), await readPixel(engine.window, 20, 4)]).toEqual([RED, BLUE]);
});

test('a loss in the middle of a drawing, before a program is compiled, is not an error', async () => {
  let loses = false;
  const saboteur = new RenderContainer(() => loses && dropContext(engine));
  const noisy = () => Object.assign(box('gray'), { filters: [new NoiseFilter({ seed: 0.5 })] });
  const inner = worldOf(box('blue'), saboteur);
  show(engine, panelOf(engine, inner));
  inner.addChild(noisy(), new Text({ text: 'new', style: { fontSize: 8 } }));
  loses = true;
  const restored = contextRestored(engine);
  engine.frame();
  loses = false;
  await restored;
  engine.frame();

  const after = await engine.window.read();
  const [r, g, b, a] = pixelAt(after, 14, 14);
  expect([g, b, a]).toEqual([r, r, 255]);
  expect(new Set(Array.from({ length: 16 }, (_, x) => pixelAt(after, x, 14)[0])).size).toBeGreaterThan(4);
  show(engine, panelOf(engine, worldOf(box('blue'), noisy(), new Text({ text: 'new', style: { fontSize: 8 } }))));
  expect(difference(after, await engine.window.read())).toBeNull();
});

test('the preview queue goes on through losses that catch its reads under way', async () => {
  const previews = new PreviewService(engine);
  onTestFinished(() => previews.destroy());
  let losses = 0;
  const trees = Array.from({ length: 8 }, (_, at) => worldOf(box({ r: at * 30, g: 0, b: 255 })));
  for (const at of [2, 6]) {
    trees[at].onRender = () => {
      trees[at].onRender = null;
      losses++;
      queueMicrotask(() => void loseContext(engine));
    };
  }
  engine.start();
  onTestFinished(() => engine.stop());
  const pictures = await Promise.all(trees.map((tree) => previews.pixels(tree, { size: 8 })));
  expect(pictures.map((picture) => pixelAt(picture, 4, 4))).toEqual(trees.map((_, at) => [at * 30, 0, 255, 255]));
  expect(losses).toBe(2);
  await vi.waitFor(() => expect(engine.isContextLost).toBe(false), 10_000);

  const restored = loseContext(engine);
  await expect(renderPreview(engine, trees[0], { size: 8 })).rejects.toThrow(/lost|could not be read/);
  await restored;
});

test('a listener that throws at a loss stops neither the recovery nor the drawing', async () => {
  show(engine, box('red'));
  engine.once('contextlost', () => {
    throw new Error('careless');
  });
  if (backend === 'webgpu') {
    // A driver that is restarting has no adapter to give.
    const spy = vi.spyOn(navigator.gpu, 'requestAdapter').mockResolvedValueOnce(null);
    onTestFinished(() => spy.mockRestore());
  }
  await loseContext(engine);
  engine.frame();
  expect(await readPixel(engine.window, 4, 4)).toEqual(RED);
  expect(errors.splice(0)).toEqual(['A contextlost listener threw: careless']);
});
