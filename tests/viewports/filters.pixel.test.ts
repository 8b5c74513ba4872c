import { showViewport, Viewport } from 'oriel/scene2d';
import {
  BatchableGraphics,
  BigPool,
  BlurFilter,
  ColorMatrixFilter,
  Graphics,
  Matrix,
  Rectangle,
  Sprite,
  Text,
  Texture,
} from 'pixi.js';
import 'pixi.js/advanced-blend-modes';
import { expect, test } from 'vitest';
import { box, difference, patternTexture, readPixel, RED } from '../support/pixels';
import { createRig, panelOf, show, worldOf } from '../reliability/rig';

const { engine } = await createRig();

test.each([false, true])(
  "a filter's box reaches a turned view that its node misses (nested: %s)",
  async (isRenderGroup) => {
    const paintRed = new ColorMatrixFilter();
    paintRed.matrix = [0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1];
    const bar = Object.assign(new Graphics().rect(-500, 200, 1000, 2).fill('white'), { filters: [paintRed] });
    const viewport = new Viewport({ world: worldOf(Object.assign(worldOf(bar), { isRenderGroup })) });
    viewport.canvasTransform = new Matrix().rotate(Math.PI / 4);
    showViewport(engine, viewport);
    engine.frame();
    expect(await readPixel(engine.window, 2, 2)).toEqual(RED);
  },
);

test.each([40, 8])(
  'a sprite mask that is zoomed to 20/%i of the largest texture works, in little memory',
  async (part) => {
    const { textureBytes } = engine.stats;
    const mask = new Sprite({ texture: Texture.WHITE, x: 10, width: 10, height: 20 });
    const viewport = new Viewport({ world: worldOf(Object.assign(box('red', 0, 0, 20), { mask }), mask) });
    const zoom = (engine.maxTextureSize / part) * 2;
    viewport.canvasTransform = new Matrix(zoom, 0, 0, zoom, 8 - 10 * zoom, -10 * zoom);
    showViewport(engine, viewport);
    engine.frame();
    expect(await readPixel(engine.window, 12, 2)).toEqual(RED);
    expect(await readPixel(engine.window, 4, 2)).not.toEqual(RED);
    expect(engine.stats.textureBytes - textureBytes).toBeLessThan(2 ** 22);
  },
);

test('so does one that reaches far out of a cached group', async () => {
  const side = engine.maxTextureSize * 4;
  const mask = new Sprite({ texture: Texture.WHITE, x: 8, width: side, height: side });
  const cached = worldOf(Object.assign(box('red', 0, 0, side), { mask }), mask);
  cached.boundsArea = new Rectangle(0, 0, 16, 16);
  cached.cacheAsTexture(true);
  show(engine, cached);
  expect(await readPixel(engine.window, 12, 2)).toEqual(RED);
  expect(await readPixel(engine.window, 4, 2)).not.toEqual(RED);
});

test('a large graphic is not rounded as a pooled batch last was, through _initContextRenderData', async () => {
  const pictures = [0, 1].map((roundPixels) => {
    const star = new Graphics().star(8.3, 8.3, 120, 7.7).fill('red');
    const target = engine.createRenderTarget({ width: 16, height: 16, draw: (_, pass) => pass.render(star) });
    BigPool.return(Object.assign(BigPool.get(BatchableGraphics), { roundPixels }));
    target.ensureDrawn();
    return target.read().finally(() => target.destroy());
  });
  expect(difference(...(await Promise.all(pictures)))).toBeNull();
});

test('a blur that reaches into view from a filter outside it goes when that does', async () => {
  engine.resize(64, 64, 1);
  const blurred = Object.assign(box('white', 0, 0, 20), { filters: [new BlurFilter({ strength: 8 })] });
  const outer = Object.assign(worldOf(blurred), { y: 68, filters: [new ColorMatrixFilter()] });
  show(engine, box('blue', 30, 0, 4));
  const empty = await engine.window.read();
  show(engine, box('blue', 30, 0, 4), outer);
  expect(difference(await engine.window.read(), empty)).not.toBeNull();
  outer.removeFromParent();
  engine.frame();
  expect(difference(await engine.window.read(), empty)).toBeNull();
});

test('an advanced blend mode that runs off the picture is the same whatever was drawn before', async () => {
  engine.resize(21.3, 21.3, 1.14);
  const overlay = (at) => Object.assign(box('gray', at, at, 16), { blendMode: 'overlay' });
  const pictures = [];
  for (const color of ['white', 'black']) {
    show(engine, box(color, 0, 0, 22), overlay(0));
    show(engine, box('orange', 0, 0, 22), overlay(8));
    pictures.push(await engine.window.read());
  }
  expect(difference(...pictures)).toBeNull();
});

test("filters and text are the same in a window of any size, and aren't redrawn for a new one", async () => {
  const pictures = [];
  for (const side of [69, 77, 90, 111]) {
    engine.resize(side, side, 1);
    const blurred = new Sprite({ texture: patternTexture(), scale: 8.2, filters: [new BlurFilter({ strength: 3.3 })] });
    const text = new Text({ text: 'Oriel, oriel', rotation: 0.2, style: { fontSize: 15, fill: 'white' } });
    const panel = panelOf(engine, worldOf(blurred, text), { width: 68, height: 68 });
    show(engine, panel);
    pictures.push(await panel.target.read());
    engine.resize(80, 80, 1);
    engine.frame();
    expect(panel.target.version).toBe(1);
    panel.viewport.world.destroy({ children: true });
  }
  for (const picture of pictures) expect(difference(picture, pictures[0])).toBeNull();
});
