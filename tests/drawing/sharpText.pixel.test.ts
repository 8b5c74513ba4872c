import { exportImage } from 'oriel/editor-preview';
import { LitViewport } from 'oriel/lighting';
import { showViewport } from 'oriel/scene2d';
import { AlphaFilter, CanvasTextMetrics, Container, Matrix, Text } from 'pixi.js';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { RasterCache } from '../../packages/scene2d/src/rasters/RasterCache';
import { box, difference, readCanvas } from '../support/pixels';
import { centreOf, crispnessOf, drawWithBrowser, excess, furthest, inkOf, zoomed } from './browserPictures';
import { createStage, group } from './stage';

const { engine, show, read, settle, staleness } = await createStage({ width: 160, height: 96 });

const FONT = '14px "DejaVu Sans"';
const { ascent, fontSize: lineHeight } = CanvasTextMetrics.measureFont(`normal normal normal ${FONT}`);
const label = (text = 'Plan draft 12', style = {}, options = {}) =>
  new Text({ text, style: { fontFamily: 'DejaVu Sans', fontSize: 14, fill: 'white', ...style }, ...options });

/** The browser's drawing of some lines, of which the first is at `firstLine` of a text at the origin. */
const fillText = (lines, transform, settings = {}, firstLine = 0) =>
  drawWithBrowser(engine.window, transform, (context) => {
    Object.assign(context, { font: FONT, fillStyle: 'white', ...settings });
    lines.forEach((line, at) => context.fillText(line, 0, ascent + (firstLine + at) * lineHeight));
  });

function countPainting() {
  const spies = [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D].map(({ prototype }) =>
    vi.spyOn(prototype, 'fillText'),
  );
  onTestFinished(() => spies.forEach((spy) => spy.mockRestore()));
  return () => spies.reduce((sum, spy) => sum + spy.mock.calls.length, 0);
}

describe('at rest', () => {
  test.each([1, 1.25, 1.5, 2])(
    'a text is as crisp as fillText at any zoom and place, at a ratio of %f',
    async (ratio) => {
      engine.resize(160, 96, ratio);
      const world = group(label());
      for (const zoom of [0.3, 0.35, 0.5, 0.71, 1, 1.3, 2.7, 16, 32]) {
        for (const [x, y] of [
          [3, 5],
          [4.5, 6.5],
          [3.27, 5.81],
        ]) {
          const transform = zoomed(zoom, x, y - (zoom > 8 ? 4 * zoom : 0));
          show(world, transform);
          settle();
          const [actual, expected] = [await read(), fillText(['Plan draft 12'], transform)];
          const place = `zoom ${zoom} at ${x}, ${y}`;
          expect(Math.abs(crispnessOf(actual) / crispnessOf(expected) - 1), place).toBeLessThan(0.08);
          expect(Math.abs(inkOf(actual) / inkOf(expected) - 1), place).toBeLessThan(0.08);
        }
      }
    },
  );

  test.each([
    ['shrunk', zoomed(0.71, 7, 9)],
    ['magnified', zoomed(5.3, 2, 3)],
    ['stretched', new Matrix(1.7, 0, 0, 0.8, 5, 6)],
    ['turned', new Matrix().translate(0, -ascent).rotate(0.4).translate(20, 20)],
    ['mirrored', new Matrix(-1.2, 0, 0, 1.2, 150, 10)],
  ])('a text that is %s has the pixels of fillText', async (_, given) => {
    const start = given.apply({ x: 0, y: ascent });
    const transform = given.clone().translate(Math.round(start.x) - start.x, Math.round(start.y) - start.y);
    show(group(label()), transform);
    expect(furthest(await read(), fillText(['Plan draft 12'], transform))).toBeLessThanOrEqual(2);
  });

  test('each line of a text lies on the row that fillText gives it', async () => {
    const lines = ['one', 'two', 'three', 'four'];
    for (const y of [0, 0.25, 0.5, 0.75]) {
      const transform = zoomed(1.25, 4, 4 + y);
      show(group(label(lines.join('\n'))), transform);
      expect(furthest(await read(), fillText(lines, transform))).toBeLessThanOrEqual(2);
    }
  });

  test('a text in a lit world is as crisp', async () => {
    const canvasTransform = zoomed(0.71, 3.4, 5.3);
    showViewport(engine, new LitViewport({ world: group(label()), canvasTransform, ambient: 'white' }));
    engine.frame();
    expect(crispnessOf(await read())).toBeGreaterThan(crispnessOf(fillText(['Plan draft 12'], canvasTransform)) * 0.92);
  });

  test('a trimmed text keeps its place', async () => {
    const world = group(label('Hot', { trim: true }, { anchor: 0.5 }));
    const inkAt = async (zoom) => (
      show(world, zoomed(zoom, 80, 48)),
      centreOf(await read()).map((side, axis) => side - [80, 48][axis])
    );
    const inUnits = (await inkAt(6)).map((side) => side / 6);
    for (const zoom of [0.4, 0.7, 1, 1.3, 2, 3.1]) {
      const ink = await inkAt(zoom);
      expect(Math.max(...ink.map((side, axis) => Math.abs(side - inUnits[axis] * zoom))), `zoom ${zoom}`).toBeLessThan(
        1,
      );
    }
  });
});

