import { Engine } from 'oriel/core';
import { buildScene, renderPreview } from 'oriel/editor-preview';
import { showViewport, Viewport } from 'oriel/scene2d';
import { Container, DOMAdapter, RenderContainer, Text } from 'pixi.js';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { backend, createEngine } from '../support/engine';
import { BLUE, difference, pixelAt, RED } from '../support/pixels';

const engines = { [backend]: await createEngine() };
// Canvas 2D is the same beside either GPU backend, so once is enough.
if (backend === 'webgl')
  engines.canvas = await Engine.create({ preference: 'canvas', width: 64, height: 64, scale: 1 });
afterAll(() => Object.values(engines).forEach((engine) => engine.destroy()));

const MB = 2 ** 20;
const many = (length, make) => Array.from({ length }, (_, at) => make(at));
const radial = (color) => ({
  type: 'radial',
  stops: [
    { offset: 0.9, color },
    { offset: 1, color: 'blue' },
  ],
});
const viewport = (fields) => ({ type: 'viewport', width: 1920, height: 1080, background: 'red', ...fields });
const headline = (at) => ({ type: 'text', text: `██${at}`, fontSize: 2048, fill: 'red' });

async function build(children, engine?) {
  const scene = await buildScene({ version: 1, root: { type: 'group', children } }, { engine });
  onTestFinished(() => scene.destroy());
  return scene;
}

describe.each(Object.entries(engines))('with %s', (_, engine) => {
  test.each([
    ['ten texts of size 2048', many(10, headline)],
    ['500 equal gradients', many(500, () => ({ type: 'rect', width: 8, height: 8, fill: radial('red') }))],
    ['30 viewports of 1920×1080', many(30, () => viewport({}))],
    ['viewports that are magnified a hundred times', [viewport({ zoom: 100, children: many(10, () => viewport({})) })]],
  ])('a thumbnail of %s takes little memory for pixels', async (_name, children) => {
    const createCanvas = vi.spyOn(DOMAdapter.get(), 'createCanvas');
    onTestFinished(() => createCanvas.mockRestore());
    const before = engine.backend.measureTextures().bytes;
    const { root } = await build(children, engine);
    let [textures, canvases] = [Infinity, Infinity];
    const measure = () => {
      textures = engine.backend.measureTextures().bytes - before;
      canvases = createCanvas.mock.results.reduce((sum, { value }) => sum + value.width * value.height * 4, 0);
    };
    root.addChild(new RenderContainer(measure));
    expect(pixelAt(await renderPreview(engine, root, { size: 128 }), 50, 64)).toEqual(RED);
    expect(Math.max(textures, canvases) / MB).toBeLessThan(100);
  });

  test('a small preview leaves text on the screen as it was', async () => {
    const world = new Container({ children: [new Text({ text: 'Oriel', style: { fill: 'white' } })] });
    const look = () => (engine.window.invalidate(), engine.frame(), engine.window.read());
    showViewport(engine, new Viewport({ world }));
    const before = await look();
    await renderPreview(engine, world, { size: 8, frame: { x: 0, y: 0, width: 9000, height: 9000 } });
    expect(difference(await look(), before)).toBeNull();
  });
});

test('equal shapes share their geometry until one is drawn into, through _callContextMethod', async () => {
  const rect = { type: 'rect', width: 8, height: 8, fill: 'red' };
  const { root } = await build([
    rect,
    { ...rect, x: 8, name: 'b' },
    { ...rect, x: 16 },
    { ...rect, x: 24, fill: 'blue' },
  ]);
  const [first, second, third, other] = root.children;
  expect([second, third, other].map(({ context }) => context === first.context)).toEqual([true, true, false]);
  second.rect(0, 0, 8, 8).fill('blue');
  third.destroy(true);
  const picture = await renderPreview(engines[backend], root, { size: { width: 32, height: 8 } });
  expect([4, 12, 28].map((x) => pixelAt(picture, x, 4))).toEqual([RED, BLUE, BLUE]);
});

test('destroying a built node adds no field to it, such as _maskEffect, _filterEffect or _ownedContext', async () => {
  const scene = await build([{ type: 'circle', radius: 1, fill: 'red' }, { type: 'group' }]);
  const nodes = [...scene.root.children];
  const before = nodes.map(Object.keys);
  scene.destroy();
  expect(nodes.map(Object.keys)).toEqual(before);
});
