import { decode } from 'fast-png';
import { buildScene, IndexedDbStore, PreviewService, readFromMemory, renderPreview, toPng } from 'oriel/editor-preview';
import { Viewport, ViewportContainer } from 'oriel/scene2d';
import { BlurFilter, Container, Graphics, Sprite } from 'pixi.js';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { backend, createEngine, expectNoGlError, testEngine } from '../support/engine';
import { BLUE, box, difference, GREEN, pixelAt, RED } from '../support/pixels';

let engine;
beforeAll(async () => void (engine = await createEngine()));
afterAll(() => engine.destroy());

const size = 16;
const scene = (...children) => JSON.stringify({ version: 1, root: { type: 'group', children } });
const rect = (fill, side = size) => ({ type: 'rect', width: side, height: side, fill });
const instance = (file) => ({ type: 'instance', scene: file });
const pngOf = (color) => toPng({ data: Uint8ClampedArray.from(color), width: 1, height: 1 });
const bytesOf = async (color) => pngOf(color).arrayBuffer();

function setUp(files = {}, options = {}) {
  const previews = new PreviewService(engine, { read: readFromMemory(files), ...options });
  const invalidated = [];
  previews.on('invalidated', (resource) => invalidated.push(resource));
  onTestFinished(() => {
    previews.destroy();
    expectNoGlError(engine);
  });
  const colorOf = async (resource, request?) => pixelAt(await previews.pixels(resource, { size, ...request }), 8, 8);
  return { previews, files, invalidated, colorOf };
}

test('a tree, a texture, a Blob, an image file and a scene file each have a preview', async () => {
  const { previews, colorOf } = setUp({ 'a b.PNG': await bytesOf(RED), 'ü.scene.json': scene(rect('red')) });
  const texture = await previews.texture(box('red'), { size });
  const resources = [box('red'), texture, pngOf(RED), 'a b.PNG', 'ü.scene.json'];
  expect(await Promise.all(resources.map((resource) => colorOf(resource)))).toEqual(resources.map(() => RED));
  expect(engine.renderTargets).toEqual([]);
});

test.each([1, 0])('reads that never settle hold up no preview of priority %i', async (priority) => {
  const read = (file) => (file === 'a.scene.json' ? scene(rect('red')) : new Promise(() => {}));
  const { previews, colorOf } = setUp({}, { read });
  for (let row = 0; row < 70; row++) previews.pixels(`${row}.scene.json`).catch(() => {});
  await new Promise((resume) => setTimeout(resume));
  expect(await colorOf('a.scene.json', { priority })).toEqual(RED);
});

test('half-transparent red is the same in pixels, a PNG and a texture', async () => {
  const { previews, colorOf } = setUp({ 'a.scene.json': scene(rect('#ff000080', 100)) });
  const blob = await previews.png('a.scene.json', { size });
  const texture = await previews.texture('a.scene.json', { size });
  const colors = [
    await colorOf('a.scene.json'),
    pixelAt(decode(await blob.arrayBuffer()), 8, 8),
    pixelAt(await renderPreview(engine, new Sprite(texture), { size }), 8, 8),
  ];
  expect(blob.type).toBe('image/png');
  expect(colors).toEqual(colors.map(() => [255, 0, 0, 128]));
  expect(previews.stats.drawn).toBe(1);
});

test('several sizes come from one building of the scene', async () => {
  const dispose = vi.fn();
  const generate = vi.fn((color) => ({ world: box(color), dispose }));
  const { previews } = setUp({}, { generators: [{ name: 'color', handles: () => true, generate }] });
  const pictures = await previews.pixels('blue', { size: [4, { width: 32, height: 16 }] });
  expect(pictures.map(({ width, height }) => `${width}×${height}`)).toEqual(['4×4', '32×16']);
  expect([pixelAt(pictures[0], 2, 2), pixelAt(pictures[1], 16, 8)]).toEqual([BLUE, BLUE]);
  expect([generate.mock.calls.length, dispose.mock.calls.length]).toEqual([1, 1]);
});

test('a thumbnail equals its scene drawn alone, whatever was previewed before it', async () => {
  const disc = { type: 'circle', x: 20, y: 20, radius: 20, fill: '#00ff0080' };
  const { previews, files } = setUp({
    'full.scene.json': scene(rect('white', 40)),
    'clip.scene.json': scene({ type: 'group', clip: { type: 'circle', radius: 40 }, children: [rect('red', 40)] }),
    'view.scene.json': scene({ type: 'viewport', width: 40, height: 30, children: [disc] }),
    'text.scene.json': scene({ type: 'text', text: 'Oriel' }),
    'none.scene.json': scene(),
  });
  const blurred = new Container({ children: [box('blue', 0, 0, 40)], filters: [new BlurFilter()] });
  const names = Object.keys(files);
  const [, ...together] = await Promise.all([blurred, ...names].map((each) => previews.pixels(each, { size })));
  for (const [index, name] of names.entries()) {
    const built = await buildScene(name, { engine, read: readFromMemory(files) });
    expect(difference(together[index], await renderPreview(engine, built.root, { size })), name).toBeNull();
    built.destroy();
  }
});

