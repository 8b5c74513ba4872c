import '@pixi/layout';
import { showViewport, Viewport, ViewportContainer } from 'oriel/scene2d';
import { Container, Sprite, Text, Texture } from 'pixi.js';
import { afterAll, afterEach, expect, test } from 'vitest';
import { createEngine } from '../support/engine';
import { BLACK, BLUE, box, difference, GREEN, pixelAt, RED } from '../support/pixels';

const engine = await createEngine();
const problems = [];
engine.on('mismatch', ({ message }) => problems.push(message));
afterEach(async () => {
  await engine.checked();
  expect(problems.splice(0)).toEqual([]);
});
afterAll(() => engine.destroy());

const tile = (tint, layout) => Object.assign(new Sprite({ texture: Texture.WHITE, tint }), { layout });
const row = (layout, ...children) => new Container({ layout, children });
const panelOf = (world, options) =>
  new ViewportContainer({ engine, viewport: new Viewport({ world }), width: 8, height: 8, ...options });
const show = (world) => showViewport(engine, new Viewport({ world }));

/** Runs one checked frame, and gives the colours at some points. */
async function colorsAt(...points) {
  engine.checking = true;
  engine.frame();
  engine.checking = false;
  const pixels = await engine.window.read();
  return points.map(([x, y]) => pixelAt(pixels, x, y));
}

function expectRest() {
  for (let frame = 0; frame < 5; frame++) {
    engine.frame();
    expect(engine.stats.drawCalls).toBe(0);
    expect(engine.awakeBecause).toContain('@pixi/layout, which reports no changes');
  }
}

test("a laid-out container's target follows its box in the same frame, unscaled", async () => {
  const side = tile('blue', { width: 16, height: 32 });
  const layout = { flex: 1, width: 'auto', height: '100%' };
  const panel = panelOf(box('red', 0, 0, 4), { clearColor: 'lime', anchor: 0.5, layout });
  show(row({ width: 64, height: 32 }, side, panel));
  expect(await colorsAt([15, 2], [19, 3], [20, 3], [63, 31], [63, 32])).toEqual([BLUE, RED, GREEN, GREEN, BLACK]);
  expect(panel.target.pixelSize).toEqual({ width: 48, height: 32 });
  expectRest();

  side.layout = { width: 40 };
  expect(await colorsAt([39, 2], [43, 3], [44, 3])).toEqual([BLUE, RED, GREEN]);
  expect(panel.target.pixelSize).toEqual({ width: 24, height: 32 });
  expectRest();
});

test("a layout in a container's world follows the container's box in the same frame", async () => {
  const last = tile('red', { width: 8, height: 8 });
  const world = row({ justifyContent: 'flex-end' }, tile('blue', { width: 8, height: 8 }), last);
  const panel = panelOf(world, { layout: { width: '100%', height: 16 } });
  panel.on('layout', () => (world.layout = panel.getSize()));
  const ui = row({ width: 64, height: 64 }, panel);
  show(ui);
  expect(await colorsAt([47, 2], [48, 2], [56, 2])).toEqual([BLACK, BLUE, RED]);
  expectRest();

  ui.layout = { width: 32 };
  expect(await colorsAt([16, 2], [24, 2], [56, 2])).toEqual([BLUE, RED, BLACK]);
  expectRest();
  last.visible = false;
  expect(await colorsAt([16, 2], [24, 2])).toEqual([BLACK, BLUE]);
  expectRest();
});

test('a new intrinsic size is laid out in the next frame, in every world (LayoutSystem._updateSize)', async () => {
  const labelled = () => {
    const text = new Text({ text: 'i', style: { fontSize: 12, fill: 'white' }, layout: true });
    return row({ width: 64, height: 16 }, text, tile('red', { width: 4, height: 4 }));
  };
  const worlds = [labelled(), labelled()];
  show(new Container({ children: worlds.map((world, at) => panelOf(world, { width: 64, height: 16, y: at * 16 })) }));
  await colorsAt();
  for (const world of worlds) world.children[0].text = 'mmm';
  const x = Math.ceil(worlds[0].children[0].width) + 1;
  expect(await colorsAt([x, 1], [x, 17])).toEqual([RED, RED]);
  expectRest();
});

test('a scaled container of intrinsic size keeps that size, and objectFit scales one', async () => {
  const scaled = panelOf(new Container(), { clearColor: 'red', scale: 2, layout: true });
  const layout = { width: 32, height: 16, objectFit: 'contain' };
  const fitted = panelOf(new Container(), { clearColor: 'blue', layout });
  show(row({ width: 64, height: 64 }, scaled, fitted));
  expect(await colorsAt([0, 0], [15, 15], [23, 2], [24, 2], [39, 15])).toEqual([RED, RED, BLACK, BLUE, BLUE]);
  expectRest();
  expect([scaled.width, fitted.width, fitted.target.pixelSize.width]).toEqual([8, 8, 16]);
});

test('a crowd that a layout moves looks as Pixi draws it', async () => {
  const crowd = (width) => {
    const tiles = Array.from({ length: 400 }, (_, at) => tile((at * 0x9e3779) & 0xffffff, { width: 2, height: 2 }));
    return row({ width, flexWrap: 'wrap' }, ...tiles);
  };
  const world = crowd(64);
  show(world);
  await colorsAt();
  world.layout = { width: 38 };
  await colorsAt();
  const twin = crowd(38);
  const plain = engine.createRenderTarget({ width: 64, height: 64, draw: (_, pass) => pass.render(twin) });
  engine.frame();
  expect(difference(await engine.window.read(), await plain.read())).toBeNull();
  plain.destroy();
});
