import { exportImage } from 'oriel/editor-preview';
import { LitViewport } from 'oriel/lighting';
import { inputOf, Path, showViewport } from 'oriel/scene2d';
import { AlphaFilter, autoDetectRenderer, Container, Graphics, GraphicsPath, Matrix, Sprite, Texture } from 'pixi.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { curveCode } from '../../packages/scene2d/src/paths/curveCode';
import { zoomed } from '../drawing/browserPictures';
import { createStage, group } from '../drawing/stage';
import { createRandom } from '../random-edit/random';
import { backend } from '../support/engine';
import { loseContext } from '../support/loseContext';
import { box, difference, pixelAt, readCanvas, triangleMesh } from '../support/pixels';
import { coverageByBrowser, unlikeBrowser } from './likeBrowser';

const [WIDTH, HEIGHT] = [400, 300];
const { engine, show, read, settle, staleness, drawWithPixi } = await createStage({ width: WIDTH, height: HEIGHT });

const BLOB = 'M10 10C120 0 60 60 86 86Q0 90 10 10Z';
const blobCoverage = (transform?) =>
  coverageByBrowser(engine.window, transform, (context) => context.fill(new Path2D(BLOB)));
const shareRepainted = () => engine.stats.pixelsRepainted / (WIDTH * HEIGHT);

/** How the window differs from a drawing of another tree, which it then shows. */
async function differenceFrom(world, transform?) {
  const before = await read();
  show(world, transform);
  return difference(before, await read());
}

describe('an edit costs what it changes', () => {
  test.each(['world', 'screen'])(
    'marching ants in the units of the %s repaint only along the stroke',
    async (scaling) => {
      const build = (dashOffset) =>
        new Path({
          d: 'M20 20H380V280H20Z',
          fill: '#0080ff40',
          stroke: { color: 'white', dash: [4, 4], dashOffset, scaling },
        });
      const ants = build(0);
      show(group(ants));
      for (let frame = 0; frame < 3; frame++) {
        ants.dashOffset -= 1.5;
        engine.frame();
        expect(shareRepainted()).toBeLessThan(0.2);
      }
      expect(await differenceFrom(group(build(-4.5)))).toBeNull();
    },
  );

  test('a point that is appended to 4,000 repaints and uploads a small part', async () => {
    const stroke = { color: '#ffffff80', width: 3, cap: 'round', join: 'round' };
    const pointAt = (at) =>
      [200 + (at / 23) * Math.cos(at / 60), 150 + (at / 32) * Math.sin(at / 60)].map((side) => side.toFixed(2));
    const ink = new Path({ d: `M${pointAt(0)}`, stroke });
    for (let at = 1; at < 4000; at++) ink.append(`L${pointAt(at)}`);
    show(group(ink));
    const whole = engine.stats.bytesUploaded;
    const uploads = [];
    for (let at = 4000; at < 4020; at++) {
      ink.append(`L${pointAt(at)}`);
      engine.frame();
      expect(shareRepainted()).toBeLessThan(0.05);
      uploads.push(engine.stats.bytesUploaded);
    }
    expect(uploads.toSorted((a, b) => a - b)[10]).toBeLessThan(whole / 5);
    expect(await differenceFrom(group(new Path({ d: ink.d, stroke })))).toBeNull();
  });

  test.each([1, 2, 3, 4])('seeded appends of every command give the bytes of the whole data: %d', async (seed) => {
    const random = createRandom(seed);
    const steps = (count) =>
      Array.from({ length: count }, () => random.int(-400, 400) / (seed % 2 ? 10 : 90)).join(' ');
    const PIECES = [
      () => `l${steps(14)}`,
      () => `c${steps(6)}`,
      () => `s${steps(4)}`,
      () => `t${steps(2)}`,
      () => `a9 5 20 0 1 ${steps(2)}`,
      () => `h${steps(1)}`,
      () => 'z',
      () => `m${steps(4)}`,
    ];
    const look = {
      fill: seed > 2 ? '#0080ff80' : null,
      stroke: { color: '#ffffff80', width: seed, join: seed % 2 ? 'miter' : 'round', dash: seed === 3 ? [7, 3] : [] },
    };
    const ink = new Path({ d: 'M200 150', ...look });
    show(group(ink), zoomed(1.3, -60, -40));
    for (let piece = 0; piece < 40; piece++) {
      ink.append(random.pick(PIECES)());
      engine.frame();
    }
    expect(await differenceFrom(group(new Path({ d: ink.d, ...look })), zoomed(1.3, -60, -40))).toBeNull();
  });

  test('a zoom within a level of detail, and a move, send no geometry', () => {
    const map = new Path({ d: 'M20 20C500 0 300 200 380 280Q0 300 20 20Z', fill: 'teal', stroke: { color: 'white' } });
    const { canvasTransform } = show(group(map), zoomed(0.6));
    const first = engine.stats.bytesUploaded;
    for (const zoom of [0.7, 0.8, 0.95]) {
      canvasTransform.copyFrom(zoomed(zoom));
      engine.frame();
      // WebGPU has uniforms to send.
      expect(engine.stats.bytesUploaded).toBeLessThan(first / 40);
    }
    settle();
    map.x += 7.3;
    engine.frame();
    expect(engine.stats.bytesUploaded).toBeLessThan(first / 40);
  });
});

