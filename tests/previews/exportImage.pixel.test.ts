import { decode } from 'fast-png';
import { exportImage, renderPreview } from 'oriel/editor-preview';
import { setVisibilityLayers, showViewport, Viewport, ViewportContainer } from 'oriel/scene2d';
import { BackdropBlurFilter, DropShadowFilter } from 'pixi-filters';
import { BitmapText, BlurFilter, Container, Graphics, RenderLayer, Text } from 'pixi.js';
import { afterAll, afterEach, describe, expect, test } from 'vitest';
import { createEngine, expectNoGlError } from '../support/engine';
import { BLUE, box, CLEAR, difference, GREEN, pixelAt, RED, WHITE } from '../support/pixels';

const engine = await createEngine();
afterAll(() => engine.destroy());
afterEach(() => expectNoGlError(engine));

const group = (...children) => new Container({ children });
const open = async (blob) => decode(await blob.arrayBuffer(), { checkCrc: true });
const picture = async (nodes, options?) => open(await exportImage(engine, nodes, options));
const rowOf = (pixels, y, ...xs) => xs.map((x) => pixelAt(pixels, x, y));

function show(world) {
  showViewport(engine, new Viewport({ world }));
  engine.frame();
}

test('a node is exported with the transforms of its parents, at any scale', async () => {
  const node = group(box('red', 0, 0, 2), box([0, 0, 1, 0.502], 2, 0, 2));
  new Container({ children: [new Container({ children: [node], angle: 90, x: 500 })], scale: 2 });
  const blob = await exportImage(engine, node, { scale: 1.5 });
  const pixels = await open(blob);
  expect([blob.type, pixels.width, pixels.height]).toEqual(['image/png', 6, 12]);
  expect([pixelAt(pixels, 0, 0), pixelAt(pixels, 5, 11)]).toEqual([RED, [0, 0, 255, 128]]);
});

test("a selection is drawn in the world's order, each node once and without the others", async () => {
  const [red, green, blue, white] = [[1, 0, 0, 0.502], 'lime', 'blue', 'white'].map((color, at) =>
    box(color, at * 2, 0, 4),
  );
  const [layer, holder, unselected] = [new RenderLayer(), group(red), box('black', 0, 0, 10)];
  const raised = group(green);
  layer.attach(green);
  blue.zIndex = 1;
  show(group(holder, raised, group(blue, white), layer, unselected));
  const { version } = engine.window;
  const pixels = await picture([white, raised, blue, red, holder]);
  expect([pixels.width, pixels.height]).toEqual([10, 4]);
  expect(rowOf(pixels, 1, 1, 3, 5, 7, 9)).toEqual([[255, 0, 0, 128], GREEN, GREEN, BLUE, WHITE]);
  engine.frame();
  expect([engine.window.version, red.isRenderGroup, blue.isRenderGroup]).toEqual([version, false, false]);
});

test('a frame leaves out what is around it, padding has the background, and a cull mask leaves out layers', async () => {
  const handle = box('lime', -20, 0, 22, 2);
  setVisibilityLayers(handle, 0b10);
  const world = group(box('red', 0, 0, 600, 8), handle);
  const frame = { x: 1, y: 1, width: 550, height: 2 };
  const pixels = await picture(world, { frame, scale: 2, padding: 3, background: 'blue', cullMask: 1 });
  expect([pixels.width, pixels.height]).toEqual([1106, 10]);
  expect(rowOf(pixels, 3, 2, 3, 1024, 1102, 1103)).toEqual([BLUE, RED, RED, RED, BLUE]);
  expect([2, 7].map((y) => pixelAt(pixels, 1050, y))).toEqual([BLUE, BLUE]);
  expect((await picture(world, { cullMask: 1 })).width).toBe(600);
});

test('a picture can be wider than any texture, and progress is told tile by tile', async () => {
  const cards = Array.from({ length: 27 }, (_, at) => box(at % 2 ? 'red' : 'blue', at * 320, 0, 300, 2));
  group(...cards);
  const progress = [];
  const pixels = await picture(cards, { scale: 4, onProgress: ({ done, total }) => progress.push(done / total) });
  expect(pixels.width).toBe(34_480);
  expect(pixels.width).toBeGreaterThan(engine.maxTextureSize);
  expect(rowOf(pixels, 4, 0, 1199, 1200, 1280, 34_479)).toEqual([BLUE, BLUE, CLEAR, RED, BLUE]);
  expect(progress).toEqual(Array.from({ length: 34 }, (_, at) => (at + 1) / 34));
});

