import { setVisibilityLayers, showViewport, Viewport, ViewportContainer } from 'oriel/scene2d';
import { Container, Graphics, Rectangle, Sprite, Texture } from 'pixi.js';
import { expect, test, vi } from 'vitest';
import { VertexStore } from '../../packages/scene2d/src/primitives/vertices';
import { createRandom } from '../random-edit/random';
import { testEngine } from '../support/engine';
import { beyondRounding, difference, patternTexture } from '../support/pixels';
import { createStage, group } from './stage';

// Hundreds of sprites that move at once.

const size = { width: 200, height: 160 };
const { engine, show, read, drawWithPixi } = await createStage({ ...size, antialias: false });

const texture = patternTexture();
const corner = new Texture({ source: texture.source, frame: new Rectangle(0, 0, 3, 3) });
const other = patternTexture(1);
const HIDDEN_LAYER = 0b10;

const createCrowd = (count = 600, options = {}) =>
  group(...Array.from({ length: count }, (_, at) => new Sprite({ texture, x: (at % 30) * 6, y: at / 4, ...options })));
const shove = ({ children }, by = 1.25) => children.forEach((sprite, at) => (sprite.x += at & 1 ? by : -by));
const withPixi = (world, transform?) => drawWithPixi(world, transform, { antialias: false });

test('a crowd is packed again when every sprite has moved, but not when the camera has', async () => {
  const [crowd, twin] = [createCrowd(), createCrowd()];
  const { canvasTransform } = show(crowd);
  const place = vi.spyOn(VertexStore.prototype, 'place');
  canvasTransform.scale(1.01, 1.01);
  engine.frame();
  expect(place).not.toHaveBeenCalled();
  for (const each of [crowd, twin]) shove(each);
  engine.frame();
  expect(place).toHaveBeenCalledTimes(600);
  place.mockRestore();
  expect(difference(await read(), await withPixi(twin, canvasTransform))).toBeNull();
});

test('a sprite that is put on top uploads no indices of those below', () => {
  const crowd = createCrowd();
  const { canvasTransform } = show(crowd);
  // The first makes the buffers grow.
  for (const zoom of [1.01, 1.02]) {
    crowd.addChild(new Sprite(texture));
    canvasTransform.scale(zoom, zoom);
    engine.frame();
  }
  expect(engine.stats.bytesUploaded).toBeLessThan(1500);
});

test('a crowd that goes on moving out of view is soon uploaded no more', () => {
  const crowd = createCrowd();
  const { canvasTransform } = show(crowd);
  canvasTransform.scale(40, 40);
  for (let frame = 0; frame < 5; frame++) {
    shove(crowd, frame & 1 ? 1 : -1);
    engine.frame();
  }
  expect(engine.window.lastDraw.frame).toBe(engine.frameNumber);
  expect(engine.stats.bytesUploaded).toBeLessThan(3000);
});

test('a crowd of plain colours shows what is behind it once it fades', async () => {
  const [crowd, twin] = [0, 1].map(() => createCrowd(600, { texture: Texture.WHITE, scale: 9, tint: 'teal' }));
  show(crowd);
  for (const each of [crowd, twin]) for (const sprite of each.children) sprite.alpha = 0.5;
  engine.frame();
  expect(difference(await read(), await withPixi(twin))).toBeNull();
});

test('a crowd that a second engine has patched is still drawn where it is', async () => {
  const [crowd, twin] = [createCrowd(), createCrowd()];
  const second = await testEngine({ ...size, clearColor: 'black' });
  showViewport(second, new Viewport({ world: crowd }));
  second.frame();
  const { canvasTransform } = show(crowd);
  for (let frame = 0; frame < 2; frame++) {
    for (const each of [crowd, twin]) each.children[77].y += 20;
    second.frame();
    canvasTransform.scale(1.01, 1.01);
    engine.frame();
    expect.soft(difference(await read(), await withPixi(twin, canvasTransform)), 'the zoomed view').toBeNull();
    expect(difference(await second.window.read({ premultiplied: true }), await withPixi(twin))).toBeNull();
  }
});

test('so is one that a view far from its origin has drawn', async () => {
  const crowd = createCrowd();
  const { canvasTransform } = show(crowd);
  const before = await read();
  for (const zoom of [400, 1]) {
    canvasTransform.set(zoom, 0, 0, zoom, 100 * (1 - zoom), 80 * (1 - zoom));
    engine.frame();
  }
  expect(difference(await read(), before)).toBeNull();
});

test('a crowd that moves on a layer which a view leaves out has that view draw nothing', () => {
  const crowd = createCrowd();
  setVisibilityLayers(crowd, HIDDEN_LAYER);
  const hidden = new Sprite({ texture, visible: false });
  show(group(crowd, hidden)).cullMask = ~HIDDEN_LAYER;
  engine.frame();
  const { version } = engine.window;
  shove(crowd);
  hidden.x++;
  engine.frame();
  expect(engine.window.version).toBe(version);
});