test('equal requests are drawn once, and each gets bytes of its own', async () => {
  const { previews, colorOf } = setUp({ 'a.scene.json': scene(rect('red')) });
  const ask = () => previews.pixels('a.scene.json', { size });
  const [first, second] = await Promise.all([ask(), ask(), previews.png('a.scene.json', { size })]);
  first.data.fill(0);
  expect([pixelAt(second, 8, 8), await colorOf('a.scene.json'), previews.stats.drawn]).toEqual([RED, RED, 1]);
});

test('a live tree is drawn anew for each request', async () => {
  const { colorOf } = setUp();
  const world = box('white');
  await colorOf(world);
  world.tint = 'blue';
  expect(await colorOf(world)).toEqual(BLUE);
});

test('a watched tree is invalidated by its edits, inside containers too, and not by its previews', async () => {
  const { previews, invalidated, colorOf } = setUp();
  const [inner, far] = [box('white'), box('red', 1e6, -1e6)];
  const viewport = new Viewport({ world: new Container({ children: [inner] }) });
  const world = new Container({ children: [far, new ViewportContainer({ engine, viewport, width: 16, height: 16 })] });
  const countAfter = (edit) => (edit(), engine.frame(), engine.frame(), invalidated.splice(0).length);
  const stop = previews.watch(world);
  expect(countAfter(() => {})).toBe(0);
  expect(countAfter(() => far.destroy())).toBe(1);
  expect(countAfter(() => (inner.tint = 'blue'))).toBe(1);
  expect(await colorOf(world)).toEqual(BLUE);
  expect(countAfter(() => {})).toBe(0);
  stop();
  expect(countAfter(() => (inner.tint = 'red'))).toBe(0);
  previews.watch(world);
  expect(countAfter(() => world.destroy({ children: true }))).toBe(0);
  expect(engine.renderTargets).toEqual([]);
});

test('a changed image or sub-scene invalidates the scenes that use it, and no others', async () => {
  const { previews, files, invalidated, colorOf } = setUp({
    'top.scene.json': scene(instance('parts/part.scene.json')),
    'parts/part.scene.json': scene({ type: 'sprite', image: '../art.png' }),
    'other.scene.json': scene(rect('red')),
    'art.png': await bytesOf(RED),
  });
  await Promise.all(['top.scene.json', 'other.scene.json'].map((name) => colorOf(name)));
  files['art.png'] = await bytesOf(GREEN);
  previews.fileChanged('./art.png');
  expect(invalidated.splice(0)).toEqual(['top.scene.json']);
  expect(await colorOf('top.scene.json')).toEqual(GREEN);

  files['parts/part.scene.json'] = scene(rect('blue'));
  previews.fileChanged('parts/part.scene.json');
  expect(await colorOf('top.scene.json')).toEqual(BLUE);
  previews.fileChanged('art.png');
  expect(invalidated).toEqual(['top.scene.json']);
});

test('a change that nobody announced is found at the next request, and an undone one is still cached', async () => {
  const { previews, files, invalidated, colorOf } = setUp({
    'top.scene.json': scene(instance('part.scene.json')),
    'part.scene.json': scene(rect('red')),
  });
  await colorOf('top.scene.json');
  files['part.scene.json'] = scene(rect('blue'));
  await colorOf('part.scene.json');
  expect(invalidated).toContain('top.scene.json');
  expect(await colorOf('top.scene.json')).toEqual(BLUE);
  files['part.scene.json'] = scene(rect('red'));
  expect([await colorOf('top.scene.json'), previews.stats.drawn]).toEqual([RED, 3]);
});

test('a file that changes during a slow read gives the new picture', async () => {
  const reads = [];
  const { previews, colorOf } = setUp({}, { read: () => new Promise((answer) => reads.push(answer)) });
  const color = colorOf('a.scene.json');
  await expect.poll(() => reads.length).toBe(1);
  previews.fileChanged('a.scene.json');
  reads[0](scene(rect('red')));
  await expect.poll(() => reads.length).toBe(2);
  reads[1](scene(rect('blue')));
  expect(await color).toEqual(BLUE);
});

