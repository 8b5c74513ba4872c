import { exportImage } from 'oriel/editor-preview';
import { inputOf, Svg } from 'oriel/scene2d';
import { AlphaFilter, Container, Matrix } from 'pixi.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { drawWithBrowser, meanGap, zoomed } from '../drawing/browserPictures';
import { createStage, group } from '../drawing/stage';
import { loseContext } from '../support/loseContext';
import { BLUE, difference, GREEN, pixelAt, readCanvas, RED, staleSquare } from '../support/pixels';
import { ICONS } from './icons';
import { SQUARE, svg, testSvgFiles } from './svgFiles';

const { engine, show, read, settle, drawWithPixi } = await createStage({ width: 96, height: 96, clearColor: 'white' });

testSvgFiles(engine);

const fetchIcon = async (path) => (await fetch(`/tests/node_modules/${path}`)).blob();

/** As a page would load it. Firefox draws no file on a canvas that doesn't state its size. */
async function toImage(blob, { width, height }) {
  const root = new DOMParser().parseFromString(await blob.text(), 'image/svg+xml').documentElement;
  root.setAttribute('width', width);
  root.setAttribute('height', height);
  // It would also round the size to whole pixels, and centre the file in that.
  root.setAttribute('preserveAspectRatio', 'none');
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(root.outerHTML)}` });
  await image.decode();
  return image;
}

test.each(ICONS)("%s has the browser's own picture, small and magnified", async (path) => {
  engine.resize(96, 96, 1.5);
  const blob = await fetchIcon(path);
  const node = await Svg.from(blob);
  const image = await toImage(blob, node);
  for (const [side, corner] of [
    [17, 4],
    [90, 2],
    [1500, -700],
  ]) {
    const transform = zoomed(side / node.width, corner, corner);
    show(group(node), transform);
    const expected = drawWithBrowser(engine.window, transform, (context) => context.drawImage(image, 0, 0), 'white');
    // A browser smooths a path a little differently at another place in a canvas.
    expect(meanGap(await read(), expected), `at ${side} pixels`).toBeLessThan(0.15);
    expect(staleSquare(await read(), expected), `at ${side} pixels`).toBeNull();
  }
});

test('a turned file is as sharp, and needs no multisampling', async () => {
  const blob = await fetchIcon(ICONS[0]);
  const node = await Svg.from(blob);
  const [image, transform] = [await toImage(blob, node), new Matrix().scale(2.5, 2.5).rotate(0.5).translate(36, 4)];
  show(group(node), transform);
  expect(
    meanGap(
      await read(),
      drawWithBrowser(engine.window, transform, (context) => context.drawImage(image, 0, 0), 'white'),
    ),
  ).toBeLessThan(0.15);
  expect(engine.window.painter.isMultisampled).toBe(false);
});

test('an export is as sharp', async () => {
  const node = await Svg.from(
    svg('<rect width="3" height="8" fill="red"/><rect x="3" width="5" height="8" fill="blue"/>'),
  );
  const picture = readCanvas(await createImageBitmap(await exportImage(engine, node, { scale: 200 })));
  expect([pixelAt(picture, 599, 1300), pixelAt(picture, 600, 1300)]).toEqual([RED, BLUE]);
});

test('600 nodes of 6 files are painted 6 times, and take one draw call', async () => {
  const blobs = await Promise.all(ICONS.slice(0, 6).map(fetchIcon));
  const nodes = await Promise.all(
    Array.from({ length: 600 }, (_, at) => Svg.from(blobs[at % 6], { x: (at % 25) * 7.3, y: at * 0.3 })),
  );
  const spy = vi.spyOn(OffscreenCanvasRenderingContext2D.prototype, 'drawImage');
  onTestFinished(() => spy.mockRestore());
  show(group(...nodes), zoomed(0.5));
  expect([spy.mock.calls.filter(([image]) => image instanceof Image).length, engine.stats.drawCalls]).toEqual([6, 1]);
});

test('a new colour wakes the engine when it is ready, and one that the file has had shows at once', async () => {
  const node = await Svg.from(svg(`${SQUARE}<!-- of this test -->`), { color: 'red' });
  show(group(node));
  node.color = 'lime';
  await node.ready();
  settle();
  expect(pixelAt(await read(), 4, 4)).toEqual(GREEN);
  node.color = 'red';
  engine.frame();
  expect(pixelAt(await read(), 4, 4)).toEqual(RED);
});

test('it is hit by its rectangle', async () => {
  const node = await Svg.from(svg('<circle r="1"/>'), { x: 10, width: 40, height: 20, eventMode: 'static' });
  const [viewport, hits] = [show(group(node)), []];
  node.on('pointerdown', ({ global }) => hits.push(global.x));
  for (const x of [9, 11, 49, 51]) inputOf(engine).push(viewport, { type: 'pointerdown', x, y: 18 });
  expect(hits).toEqual([11, 49]);
});

test("it is drawn in a filter, in a cached group and in the program's own render, and after a lost context", async () => {
  const nodes = await Promise.all([0, 20, 40].map((x) => Svg.from(svg(SQUARE), { color: 'blue', x, scale: 2 })));
  const cached = group(nodes[2]);
  cached.cacheAsTexture(true);
  show(group(nodes[0], new Container({ children: [nodes[1]], filters: [new AlphaFilter()] }), cached));
  const before = await read();
  expect([8, 28, 48].map((x) => pixelAt(before, x, 8))).toEqual([BLUE, BLUE, BLUE]);
  await loseContext(engine);
  engine.frame();
  expect(difference(await read(), before)).toBeNull();
  expect(pixelAt(await drawWithPixi(group(await Svg.from(svg(SQUARE), { color: 'blue' }))), 4, 4)).toEqual(BLUE);
});

test('a file reads no address', async () => {
  const address = new URL('/tests/scene-files/images/flat.png?from-svg', location.href);
  const node = await Svg.from(
    svg(`<style>@import url("${address}");</style><image href="${address}" width="8" height="8"/>`),
  );
  show(group(node));
  await new Promise((resume) => setTimeout(resume, 100));
  expect(performance.getEntriesByName(address.href)).toEqual([]);
  show(group(await Svg.from(svg(`<image href="${address}-missing" width="8" height="8"/>`))));
  const withMissing = await read();
  show(group(node));
  expect(difference(await read(), withMissing)).toBeNull();
});

test('a clone has the file, the colour and the size at once, and is its own from then on', async () => {
  engine.resize(96, 96, 1);
  const file = '<svg viewBox="0 0 10 10"><rect width="10" height="10" fill="currentColor"/></svg>';
  const original = await Svg.from(file, { color: 'red', width: 20, height: 20 });
  const [same, other] = [original.clone({ x: 30 }), original.clone({ x: 60, color: 'blue', width: 30 })];
  original.destroy();
  await other.ready();
  show(group(same, other));
  const picture = await read();
  expect([same.width, other.width, other.height]).toEqual([20, 30, 20]);
  expect([pixelAt(picture, 40, 10), pixelAt(picture, 85, 10)]).toEqual([RED, BLUE]);
});
