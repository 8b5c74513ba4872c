import { Graphics, RenderTexture, Sprite } from 'pixi.js';
import { afterEach, expect, test } from 'vitest';
import { BLUE, box, GREEN, pixelAt, readCanvas, readPixel, RED } from '../support/pixels';
import { createRig, panelOf, show, worldOf } from './rig';

// The program's own render or extract shows a container as a frame would.

const { engine } = await createRig();
const { renderer, memoryBudget } = engine;
afterEach(() => void (engine.memoryBudget = memoryBudget));

function extract(subject, x = 4, y = 4) {
  const { pixels: data, width } = renderer.extract.pixels(subject);
  return pixelAt({ data, width }, x, y);
}

function free(target) {
  engine.memoryBudget = 0;
  for (let frame = 0; frame < 3; frame++) engine.frame();
  expect(target.storage.isFreed).toBe(true);
}

test('a container that has never been in view is extracted, with those inside it', () => {
  const inner = Object.assign(panelOf(engine, worldOf(box('lime'))), { x: 8 });
  const tree = worldOf(Object.assign(panelOf(engine, worldOf(box('red'), inner)), { x: 100, y: 50 }));
  expect([extract(tree), extract(tree, 12, 4)]).toEqual([RED, GREEN]);
});

test('one that has never been in view is rendered, also from an update listener and as a mask', () => {
  const target = RenderTexture.create({ width: 16, height: 16 });
  const masked = box('blue');
  masked.mask = panelOf(engine, worldOf(box('white')));
  engine.once('update', () => renderer.render({ container: worldOf(masked, masked.mask), target }));
  engine.frame();
  expect(extract(target)).toEqual(BLUE);
});

test.each([
  ['itself', (panel) => worldOf(panel)],
  ['a sprite of its texture', (panel) => new Sprite(panel.texture)],
  ['a fill of its texture', (panel) => new Graphics().texture(panel.texture)],
  ['its texture', (panel) => panel.texture],
])('a container that was freed is extracted by way of %s', (_, subjectOf) => {
  const panel = panelOf(engine, worldOf(box('red')));
  show(engine, panel).removeChildren();
  free(panel.target);
  expect(extract(subjectOf(panel))).toEqual(RED);
});

test('a freed target with a shown function is drawn too, and one that keeps its picture is not', () => {
  let isShown = true;
  const create = (options) =>
    engine.createRenderTarget({ width: 16, height: 16, draw: (_, pass) => pass.render(box('red')), ...options });
  const [hidden, kept] = [create({ shown: () => isShown }), create({ keepPicture: true })];
  engine.frame();
  isShown = false;
  free(hidden);
  const { version } = kept;
  const canvas = renderer.extract.canvas(
    worldOf(new Sprite(hidden.texture), new Sprite({ texture: kept.texture, x: 16 })),
  );
  expect([pixelAt(readCanvas(canvas), 4, 4), kept.version]).toEqual([RED, version]);
});

test('edits since the last frame are in it, and the window still shows them in the next', async () => {
  const node = box('white');
  const world = show(engine, panelOf(engine, worldOf(node)));
  node.tint = 'blue';
  expect(extract(world)).toEqual(BLUE);
  engine.frame();
  expect(await readPixel(engine.window, 4, 4)).toEqual(BLUE);
});

test('a disabled container keeps its picture', () => {
  const node = box('red');
  const panel = panelOf(engine, worldOf(node), { updateMode: 'once' });
  const world = show(engine, panel);
  node.tint = 'black';
  expect(extract(world)).toEqual(RED);
});