describe('it is drawn', () => {
  test("in the program's own render, and by a renderer that has no engine", async () => {
    const blob = () => group(new Path({ d: BLOB, fill: 'white' }));
    expect(
      unlikeBrowser(await drawWithPixi(blob(), zoomed(3), { antialias: false }), blobCoverage(zoomed(3))),
    ).toBeNull();
    const renderer = await autoDetectRenderer({
      width: WIDTH,
      height: HEIGHT,
      preference: backend,
      background: 'black',
    });
    onTestFinished(() => renderer.destroy());
    renderer.render(blob());
    expect(unlikeBrowser(readCanvas(renderer.canvas), blobCoverage())).toBeNull();
  });

  test('in a cached group, under a filter and after a lost context', async () => {
    const cached = group(new Path({ d: BLOB, fill: 'white' }));
    cached.cacheAsTexture(true);
    show(group(cached));
    expect(unlikeBrowser(await read(), blobCoverage())).toBeNull();
    show(group(new Path({ d: BLOB, fill: 'white', filters: [new AlphaFilter()] })), zoomed(3));
    expect(unlikeBrowser(await read(), blobCoverage(zoomed(3)))).toBeNull();
    show(group(new Path({ d: BLOB, fill: 'white' })), zoomed(3));
    await loseContext(engine);
    engine.frame();
    expect(unlikeBrowser(await read(), blobCoverage(zoomed(3)))).toBeNull();
  });

  test('in a lit world, also as it grows', async () => {
    const blob = new Path({ d: 'M10 10C120 0 60 60 86 86', fill: 'white', scale: 3 });
    showViewport(engine, new LitViewport({ world: group(blob), ambient: 'white' }));
    engine.frame();
    blob.append('Q0 90 10 10Z');
    engine.frame();
    expect(unlikeBrowser(await read(), blobCoverage(zoomed(3)))).toBeNull();
  });

  test('as a stencil around a filter', async () => {
    const mask = new Path({ d: BLOB, fill: 'white' });
    show(
      Object.assign(group(Object.assign(box('white', 0, 0, 300), { filters: [new AlphaFilter()] }), mask), { mask }),
    );
    const picture = await read();
    expect([pixelAt(picture, 40, 40)[0], pixelAt(picture, 9, 80)[0], pixelAt(picture, 80, 50)[0]]).toEqual([255, 0, 0]);
  });

  test('whole in an export', async () => {
    const png = await exportImage(engine, new Graphics().moveTo(0, 0).bezierCurveTo(0, 4, 3, 4, 3, 0).fill('white'), {
      scale: 100,
    });
    const { width, height } = await createImageBitmap(png);
    expect([width, height]).toEqual([300, 300]);
  });
});

test("a stroke with scaling: 'screen' is hit by its width in the view", () => {
  const line = new Path({ d: 'M0 0H9000', y: 1000, eventMode: 'static', stroke: { width: 8, scaling: 'screen' } });
  show(group(line, ...Array.from({ length: 300 }, () => new Container())), zoomed(0.05));
  expect([46.5, 45.5].map((y) => inputOf(engine).hitTest({ x: 100, y }) === line)).toEqual([true, false]);
});

