import { Engine } from 'oriel/core';
import { showViewport, Viewport, ViewportContainer } from 'oriel/scene2d';
import { autoDetectRenderer, FillGradient, Matrix, Text } from 'pixi.js';
import { expect, test } from 'vitest';
import { backend } from '../support/engine';
import { loseContext } from '../support/loseContext';
import { box, difference } from '../support/pixels';
import { centreOf, furthest, zoomed } from './browserPictures';
import { brightnessOf, createStage, group } from './stage';

const { engine, show, read, drawWithPixi, settle, staleness } = await createStage({ width: 128, height: 128 });

const PAGE_BYTES = 4 * 2 ** 20;
/** Pixi draws text on a canvas that the GPU may rasterise, and Oriel on one in main memory. */
const TEXT_TOLERANCE = 24;

const label = (text = 'plan draft 12', style = {}, options = {}) =>
  new Text({
    text,
    style: { fontFamily: 'DejaVu Sans', fontSize: 14, fill: 'white', ...style },
    x: 8,
    y: 8,
    ...options,
  });
test.each([
  ['plain', () => label()],
  [
    'wrapped and centred',
    () => label('plan a draft and review it', { wordWrap: true, wordWrapWidth: 70, align: 'center' }),
  ],
  ['anchored, with padding', () => label('Ag', { padding: 3 }, { anchor: 1, x: 60, y: 50 })],
  [
    'stroked, spaced and tinted',
    () => label('Ag', { stroke: { color: 'red', width: 3 }, letterSpacing: 4 }, { tint: 'aqua' }),
  ],
  ['with a shadow', () => label('Ag', { dropShadow: { color: 'lime', distance: 4, blur: 0 } })],
  ['with tags', () => label('a <b>b</b>', { tagStyles: { b: { fill: 'gold', fontSize: 24 } } })],
  [
    'with a gradient',
    () =>
      label('Ag', {
        fill: new FillGradient({
          colorStops: [
            { offset: 0, color: 'red' },
            { offset: 1, color: 'blue' },
          ],
        }),
      }),
  ],
  ['trimmed', () => label('Ag', { trim: true })],
])("text that is %s looks as plain Pixi's does, within a tolerance that a stale square exceeds", async (_, build) => {
  const world = group(build());
  show(world);
  const expected = await drawWithPixi(group(build()));
  expect(furthest(await read(), expected)).toBeLessThanOrEqual(TEXT_TOLERANCE);
  world.addChild(box('gray', 12, 14, 2));
  engine.frame();
  expect(furthest(await read(), expected)).toBeGreaterThan(TEXT_TOLERANCE);
});

test('a text at zoom 0.15 keeps its brightness as it slides', async () => {
  const { canvasTransform } = show(group(label('launch budget 4711', {}, { x: 60, y: 60 })), zoomed(0.15));
  const sums = [];
  for (let step = 0; step < 8; step++) {
    canvasTransform.translate(0.125, 0.125);
    engine.frame();
    sums.push(brightnessOf(await read()));
  }
  expect(Math.min(...sums) / Math.max(...sums)).toBeGreaterThan(0.85);
});

test('its ink stays in place at every zoom, to within half a pixel', async () => {
  const world = group(label('plan the\nreview', { fontSize: 20 }, { anchor: 0.5, x: 0, y: 0, scale: 0.3 }));
  const inkAt = async (zoom) => {
    show(world, zoomed(zoom).translate(64, 64));
    return centreOf(await read()).map((side) => side - 64);
  };
  const inUnits = (await inkAt(1 / 0.3)).map((side) => side * 0.3);
  for (const zoom of [0.3, 0.45, 0.8, 1.3, 2, 4.5]) {
    const ink = await inkAt(zoom);
    expect(Math.max(...ink.map((side, axis) => Math.abs(side - inUnits[axis] * zoom))), `zoom ${zoom}`).toBeLessThan(
      0.5,
    );
  }
});

test('a text whose scaleMode is nearest stays blocky when it is magnified', async () => {
  const build = () => group(label('Ag', {}, { textureStyle: { scaleMode: 'nearest' }, x: 1, y: 1 }));
  show(build(), zoomed(6));
  expect(difference(await read(), await drawWithPixi(build(), zoomed(6)))).toBeNull();
});

