import { renderPreview } from 'oriel/editor-preview';
import { showViewport, Viewport, ViewportContainer } from 'oriel/scene2d';
import {
  AlphaFilter,
  BufferImageSource,
  Container,
  Graphics,
  HTMLText,
  ImageSource,
  RenderContainer,
  Sprite,
  Text,
  Texture,
} from 'pixi.js';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import fontUrl from '../scene-files/version-1/art/blocks.ttf?url';
import { createEngine, expectNoGlError } from '../support/engine';
import { BLUE, box, CLEAR, difference, GREEN, pixelAt, RED, WHITE } from '../support/pixels';

let engine;
beforeAll(async () => void (engine = await createEngine()));
afterAll(() => engine.destroy());
afterEach(() => {
  show(new Container());
  for (const target of engine.renderTargets) target.destroy();
  expectNoGlError(engine);
});

const group = (...children) => new Container({ children });
const preview = (world, options?) => renderPreview(engine, world, { size: 16, ...options });
const panelOf = (world, options?) =>
  new ViewportContainer({ engine, viewport: new Viewport({ world }), width: 16, height: 16, ...options });
const disc = () => new Graphics().circle(8, 8, 7).fill('lime');
const versions = () => [engine.window, ...engine.renderTargets].map(({ version }) => version);

function show(world) {
  showViewport(engine, new Viewport({ world }));
  engine.frame();
}

test('content is centred and fitted, top row first', async () => {
  const picture = await preview(group(box('red', 100, -50, 4, 1), box('blue', 100, -49, 4, 1)));
  expect([3, 4, 7, 8, 11, 12].map((y) => pixelAt(picture, 15, y))).toEqual([CLEAR, RED, RED, BLUE, BLUE, CLEAR]);
});

test('a frame leaves out what is around it, and padding has the background', async () => {
  const options = { size: { width: 24, height: 12 }, padding: 2, background: 'blue' };
  const picture = await preview(box('red', -50, -50, 100), { ...options, frame: { x: 0, y: 0, width: 4, height: 4 } });
  expect([7, 8, 15, 16].map((x) => pixelAt(picture, x, 6))).toEqual([BLUE, RED, RED, BLUE]);
  expect([1, 2, 9, 10].map((y) => pixelAt(picture, 12, y))).toEqual([BLUE, RED, RED, BLUE]);
});

test('an empty tree gives an empty picture', async () => {
  expect((await preview(group())).data).toEqual(new Uint8ClampedArray(16 * 16 * 4));
});

test.each([16, 200])('half-transparent red %i units wide has straight alpha', async (side) => {
  const [red, green, blue, alpha] = pixelAt(await preview(box({ color: 'red', alpha: 0.5 }, 0, 0, side)), 8, 8);
  expect([red, green, blue]).toEqual([255, 0, 0]);
  expect(Math.abs(alpha - 128)).toBeLessThanOrEqual(1);
});

test('one-pixel stripes shrink to an even grey, as shapes and as an image', async () => {
  const shapes = box('black', 0, 0, 256);
  for (let x = 0; x < 256; x += 4) shapes.rect(x, 0, 1, 256).fill('white');
  const resource = new Uint8Array(256 * 256 * 4).map((_, at) => (at % 4 === 3 || at % 16 < 4 ? 255 : 0));
  const image = new Sprite(new Texture({ source: new BufferImageSource({ resource, width: 256, height: 256 }) }));
  for (const world of [shapes, image]) {
    const reds = (await preview(world)).data.filter((_, at) => at % 4 === 0);
    expect(Math.min(...reds)).toBeGreaterThanOrEqual(63);
    expect(Math.max(...reds)).toBeLessThanOrEqual(65);
  }
});

test('the tree is drawn during the call, and left as it was', async () => {
  const world = group(box('red'));
  const parent = new Container({ children: [world], x: 30, alpha: 0.2, visible: false });
  const pending = preview(world);
  expect([world.parent, world.isRenderGroup, engine.renderTargets]).toEqual([parent, false, []]);
  world.destroy({ children: true });
  expect(pixelAt(await pending, 8, 8)).toEqual(RED);
});

test('a preview of a shown tree, or of part of one, redraws nothing and equals that of a twin', async () => {
  const build = () => {
    const part = group(box('red', 0, 0, 4), panelOf(group(panelOf(disc()))));
    return { part, world: new Container({ children: [box('blue', 20), part], scale: 0.5 }) };
  };
  const [live, twin] = [build(), build()];
  show(live.world);
  const before = [versions(), await engine.window.read()];
  for (const name of ['part', 'world']) {
    expect(difference(await preview(live[name], { size: 64 }), await preview(twin[name], { size: 64 }))).toBeNull();
  }
  engine.frame();
  expect(versions()).toEqual(before[0]);
  engine.window.clearColor = 'white';
  engine.window.clearColor = 'black';
  engine.frame();
  expect(difference(await engine.window.read(), before[1])).toBeNull();
});