describe('memory follows what is in view', () => {
  test('300 large paths that overlap, at 3,200%', async () => {
    const random = createRandom(1);
    const paths = Array.from({ length: 300 }, () => {
      const [x, y] = [random.int(0, 1200) / 100, random.int(0, 900) / 100];
      return new Path({
        d: `M${x} ${y}c900 -600 300 1400 1000 200q-900 -1100 -1000 -200z`,
        fill: '#ff000004',
        stroke: { color: 'white', width: 0.05 },
      });
    });
    engine.caches.clear();
    show(group(...paths), zoomed(32));
    expect(engine.stats.cacheBytes).toBeLessThan(24 * 2 ** 20);
    expect(await staleness()).toBeNull();
  });

  test('a path of a million points', async () => {
    const points = Array.from({ length: 1e6 }, (_, at) => `${at / 2500} ${150 + 80 * Math.sin(at / 1e5)}`);
    const { canvasTransform } = show(
      group(new Path({ d: `M${points.join(' ')}`, stroke: { color: 'white', width: 4, join: 'round' } })),
    );
    const expected = (transform) =>
      coverageByBrowser(engine.window, transform, (context) => {
        for (let x = 0; x <= 400; x++) context.lineTo(x, 150 + 80 * Math.sin(x / 40));
        Object.assign(context, { lineWidth: 4 }).stroke();
      });
    expect(unlikeBrowser(await read(), expected(new Matrix()))).toBeNull();
    canvasTransform.copyFrom(zoomed(16, -1800, -2300));
    engine.frame();
    expect(unlikeBrowser(await read(), expected(canvasTransform))).toBeNull();
    expect(engine.stats.cacheBytes).toBeLessThan(24 * 2 ** 20);
  });
});

describe('multisampling', () => {
  test('is on only while a mesh is in view', async () => {
    const mesh = triangleMesh([0, 0, 40, 3, 13, 39], { x: 900 });
    const turned = new Sprite({ texture: Texture.WHITE, width: 50, height: 50, rotation: 0.3, x: 100 });
    const { canvasTransform } = show(group(mesh, turned, new Graphics().star(50, 50, 5, 30).fill('red')));
    const states = [engine.window.painter.isMultisampled];
    for (const x of [-700, 0]) {
      canvasTransform.tx = x;
      settle();
      states.push(engine.window.painter.isMultisampled);
      expect(await staleness()).toBeNull();
    }
    expect(states).toEqual([false, true, false]);
  });

  test.each([
    ['a filter', (mesh) => mesh],
    [
      'a render group in a filter',
      (mesh) => new Container({ isRenderGroup: true, filters: [new AlphaFilter()], children: [mesh] }),
    ],
  ])("doesn't depend on whether a masked mesh in %s was ever seen turned", (_, wrap) => {
    const mesh = triangleMesh([0, 0, 40, 3, 13, 39], { x: 900, filters: [new AlphaFilter()] });
    mesh.mask = box('white', 900, 0, 30, 30);
    const { canvasTransform } = show(group(wrap(mesh), mesh.mask));
    const before = engine.window.painter.isMultisampled;
    for (const transform of [new Matrix().rotate(0.1), new Matrix()]) {
      canvasTransform.copyFrom(transform);
      engine.frame();
      settle();
    }
    expect(engine.window.painter.isMultisampled).toBe(before);
  });

  test('a caret that blinks among curves in a large window allocates nothing', () => {
    engine.resize(2560, 1350, 2);
    const caret = box('white', 20, 20, 1, 16);
    show(group(new Graphics().star(50, 50, 5, 30).fill('red'), caret));
    const { textureBytes } = engine.stats;
    expect(textureBytes).toBeLessThan(5120 * 2700 * 4 * 1.3);
    engine.caches.clear();
    for (const visible of [false, true]) {
      caret.visible = visible;
      engine.frame();
      expect(engine.stats.textureBytes).toBeLessThanOrEqual(textureBytes);
      expect(engine.stats.pixelsRepainted).toBeLessThan(1000);
    }
  });
});