describe('in motion', () => {
  const MOVERS = {
    'a text': (_, text) => text,
    'a small container': ({ world }) => world.children[0],
    'a large container': ({ world }) => (
      world.children[0].addChild(...Array.from({ length: 12 }, () => new Container())),
      world.children[0]
    ),
    'a render group': ({ world }) => Object.assign(world.children[0], { isRenderGroup: true }),
    'a filtered container': ({ world }) => Object.assign(world.children[0], { filters: [new AlphaFilter()] }),
    'the camera': ({ canvasTransform: camera }) => ({
      position: { set: (tx, ty) => Object.assign(camera, { tx, ty }) },
    }),
  };

  test.each(Object.keys(MOVERS))('%s that moves slowly does not jitter, and is crisp again at rest', async (name) => {
    const text = label('Plan', {}, { x: 0, y: 0 });
    const viewport = show(group(group(text)));
    const { position } = MOVERS[name](viewport, text);
    const centres = [];
    for (let step = 0; step < 12; step++) {
      position.set(20.125 + step / 8, 20 + step / 8);
      engine.frame();
      centres.push(centreOf(await read()));
    }
    const steps = centres.slice(3).flatMap((centre, at) => centre.map((side, axis) => side - centres[at + 2][axis]));
    expect(Math.max(...steps.map((step) => Math.abs(step - 1 / 8)))).toBeLessThan(0.07);
    expect(settle()).toBeLessThanOrEqual(10);
    expect(furthest(await read(), fillText(['Plan'], zoomed(1, 21.5, 21)))).toBeLessThanOrEqual(2);
  });

  test('a text that has come to rest repaints only itself, while another goes on moving', async () => {
    const [first, second] = [label('one', {}, { x: 8, y: 8 }), label('two', {}, { x: 8, y: 60 })];
    show(group(first, second));
    for (let frame = 0; frame < 14; frame++) {
      if (frame < 3) first.x += 0.25;
      second.x += 0.3;
      engine.frame();
      expect(engine.window.lastDraw.whole).toBe(false);
    }
    const region = { x: 0, y: 0, width: 160, height: 40 };
    const expected = fillText(['one'], zoomed(1, 8.75, 8)).data.subarray(0, 160 * 40 * 4);
    expect(furthest(await engine.window.read({ region }), { data: expected })).toBeLessThanOrEqual(2);
  });

  test('a text that is dragged by whole pixels stays crisp, and needs no last frame', async () => {
    const text = label();
    show(group(text), zoomed(0.5, 3.3, 4.4));
    for (let frame = 0; frame < 4; frame++) {
      text.x += 4;
      engine.frame();
    }
    expect(engine.awakeBecause).toEqual([]);
    expect(await staleness()).toBeNull();
  });

  test('a text that keeps growing leaves nothing behind, and is painted only at powers of two', async () => {
    const text = label('Ag', {}, { x: 20, y: 20 });
    show(group(text));
    const painted = countPainting();
    for (let frame = 0; frame < 20; frame++) {
      text.scale = 1.06 ** frame;
      text.rotation += 0.02;
      engine.frame();
    }
    expect(painted()).toBeLessThanOrEqual(4);
    settle();
    expect(await staleness()).toBeNull();
  });
});