test('a view that leaves most of a crowd out packs none of that', () => {
  const crowd = createCrowd();
  for (const sprite of crowd.children.slice(5)) setVisibilityLayers(sprite, HIDDEN_LAYER);
  showViewport(engine, new Viewport({ world: crowd, cullMask: ~HIDDEN_LAYER }));
  const place = vi.spyOn(VertexStore.prototype, 'place');
  engine.frame();
  expect(place).toHaveBeenCalledTimes(5);
  place.mockRestore();
});

test('crowds in several containers show every move, frame after frame, and one that is frozen none', async () => {
  const place = (at) => ({ x: (at % 2) * 100, y: (at >> 1) * 80 });
  const createPanels = (worlds) =>
    worlds.map((world, at) =>
      Object.assign(
        new ViewportContainer({ engine, viewport: new Viewport({ world }), width: 100, height: 80 }),
        place(at),
      ),
    );
  const [crowds, twins] = [0, 1].map(() => [0, 1, 2, 3].map(() => createCrowd(400, { scale: 0.5 })));
  const panels = createPanels(crowds);
  show(group(...panels));
  panels[3].target.updateMode = 'disabled';
  // Long enough for the journal to stop listing boxes, and to start again.
  for (let frame = 0; frame < 20; frame++) {
    for (const crowd of [...crowds, ...twins.slice(0, 3)]) shove(crowd, frame % 3 ? 1.25 : -2);
    engine.frame();
  }
  const moved = await read();
  const fresh = createPanels(twins);
  show(group(...fresh));
  expect(difference(moved, await read())).toBeNull();
  for (const panel of [...panels, ...fresh]) panel.destroy();
});

const EDITS = [
  (crowd) => shove(crowd),
  (crowd) => shove(crowd, -0.5),
  (crowd, _, random) => crowd.children.forEach((sprite) => (sprite.tint = random.color())),
  (crowd, _, random) => (crowd.rotation = random.number(-1, 1) / 20),
  (crowd, _, random) => (crowd.alpha = random.pick([1, 0.5])),
  (crowd, _, random) => (crowd.blendMode = random.pick(['inherit', 'add'])),
  (crowd, node) => crowd.removeChild(node),
  (crowd, node) => crowd.addChild(node),
  (crowd, node) => crowd.swapChildren(node, crowd.children[0]),
  (crowd, node) => crowd.parent.children[0].addChildAt(node, 20),
  (crowd, node) => crowd.addChildAt(new Sprite({ texture, x: node.x + 2, y: node.y }), crowd.getChildIndex(node)),
  (crowd, node) => crowd.addChildAt(new Graphics().rect(node.x, node.y, 9, 9).fill('red'), crowd.getChildIndex(node)),
  (_, node) =>
    node instanceof Sprite &&
    Object.assign(node, { allowChildren: true }).addChild(new Sprite({ texture: other, x: 3 })),
  (_, node, random) => node instanceof Sprite && (node.texture = random.pick([corner, other, Texture.WHITE])),
  (_, node, random) => node.position.set(random.number(0, 180), random.number(0, 140)),
  (_, node, random) =>
    Object.assign(
      node,
      random.pick([{ alpha: 0.4 }, { visible: false }, { rotation: 0.7 }, { blendMode: 'multiply' }, { scale: -2 }]),
    ),
  (_, node, random) =>
    node instanceof Sprite && Object.assign(node, random.pick([{ anchor: 0.5 }, { roundPixels: true }])),
  (_, node, __, isTwin) => (isTwin ? (node.renderable = false) : setVisibilityLayers(node, HIDDEN_LAYER)),
];

test.each([1, 2, 3])('after random edits, crowds are as Pixi draws them (seed %d)', async (seed) => {
  const steps = createRandom(seed);
  const played = [];
  const createWorld = () => new Container({ children: [createCrowd(300), createCrowd(300, { anchor: -0.4 })] });
  function play(world, step, isTwin) {
    const random = createRandom(step);
    const crowd = random.pick(world.children);
    random.pick(random.chance(0.4) ? EDITS.slice(0, 2) : EDITS)(crowd, random.pick(crowd.children), random, isTwin);
  }
  const viewport = show(createWorld());
  viewport.cullMask = ~HIDDEN_LAYER;
  const { memoryBudget } = engine;
  for (let frame = 0; frame < 40; frame++) {
    for (let edits = steps.int(0, 2); edits > 0; edits--) {
      played.push(steps.int(0, 2 ** 30));
      play(viewport.world, played.at(-1), false);
    }
    // From all of it in view to a small part.
    if (steps.chance()) viewport.canvasTransform.set(steps.pick([0.8, 0.9, 1, 3]), 0, 0, steps.pick([0.9, 1]), 0, 0);
    engine.memoryBudget = steps.chance(0.1) ? 0 : memoryBudget;
    engine.frame();
    if (steps.chance(0.2)) engine.frame();
    const twin = createWorld();
    for (const step of played) play(twin, step, true);
    expect
      .soft(beyondRounding(await read(), await withPixi(twin, viewport.canvasTransform)), `frame ${frame}`)
      .toBeNull();
    twin.destroy({ children: true });
  }
});