test('a broken resource fails alone, and is invalidated when its missing file arrives', async () => {
  const { previews, files, invalidated, colorOf } = setUp({
    'bad.scene.json': '{',
    'lacking.scene.json': scene({ type: 'sprite', image: 'late.png' }),
    'junk.png': 'junk',
    'good.scene.json': scene(rect('red')),
  });
  const [gone, throwing] = [box('red'), new Graphics({ onRender: () => JSON.parse('') })];
  const asked = [...Object.keys(files), 'notes.txt', gone, throwing, box('blue')].map((each) => colorOf(each));
  gone.destroy();
  expect((await Promise.allSettled(asked)).map(({ value, reason }) => value ?? reason.message)).toEqual([
    expect.stringContaining('bad.scene.json'),
    expect.stringContaining('late.png'),
    expect.stringContaining(`junk.png: can't decode`),
    RED,
    expect.stringContaining('no generator handles "notes.txt"'),
    expect.stringContaining('is destroyed'),
    expect.stringContaining('drawing failed'),
    BLUE,
  ]);
  files['late.png'] = await bytesOf(GREEN);
  previews.fileChanged('late.png');
  expect([invalidated, await colorOf('lacking.scene.json')]).toEqual([['lacking.scene.json'], GREEN]);
});

test('the cache stays within its bound, and the GPU keeps nothing', async () => {
  const view = (index) => ({ type: 'viewport', width: 40, height: 40, children: [rect('red', index + 1)] });
  const files = Object.fromEntries(Array.from({ length: 20 }, (_, at) => [`${at}.scene.json`, scene(view(at))]));
  const { previews, colorOf } = setUp(files, { cacheBytes: 5000 });
  await colorOf('0.scene.json');
  const { textures } = engine.stats;
  const held = [];
  previews.on('progress', () => held.push(previews.stats.cacheBytes));
  await Promise.all(Object.keys(files).map((name) => colorOf(name)));
  expect(held).toHaveLength(20);
  expect(Math.max(...held)).toBeLessThanOrEqual(5000);
  expect(held.at(-1)).toBeGreaterThan(size * size * 4);
  expect(engine.stats.textures).toBe(textures);
});

test('a scene that is aborted while it is being made is disposed of', async () => {
  const controller = new AbortController();
  const dispose = vi.fn();
  const generate = () => (controller.abort(), { world: box('red'), dispose });
  const { previews, colorOf } = setUp({}, { generators: [{ name: 'any', handles: () => true, generate }] });
  await expect(colorOf('a', { signal: controller.signal })).rejects.toMatchObject({ name: 'AbortError' });
  await expect.poll(() => dispose.mock.calls.length).toBe(1);
  expect(previews.stats.drawn).toBe(0);
});

test('a second service finds previews in IndexedDB, unless their files have changed', async () => {
  const name = `previews ${crypto.randomUUID()}`;
  const files = { 'a.scene.json': scene(rect('red')) };
  const [store, later] = [new IndexedDbStore({ name }), new IndexedDbStore({ name })];
  await setUp(files, { store }).colorOf('a.scene.json');
  await store.close();
  const { previews, colorOf } = setUp(files, { store: later });
  expect([await colorOf('a.scene.json'), previews.stats.drawn]).toEqual([RED, 0]);
  files['a.scene.json'] = scene(rect('blue'));
  expect(await colorOf('a.scene.json')).toEqual(BLUE);
});

test('the IndexedDB store drops what was used longest ago', async () => {
  const store = new IndexedDbStore({ name: `bounded ${crypto.randomUUID()}`, maxBytes: 25 });
  for (const key of ['a', 'b', 'b']) await store.set(key, new Uint8Array(10));
  await store.get('a');
  await store.set('c', new Uint8Array(10));
  const kept = await Promise.all(['a', 'b', 'c'].map((key) => store.get(key)));
  expect(kept.map((bytes) => bytes?.length)).toEqual([10, undefined, 10]);
});

test('a store that fails is reported once, and previews still arrive', async () => {
  const fail = () => Promise.reject(new Error('the disk is full'));
  const errors = [];
  engine.on('error', (error) => errors.push(error.message));
  onTestFinished(() => engine.off('error'));
  const { colorOf } = setUp({ 'a.scene.json': scene(rect('red')) }, { store: { get: fail, set: fail } });
  expect(await colorOf('a.scene.json')).toEqual(RED);
  expect(errors).toEqual(['The preview store threw: the disk is full']);
});

test('destroying the engine rejects what is queued', async () => {
  const own = await testEngine();
  const previews = new PreviewService(own);
  const pending = previews.pixels(box('red'));
  own.destroy();
  await expect(pending).rejects.toThrow('was destroyed');
  await expect(previews.pixels(box('red'))).rejects.toThrow('is destroyed');
});

test('previews wait out a lost context, where renderPreview rejects', async () => {
  const own = await testEngine();
  const lost = new Promise((resume) => own.once('contextlost', resume));
  const context = backend === 'webgl' && own.renderer.gl.getExtension('WEBGL_lose_context');
  if (context) context.loseContext();
  else own.renderer.gpu.device.destroy();
  await lost;
  const pending = new PreviewService(own).pixels(box('red'), { size });
  await expect(renderPreview(own, box('red'), { size })).rejects.toThrow('context is lost');
  if (context) setTimeout(() => context.restoreContext(), 20);
  expect(pixelAt(await pending, 8, 8)).toEqual(RED);
  own.renderer.gl?.getError();
});