describe('there is no seam', () => {
  const darkest = (picture, left, top, right, bottom) => {
    let least = 255;
    for (let y = top; y < bottom; y++)
      for (let x = left; x < right; x++) least = Math.min(least, pixelAt(picture, x, y)[0]);
    return least;
  };
  const bars = Array.from({ length: 60 }, (_, at) => at);

  test('between bars one unit wide, as nodes at 150%, and in one graphic at any zoom', async () => {
    show(group(...bars.map((at) => box('white', at, 0, 1, 60))), zoomed(1.5));
    expect(darkest(await read(), 1, 1, 89, 89)).toBe(255);
    for (const zoom of [0.37, 0.8, 1.5, 2.3]) {
      show(
        group(bars.reduce((chart, at) => chart.rect(at, 0, 1, 60 + at).fill('white'), new Graphics())),
        zoomed(zoom, 0.3),
      );
      expect(darkest(await read(), 2, 2, 21, 21), `at ${zoom}`).toBeGreaterThan(250);
    }
  });

  test.each([
    ['rectangles', (x, y) => box('white', x, y, 40)],
    ['sprites', (x, y) => new Sprite({ texture: Texture.WHITE, x, y, width: 40, height: 40 })],
    [
      'rectangles with a border',
      (x, y) => new Graphics().rect(x, y, 40, 40).fill('white').stroke({ color: 'white', width: 0.2 }),
    ],
  ])('between turned %s', async (_, create) => {
    const tiles = Array.from({ length: 25 }, (_, at) => create((at % 5) * 40, Math.floor(at / 5) * 40));
    show(group(Object.assign(group(...tiles), { angle: 10, x: 40 })));
    expect(darkest(await read(), 50, 50, 180, 180)).toBeGreaterThan(250);
  });

  test('between touching fills of one colour in a graphic', async () => {
    for (const zoom of [0.5, 3]) {
      show(
        group(new Graphics().poly([0, 0, 90, 0, 0, 90]).fill('white').poly([90, 0, 0, 90, 90, 90]).fill('white')),
        zoomed(zoom, 0.2),
      );
      expect(darkest(await read(), 2, 2, 90 * zoom - 2, 90 * zoom - 2)).toBeGreaterThan(250);
    }
  });

  test.each([
    ['a rectangle', (graphics) => graphics.rect(20.4, 20.4, 80, 80)],
    ['a polygon', (graphics) => graphics.poly([20.4, 20.4, 120, 10.2, 110, 110, 15, 130])],
  ])('around %s whose fill an inner stroke covers', async (_, trace) => {
    show(
      group(
        box('white', 0, 0, 200),
        trace(new Graphics()).fill('black').stroke({ color: 'white', width: 6, alignment: 1 }),
      ),
    );
    const picture = await read();
    expect(darkest(picture, 5, 40, 23, 80)).toBeGreaterThan(250);
    expect(pixelAt(picture, 60, 60)[0]).toBe(0);
  });
});

test('a chart of noise, whose lines cover each pixel hundreds of times, is one raster', async () => {
  const random = createRandom(2);
  const points = Array.from({ length: 1e5 }, (_, at) => `${at / 250} ${random.int(100, 200)}`);
  engine.caches.clear();
  show(group(new Path({ d: `M${points.join(' ')}`, stroke: { color: '#ffffff80', join: 'bevel' } })));
  const picture = await read();
  expect([90, 110, 190, 210].map((y) => pixelAt(picture, 200, y)[0])).toEqual([0, 128, 128, 0]);
  expect(engine.stats.cacheBytes).toBeLessThan(8 * 2 ** 20);
});

test("until the code for curves has arrived, a graphic is Pixi's triangles, and then it is drawn again", async () => {
  curveCode.loaded = null;
  const build = () => {
    const mask = new Graphics().ellipse(0, 0, 300, 200).fill();
    const nested = new Container({
      isRenderGroup: true,
      children: [new Graphics().path(new GraphicsPath(BLOB)).fill('white')],
    });
    return group(Object.assign(box('blue', 0, 0, 400), { mask }), mask, nested);
  };
  show(build(), zoomed(3));
  expect([pixelAt(await read(), 120, 120)[0], engine.window.painter.isMultisampled]).toEqual([255, true]);
  await expect.poll(() => engine.awakeBecause.length).toBeGreaterThan(0);
  settle();
  expect(engine.window.painter.isMultisampled).toBe(false);
  expect(await differenceFrom(build(), zoomed(3))).toBeNull();
});

test('a sprite of one colour shows in the draw call of a path', async () => {
  show(group(new Sprite({ texture: Texture.WHITE, x: 200, width: 9, height: 9 }), new Path({ d: BLOB, fill: 'red' })));
  expect([pixelAt(await read(), 204, 4), engine.stats.drawCalls]).toEqual([[255, 255, 255, 255], 1]);
});