describe('tiles leave no seam', () => {
  test.each([
    ['a small blur', 40, { strength: 6 }],
    ['a blur that is too long for a texture', 9000, { strength: 6 }],
    ['a coarse blur', 9000, { strength: 6, resolution: 0.5 }],
  ])('through %s', async (_, length, options) => {
    const stripes = new Graphics({ x: 512 - 20 });
    for (let x = 0; x < length; x += 14) stripes.rect(x, 0, 7, 8).fill(x % 28 ? 'red' : 'white');
    stripes.filters = [new BlurFilter(options)];
    const world = group(stripes);
    const strip = (x, width) => picture(world, { scale: 2, background: 'black', frame: { x, y: 0, width, height: 8 } });
    // The edge between two tiles is at 512 in the first, and the second has none.
    const [tiled, whole] = [await strip(0, 576), await strip(448, 128)];
    const around = (pixels, x) => [
      ...pixels.data.subarray((8 * pixels.width + x - 48) * 4, (8 * pixels.width + x + 48) * 4),
    ];
    const [actual, expected] = [around(tiled, 1024), around(whole, 128)];
    expect(new Set(expected).size).toBeGreaterThan(20);
    // A filter's texture of another size rounds its samples differently.
    expect(Math.max(...actual.map((value, at) => Math.abs(value - expected[at])))).toBeLessThanOrEqual(
      length > 40 ? 1 : 0,
    );
  });

  test('through a blur of what is behind a node', async () => {
    const glass = Object.assign(box('#ffffff20', 1000, 0, 48, 8), {
      filters: [new BackdropBlurFilter({ strength: 4 })],
    });
    const world = group(box('red', 0, -20, 1027, 48), box('blue', 1027, -20, 99, 48), glass);
    const strip = (x, width) => picture(world, { frame: { x, y: -20, width, height: 48 } });
    const [tiled, whole] = [await strip(0, 1100), await strip(960, 140)];
    const xs = [1018, 1022, 1023, 1024, 1025, 1030];
    expect(new Set(rowOf(tiled, 24, ...xs).map(String)).size).toBe(xs.length);
    expect(rowOf(tiled, 24, ...xs)).toEqual(rowOf(whole, 24, ...xs.map((x) => x - 960)));
  });

  test.each([2, 0.5])('in shapes and containers, at scale %d', async (scale) => {
    const side = 1088 / scale;
    const inner = new Graphics().poly([0, 0, 128, 0, 0, 128]).fill('lime');
    const panel = new ViewportContainer({ engine, viewport: new Viewport({ world: inner }), width: 128, height: 128 });
    panel.position.set(1024 / scale - 96);
    const world = group(new Graphics().poly([0, 0, side, side, 0, side]).fill('red'), panel);
    const frame = { x: 0, y: 0, width: side, height: side };
    const [tiled, whole] = [
      await picture(world, { scale, frame }),
      await renderPreview(engine, world, { size: 1088, frame }),
    ];
    expect.soft(difference(tiled, whole)).toBeNull();
  });
});

describe('it shows the scene as it was at the call', () => {
  test('although a scene of ordinary size is edited or destroyed straight after it', async () => {
    const node = box('red', 0, 0, 3000, 2);
    const pending = picture(node);
    node.destroy();
    expect(pixelAt(await pending, 2999, 1)).toEqual(RED);
  });

  /** Exports a huge picture, with an edit after its first tile, and stops it after its third. */
  function exportWhile(edit) {
    const [near, far, inner] = [box('red'), box('red', -900), box('red')];
    const panel = new ViewportContainer({
      engine,
      viewport: new Viewport({ world: group(inner) }),
      width: 8,
      height: 8,
    });
    // Filters rewrite their own uniforms, and text is rasterised, as they are drawn. Neither is a change.
    const labels = group(new Text({ text: 'a' }), new BitmapText({ text: 'b' }));
    labels.filters = [new BlurFilter(), new DropShadowFilter()];
    const part = group(near, panel, labels, box('blue', 5000, 5000));
    const world = group(far, part);
    show(world);
    const controller = new AbortController();
    const onProgress = ({ done }) => {
      if (done === 1) edit({ world, part, near, far, inner });
      if (done === 2) engine.frame();
      if (done === 3) controller.abort(new Error('it went on'));
    };
    return exportImage(engine, part, { onProgress, signal: controller.signal });
  }

  test.each([
    ['a node is moved', ({ near }) => near.x++],
    ['a node is added', ({ part }) => part.addChild(box('red'))],
    ['a node in a container is tinted', ({ inner }) => (inner.tint = 'blue')],
    ['the world is scaled', ({ world }) => world.scale.set(2)],
  ])('or, if it is huge, says that it cannot when %s', async (_, edit) => {
    await expect(exportWhile(edit)).rejects.toThrow('the scene changed during the export');
  });

  test('and a change elsewhere in the world does not stop it', async () => {
    await expect(exportWhile(({ far, world }) => (far.y++, world.addChild(box('red', -500))))).rejects.toThrow(
      'it went on',
    );
  });
});

test('an abort rejects with its reason, and leaves nothing behind', async () => {
  const world = box('red', 0, 0, 5000);
  const controller = new AbortController();
  const { count } = engine.backend.measureTextures();
  const onProgress = () => controller.abort('enough');
  await expect(exportImage(engine, world, { signal: controller.signal, onProgress })).rejects.toBe('enough');
  await expect(exportImage(engine, world, { signal: controller.signal })).rejects.toBe('enough');
  expect([world.isRenderGroup, engine.backend.measureTextures().count]).toEqual([false, count]);
});

test.each([
  [box('red'), { scale: 1e4 }, /the picture is 160,000×160,000 pixels, and the limits are 100,000 a side/],
  [box('red'), { scale: 3000 }, /1,000,000,000 in all/],
  [box('red'), { scale: 0 }, /scale is 0\. Give/],
  [box('red'), { padding: 0.5 }, /padding is 0.5/],
  [box('red'), { cullMask: 'all' }, /cullMask is "all"/],
  [box('red'), { background: 'reddish' }, /"reddish" is not a colour/],
  [box('red'), { frame: { x: 0, y: 0, width: NaN, height: 1 } }, /frame is NaN×1/],
  [[], {}, /the list of nodes is empty/],
  [[null], {}, /a node is null/],
  [group(), {}, /the nodes draw nothing/],
])('bad request %# is refused', (nodes, options, message) =>
  expect(exportImage(engine, nodes, options)).rejects.toThrow(message),
);