describe('a text that is larger than any texture', () => {
  const lines = Array.from({ length: 20_000 }, (_, at) => `line ${at}`);

  test('is drawn, and only the lines near the view are painted', async () => {
    const text = label(lines.join('\n'));
    const painted = countPainting();
    engine.caches.clear();
    show(group(text), zoomed(1, 4, -15_000 * lineHeight));
    expect(painted()).toBeLessThan(80);
    expect(engine.stats.cacheBytes).toBeLessThan(5 * 2 ** 20);
    const expected = fillText(lines.slice(14_999, 15_008), zoomed(1, 4, 0), {}, -1);
    expect(furthest(await read(), expected)).toBeLessThanOrEqual(2);
  });

  test('shows no seam as it is panned from tile to tile', async () => {
    const { canvasTransform } = show(group(label(lines.slice(0, 100).join('\n'))), zoomed(1, 4, -400));
    for (let frame = 0; frame < 6; frame++) {
      canvasTransform.translate(0, -10);
      engine.frame();
    }
    expect(furthest(await read(), fillText(lines.slice(0, 100), canvasTransform))).toBeLessThanOrEqual(2);
  });

  test('costs only the words near the view, if it is one line', async () => {
    const words = 'word '.repeat(20_000);
    const painted = countPainting();
    show(group(label(words)), zoomed(1, -300_000, 4));
    expect(painted()).toBeLessThan(5);
    expect(inkOf(await read()) / inkOf(fillText([words.slice(0, 100)], zoomed(1, 0, 4)))).toBeCloseTo(1, 0.7);
  });

  test('takes the memory of the view at 3,200%', () => {
    engine.caches.clear();
    show(group(label('Ag', { fontSize: 600 })), zoomed(32, -5000, -9000));
    expect(engine.stats.cacheBytes).toBeLessThan(5 * 2 ** 20);
  });
});

describe('its ink', () => {
  const STACKED = 'Z\u0301\u0302\u0303\u0304\u0306\u0307 g\u0323\u0324\u0325\u0326 \u1ea8';

  test('is whole where marks are stacked, and leaves nothing behind', async () => {
    const text = label(STACKED, {}, { y: 20 });
    show(group(text), zoomed(2, 4, 0));
    expect(furthest(await read(), fillText([STACKED], zoomed(2, 4, 40)))).toBeLessThanOrEqual(2);
    text.visible = false;
    engine.frame();
    expect(inkOf(await read())).toBe(0);
  });

  test('is whole in an export', async () => {
    const png = await exportImage(engine, label(STACKED), { scale: 2, background: 'black' });
    const share = inkOf(readCanvas(await createImageBitmap(png))) / inkOf(fillText([STACKED], zoomed(2, 4, 40)));
    expect.soft(share.toFixed(2), 'its share of the ink').toBe('1.00');
  });

  test.each(['\u05e9\u05dc\u05d5\u05dd \u05e2\u05d5\u05dc\u05dd', '\u0645\u0631\u062d\u0628\u0627 \u0628\u0643'])(
    'keeps the order and the joins of %s with letterSpacing',
    async (words) => {
      show(group(label(words, { letterSpacing: 3 })), zoomed(1, 8, 8));
      expect(furthest(await read(), fillText([words], zoomed(1, 8, 8), { letterSpacing: '3px' }))).toBeLessThanOrEqual(
        2,
      );
    },
  );

  test('starts at the left in a right-to-left page', async () => {
    document.dir = 'rtl';
    onTestFinished(() => (document.dir = ''));
    show(group(label('Left!')), zoomed(1, 8, 8));
    document.dir = '';
    expect(furthest(await read(), fillText(['Left!'], zoomed(1, 8, 8)))).toBeLessThanOrEqual(2);
  });

  test('is never read back from a canvas, which a privacy mode answers with noise', () => {
    const spies = [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D].map(({ prototype }) =>
      vi.spyOn(prototype, 'getImageData'),
    );
    onTestFinished(() => spies.forEach((spy) => spy.mockRestore()));
    const painted = countPainting();
    for (const zoom of [0.2, 1, 9]) show(group(label('private'), label('mode', { stroke: 'red' })), zoomed(zoom));
    expect(painted()).toBeGreaterThanOrEqual(6);
    expect(spies.map((spy) => spy.mock.calls.length)).toEqual([0, 0]);
  });
});