const crowd = (count) =>
  group(
    ...Array.from({ length: count }, (_, at) =>
      label(`card ${at}`, {}, { x: (at % 20) * 80, y: Math.floor(at / 20) * 30 }),
    ),
  );

test('a minimap of many texts takes one page and one draw call, and rasterises them small', () => {
  const viewport = new Viewport({ world: crowd(1000), canvasTransform: zoomed(0.06) });
  show(group());
  const { textureBytes } = engine.stats;
  show(group(new ViewportContainer({ engine, viewport, width: 100, height: 100 })));
  expect(engine.stats.drawCalls).toBe(2);
  expect(engine.stats.bytesUploaded).toBeLessThan(1000 * 1000);
  expect(engine.stats.textureBytes - textureBytes).toBeLessThan(PAGE_BYTES * 1.1);
});

test("a text's bytes don't depend on where in a page it lies", async () => {
  const pictures = [];
  for (const others of [0, 333]) {
    engine.caches.clear();
    show(crowd(others), zoomed(0.08));
    show(group(label(), label('turned', {}, { rotation: 0.4, y: 40 })), zoomed(0.83).translate(0.3, 0.6));
    pictures.push(await read());
  }
  expect(difference(...pictures)).toBeNull();
});

test('rasters count towards memoryBudget, are freed, and come back', async () => {
  const text = label('Ag', { fontSize: 60 });
  const { canvasTransform } = show(group(text, label()));
  const [first, { textureBytes }] = [await read(), engine.stats];
  canvasTransform.scale(8, 8);
  engine.frame();
  expect(engine.stats.cacheBytes).toBeGreaterThan(PAGE_BYTES);
  engine.memoryBudget = 0;
  settle();
  expect(engine.stats.cacheBytes).toBe(0);
  expect(engine.stats.textureBytes).toBeLessThanOrEqual(textureBytes - PAGE_BYTES);
  canvasTransform.identity();
  engine.frame();
  expect(difference(await read(), first)).toBeNull();
});

test('text comes back after a lost context', async () => {
  show(group(label(), label('Ag', { trim: true }, { y: 50 })));
  const before = await read();
  await loseContext(engine);
  engine.frame();
  expect(difference(await read(), before)).toBeNull();
});

test('a patch leaves nothing of a shrunk text that has moved', async () => {
  const texts = [0, 0.8].map((rotation, at) => label('█████', {}, { x: 300, y: 200 + at * 400, rotation }));
  show(group(...texts), zoomed(0.176));
  for (let step = 0; step < 6; step++) {
    for (const text of texts) text.position.set(text.x + 21, text.y + 23);
    engine.frame();
    expect(engine.window.lastDraw.whole).toBe(false);
    expect(await staleness()).toBeNull();
  }
});

test('the checking mode does not rasterise the texts that are out of view', async () => {
  const texts = Array.from({ length: 40 }, (_, at) => new Text({ text: `A line of text ${at}`, y: at * 40 }));
  show(group(...texts), new Matrix().scale(8, 8));
  const { cacheBytes } = engine.stats;
  engine.checking = true;
  engine.frame();
  await engine.checked();
  engine.checking = false;
  expect(engine.stats.cacheBytes - cacheBytes).toBeLessThan(PAGE_BYTES);
});

test('a renderer that was made before any text class was imported loads no text code, and a text there says so', async () => {
  const renderer = await autoDetectRenderer({ preference: backend, width: 16, height: 16 });
  for (const pipe of ['text', 'bitmapText', 'htmlText']) delete renderer.renderPipes[pipe];
  const bare = await Engine.fromRenderer(renderer);
  const errors = [];
  bare.on('error', ({ message }) => errors.push(message));
  const world = group(box('red'));
  showViewport(bare, new Viewport({ world }));
  bare.frame();
  expect([bare.text, errors]).toEqual([null, []]);
  world.addChild(label());
  bare.frame();
  renderer.destroy();
  expect(errors).toEqual([expect.stringContaining('Import Text before the renderer is made')]);
});