test('a container is as sharp in a preview as its content drawn directly', async () => {
  const frame = { x: 0, y: 0, width: 16, height: 16 };
  const nested = await preview(panelOf(disc()), { size: 64 });
  expect(pixelAt(nested, 32, 32)).toEqual(GREEN);
  expect(difference(nested, await preview(disc(), { size: 64, frame }))).toBeNull();
  expect(engine.renderTargets).toEqual([]);
});

test('a disabled container is previewed with the picture that it keeps', async () => {
  const content = box('white');
  const panel = panelOf(group(content));
  show(group(panel));
  panel.updateMode = 'disabled';
  content.tint = 'red';
  expect(pixelAt(await preview(panel), 8, 8)).toEqual(WHITE);
});

test('edits made before and after a preview still reach the screen', async () => {
  const [inner, filtered] = [box('white'), box('white', 16)];
  const filter = new AlphaFilter();
  filtered.filters = [filter];
  const part = group(panelOf(group(inner)), filtered);
  show(group(part));
  inner.tint = 'red';
  filter.alpha = 0;
  expect(pixelAt(await preview(part), 4, 8)).toEqual(RED);
  engine.frame();
  const screen = await engine.window.read();
  expect([pixelAt(screen, 8, 8), pixelAt(screen, 24, 8)]).toEqual([RED, [0, 0, 0, 255]]);
  inner.tint = 'blue';
  engine.frame();
  expect(pixelAt(await engine.window.read(), 8, 8)).toEqual(BLUE);
});

test('it works from the callbacks of a running engine', async () => {
  const pending = [];
  engine.once('update', () => pending.push(preview(box('red', 0, 0, 64))));
  const prepare = () => pending.push(preview(box('red', 0, 0, 64))) > 0;
  engine.createRenderTarget({ width: 1, height: 1, updateMode: 'once', prepare, draw() {} });
  engine.start();
  await engine.nextFrame();
  engine.stop();
  expect((await Promise.all(pending)).map((picture) => pixelAt(picture, 8, 8))).toEqual([RED, RED]);
});

test('a node that throws rejects the preview, inside a container too, and the next one works', async () => {
  const broken = () =>
    group(
      box('red'),
      new RenderContainer(() => {
        throw new Error('no ink');
      }),
    );
  await expect(preview(broken())).rejects.toThrow('no ink');
  await expect(preview(panelOf(broken()))).rejects.toThrow('no ink');
  expect(engine.renderTargets).toEqual([]);
  expect(pixelAt(await preview(box('blue')), 8, 8)).toEqual(BLUE);
});

test('it waits for an image that is loading', async () => {
  const canvas = new OffscreenCanvas(4, 4);
  Object.assign(canvas.getContext('2d'), { fillStyle: 'red' }).fillRect(0, 0, 4, 4);
  const image = Object.assign(new Image(4, 4), { src: URL.createObjectURL(await canvas.convertToBlob()) });
  expect(image.complete).toBe(false);
  const sprite = new Sprite(new Texture({ source: new ImageSource({ resource: image }) }));
  expect(pixelAt(await preview(sprite), 8, 8)).toEqual(RED);
});

test('it waits for a web font', async () => {
  const label = (fontFamily) => new Text({ text: 'MX', style: { fontFamily, fill: 'red' } });
  document.fonts.add(new FontFace('late', `url(${fontUrl})`));
  const first = await preview(label('late'));
  document.fonts.add(await new FontFace('early', `url(${fontUrl})`).load());
  expect(difference(first, await preview(label('early')))).toBeNull();
  expect(difference(first, await preview(label('absent')))).not.toBeNull();
});

test('it waits for a web font that only a tag names', async () => {
  const label = (fontFamily) =>
    new Text({ text: '<b>MX</b>', style: { fill: 'red', tagStyles: { b: { fontFamily } } } });
  document.fonts.add(new FontFace('tagged', `url(${fontUrl})`));
  const first = await preview(label('tagged'));
  await document.fonts.load('9px tagged');
  expect(difference(first, await preview(label('tagged')))).toBeNull();
  expect(difference(first, await preview(label('absent')))).not.toBeNull();
});

test('it waits for the raster of an HTMLText, through _getGpuText and _updateGpuText of its pipe', async () => {
  const text = new HTMLText({ text: '<span style="background: red">&nbsp;&nbsp;&nbsp;</span>' });
  expect(pixelAt(await preview(text), 8, 8)).toEqual(RED);
});

test.each([
  [{ size: 0 }, /size is 0\. Give whole pixels/],
  [{ size: 1e6 }, /size is 1000000/],
  [{ size: undefined }, /size is undefined/],
  [{ padding: 8 }, /padding is 8/],
  [{ background: 'reddish' }, /"reddish" is not a colour/],
  [{ frame: { x: 0, y: 0, width: 0, height: 4 } }, /frame is 0×4/],
])('%j is refused', (options, message) => expect(preview(box('red'), options)).rejects.toThrow(message));