describe('the cache', () => {
  test('paints equal texts once', () => {
    const painted = countPainting();
    show(group(...Array.from({ length: 50 }, (_, at) => label('same', {}, { x: at * 2, y: at * 1.7 }))));
    expect(painted()).toBe(1);
  });

  test('frees old rasters one by one, and stays within the budget', async () => {
    engine.caches.clear();
    engine.memoryBudget = 9 * 2 ** 20;
    const [fixed, typed] = [label('stays', {}, { y: 70 }), label('', { fontSize: 60 })];
    show(group(fixed, typed, box('white', 150, 90, 4)));
    const painted = countPainting();
    for (let frame = 0; frame < 200; frame++) {
      typed.text = `number ${frame}`;
      if (frame % 20 === 0) engine.window.invalidate();
      engine.frame();
    }
    expect([painted(), engine.parts.get(RasterCache).pages.length]).toEqual([200, 1]);
    const before = await read();
    engine.caches.clear();
    engine.window.invalidate();
    engine.frame();
    expect(difference(before, await read())).toBeNull();
  });

  test('a large world opens without measuring the texts that are out of view, and shows them when it comes to them', async () => {
    const texts = Array.from({ length: 1000 }, (_, at) =>
      label(`card ${at}`, {}, { y: at * 100, anchor: { x: at % 2, y: 0 } }),
    );
    const measured = vi.spyOn(CanvasTextMetrics, 'measureText');
    onTestFinished(() => measured.mockRestore());
    const { canvasTransform } = show(group(...texts));
    expect(measured.mock.calls.length).toBeLessThan(5);
    canvasTransform.translate(4, -50_000);
    engine.frame();
    expect(furthest(await read(), fillText(['card 500'], zoomed(1, 4, 0)))).toBeLessThanOrEqual(2);
    texts[500].x += 30;
    engine.frame();
    expect(await staleness()).toBeNull();
  });
});

describe('a label that is too small to make out', () => {
  test.each([
    ['plan draft 12', {}],
    ['Quarterly Review of 2027', { fontWeight: 'bold' }],
    ['illicit little list', { fontFamily: 'DejaVu Serif' }],
  ])('has the length, the place and the weight of its own words: %s', async (words, style) => {
    const pictureAt = async (zoom) => (show(group(label(words, style, { anchor: 0.5 })), zoomed(zoom, 80, 48)), read());
    const [tiny, legible] = [await pictureAt(0.125), await pictureAt(0.5)];
    expect.soft(excess((inkOf(tiny) * 16) / inkOf(legible) - 1, 0.3), 'the error of its weight').toBe('none');
    const offsets = centreOf(tiny).map(
      (side, axis) => side - [80, 48][axis] - (centreOf(legible)[axis] - [80, 48][axis]) / 4,
    );
    expect.soft(excess(Math.max(...offsets.map(Math.abs)), 0.5), 'the error of its place').toBe('none');
  });

  test('shares its raster with others of its length, and leaves nothing behind', async () => {
    const texts = Array.from({ length: 200 }, (_, at) =>
      label(`AVATAR ${100 + at}`, {}, { x: (at % 10) * 120, y: at * 3.7 }),
    );
    const painted = countPainting();
    engine.caches.clear();
    show(group(...texts), zoomed(0.12));
    expect(painted()).toBe(1);
    texts[7].text = 'AVAVAVAVAVAVAVAVAVAVAVAVAVAVAVAVAVAVAVAVAVAVAV';
    engine.frame();
    texts[7].visible = false;
    engine.frame();
    expect(await staleness()).toBeNull();
  });
});

describe('wrapped text', () => {
  const WORDS = 'merge rows by customer and send a weekly summary when totals change';

  test('that is too small to make out has the weight and the place of its lines', async () => {
    const pictureAt = (zoom) => (
      show(group(label(WORDS, { wordWrap: true, wordWrapWidth: 150 })), zoomed(zoom)),
      read()
    );
    const [tiny, legible] = [await pictureAt(0.125), await pictureAt(0.5)];
    expect.soft(excess((inkOf(tiny) * 16) / inkOf(legible) - 1, 0.3), 'the error of its weight').toBe('none');
    const offsets = centreOf(tiny).map((side, axis) => Math.abs(side - centreOf(legible)[axis] / 4));
    expect.soft(excess(Math.max(...offsets), 0.75), 'the error of its place').toBe('none');
  });

  test.each([1, 30, 150, 2000])('lies within the estimate of its ink, at a width of %d', (wordWrapWidth) => {
    for (const text of [WORDS, 'W'.repeat(60), 'W '.repeat(40), `a\n\n${WORDS}`]) {
      for (const more of [{}, { breakWords: true }, { align: 'right' }]) {
        const node = label(text, { wordWrap: true, wordWrapWidth, ...more }, { anchor: 0.5 });
        const { minX, minY, maxX, maxY } = engine.text.estimateInk(node);
        const { bounds } = node;
        expect(Math.max(minX - bounds.minX, minY - bounds.minY, bounds.maxX - maxX, bounds.maxY - maxY)).toBeLessThan(
          0,
        );
      }
    }
  });
});
