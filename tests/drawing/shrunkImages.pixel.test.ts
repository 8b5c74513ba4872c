import { buildScene, exportImage, PreviewService, renderPreview } from 'oriel/editor-preview';
import { drawViewport, prepareViewport, Viewport } from 'oriel/scene2d';
import { CanvasSource, groupD8, Rectangle, Sprite, Texture } from 'pixi.js';
import { expect, onTestFinished, test } from 'vitest';
import { BLUE, difference, GREEN, pixelAt, readCanvas, RED } from '../support/pixels';
import { excess, zoomed } from './browserPictures';
import { createStage, group } from './stage';

const { engine, show, read, drawWithPixi, staleness } = await createStage({ width: 128, height: 64 });

function paint(width, height, draw) {
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d', { willReadFrequently: true });
  draw((fillStyle, ...area) => Object.assign(context, { fillStyle }).fillRect(...area));
  return canvas;
}
const textureOf = (resource, options = {}) =>
  new Texture({ source: new CanvasSource({ resource, resolution: 1, ...options }) });

/** Every third column is white, so any part of it is 85 on average. */
const stripes = paint(1000, 300, (fill) => {
  fill('black', 0, 0, 1000, 300);
  for (let x = 0; x < 1000; x += 3) fill('white', x, 0, 1, 300);
});

/** How far from 85 the pixels of a row are, apart from those at its ends. */
function unevennessOf(picture, width) {
  const row = Array.from({ length: Math.floor(width) - 4 }, (_, x) => pixelAt(picture, x + 2, 2)[0]);
  return Math.max(...row.map((value) => Math.abs(value - 85)));
}

test.each([
  [127, 12],
  [95, 6],
  [61, 6],
  [23, 4],
])('stripes that are shrunk to %i pixels are even to within %i of 255', async (width, tolerance) => {
  show(group(new Sprite({ texture: textureOf(stripes), width, height: width * 0.3 })));
  expect.soft(excess(unevennessOf(await read(), width), tolerance + 1), 'the unevenness').toBe('none');
});

test('so are they in an export, in a preview, and as the sprite of a scene in a view without antialias', async () => {
  const sprite = new Sprite(textureOf(stripes));
  const exported = readCanvas(await createImageBitmap(await exportImage(engine, sprite, { scale: 0.023 })));
  expect(unevennessOf(exported, 23)).toBeLessThanOrEqual(6);

  const png = await (await stripes.convertToBlob()).arrayBuffer();
  const scene = await buildScene(
    { version: 1, root: { type: 'sprite', image: 'a.png', width: 95 } },
    { read: () => png },
  );
  const viewport = new Viewport({ world: scene.root });
  const target = engine.createRenderTarget({
    width: 95,
    height: 28,
    scale: 1,
    antialias: false,
    prepare: () => prepareViewport(viewport, engine),
    draw: (_, pass) => drawViewport(viewport, pass),
  });
  onTestFinished(() => [target, scene].forEach((each) => each.destroy()));
  engine.frame();
  expect(unevennessOf(await target.read(), 95)).toBeLessThanOrEqual(6);
  expect(
    unevennessOf(await renderPreview(engine, scene.root, { size: { width: 95, height: 29 } }), 95),
  ).toBeLessThanOrEqual(6);
});

test.each([0, groupD8.S])('a frame of an atlas takes nothing from those beside it (turned by %i)', async (rotate) => {
  const atlas = paint(300, 300, (fill) => {
    fill('red', 0, 0, 300, 300);
    fill('lime', 101, 103, 99, 99);
    fill('blue', 101, 103, 49, 99);
  });
  const texture = new Texture({ source: textureOf(atlas).source, frame: new Rectangle(101, 103, 99, 99), rotate });
  for (const side of [40, 17, 9]) {
    const build = () => group(new Sprite({ texture, width: side, height: side }));
    show(build());
    const [actual, plain] = [await read(), await drawWithPixi(build())];
    expect(actual.data.filter((value, at) => at % 4 === 0 && value > 0)).toHaveLength(0);
    for (const corner of [
      [0, 0],
      [side - 1, side - 1],
    ])
      expect(pixelAt(actual, ...corner)).toEqual(pixelAt(plain, ...corner));
  }
});

test('pixel art stays as it is', async () => {
  const texture = textureOf(stripes, { scaleMode: 'nearest' });
  const build = () => group(new Sprite({ texture, width: 95, height: 30 }));
  show(build());
  expect(difference(await read(), await drawWithPixi(build(), undefined, { antialias: false }))).toBeNull();
});

test('a shrunk canvas shows its update, also one that was made while nothing showed it', async () => {
  const texture = textureOf(paint(200, 200, (fill) => fill('red', 0, 0, 200, 200)));
  const repaint = (fillStyle) => {
    Object.assign(texture.source.resource.getContext('2d'), { fillStyle }).fillRect(0, 0, 200, 200);
    texture.source.update();
  };
  const world = group(new Sprite({ texture, scale: 0.1 }));
  show(world);
  repaint('lime');
  engine.frame();
  expect(pixelAt(await read(), 5, 5)).toEqual(GREEN);
  show(group());
  repaint('blue');
  show(world);
  expect(pixelAt(await read(), 5, 5)).toEqual(BLUE);
});

test('an image that has been closed is still drawn from its texture', async () => {
  const bitmap = await createImageBitmap(paint(200, 200, (fill) => fill('red', 0, 0, 200, 200)));
  const { canvasTransform } = show(group(new Sprite(Texture.from(bitmap))));
  bitmap.close();
  canvasTransform.scale(0.1, 0.1);
  engine.frame();
  expect(pixelAt(await read(), 5, 5)).toEqual(RED);
});

const width = engine.maxTextureSize + 108;
const height = Math.round(width / 20);
const panorama = paint(width, height, (fill) => {
  fill('red', 0, 0, width, height);
  fill('blue', width / 2, 0, width, height);
});

test('an image that is larger than any texture gets its thumbnail', async () => {
  const previews = new PreviewService(engine);
  const picture = previews.pixels(await panorama.convertToBlob(), { size: 128 });
  engine.start();
  onTestFinished(() => (engine.stop(), previews.destroy()));
  expect([pixelAt(await picture, 20, 64), pixelAt(await picture, 100, 64)]).toEqual([RED, BLUE]);
});

test('it is drawn in a view too, at any zoom and with no seam', async () => {
  const world = group(new Sprite(textureOf(panorama)));
  for (const zoom of [0.3, 1, 2.3]) {
    // A side of its tiles is in view.
    show(world, zoomed(zoom, 64.3 - 1020 * zoom, 0));
    expect(new Set(new Uint32Array((await read()).data.buffer))).toEqual(new Set([0xff0000ff]));
    expect(await staleness()).toBeNull();
  }
});
