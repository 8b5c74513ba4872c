import { setVisibilityLayers, showViewport, Viewport } from 'oriel/scene2d';
import {
  AlphaFilter,
  BlurFilter,
  ColorMatrixFilter,
  Graphics,
  Matrix,
  Rectangle,
  RenderContainer,
  RenderLayer,
  RenderTexture,
  Sprite,
  Text,
  Texture,
} from 'pixi.js';
import 'pixi.js/advanced-blend-modes';
import { expect, test } from 'vitest';
import { BLACK, BLUE, box, difference, patternTexture, readPixel, RED } from '../support/pixels';
import { createRig, panelOf, show, worldOf } from './rig';

// Faults that the soak found, stated without seeds so that they outlast changes to the list of edits.

const { engine } = await createRig();

test('a graphic follows a texture that got a new frame while the graphic was out of the tree', async () => {
  const texture = new Texture({ source: patternTexture(0, 16).source, frame: new Rectangle(0, 0, 8, 8) });
  const textured = () => new Graphics().texture(texture, 0xffffff, 0, 0, 16, 16);
  const node = textured();
  const world = show(engine, node);
  node.removeFromParent();
  texture.frame.x = 4;
  texture.update();
  world.addChild(node);
  engine.frame();
  const actual = await engine.window.read();
  show(engine, textured());
  expect(difference(actual, await engine.window.read())).toBeNull();
});

test("a cull mask applies to a render layer's member from another render group, and not to its mask", async () => {
  const layer = new RenderLayer();
  const [member, mask] = [box('red'), box('white', 0, 0, 8)];
  const group = Object.assign(worldOf(member, mask), { isRenderGroup: true });
  member.mask = mask;
  layer.attach(member);
  setVisibilityLayers(member, 0b10);
  const viewport = new Viewport({ world: worldOf(box('blue'), group, layer) });
  showViewport(engine, viewport);
  const pixelsUnder = (cullMask) => {
    viewport.cullMask = cullMask;
    engine.frame();
    return Promise.all([4, 12].map((at) => readPixel(engine.window, at, at)));
  };
  expect(await pixelsUnder(0b01)).toEqual([BLUE, BLUE]);
  expect(await pixelsUnder(0b10)).toEqual([RED, BLACK]);

  member.tint = 0;
  expect(await pixelsUnder(0b10)).toEqual([BLACK, BLACK]);
});

test("a hidden render layer with a member from another render group doesn't keep a filter redrawing", () => {
  const [layer, member] = [new RenderLayer(), box('red')];
  const hidden = Object.assign(worldOf(layer), { visible: false });
  const nested = Object.assign(worldOf(hidden, Object.assign(worldOf(member), { isRenderGroup: true })), {
    isRenderGroup: true,
  });
  layer.attach(member);
  show(engine, Object.assign(worldOf(nested, box('blue')), { filters: [new AlphaFilter()] }));
  engine.frame();
  expect(engine.stats.pixelsRepainted).toBe(0);
});

test('an advanced blend mode that runs off the picture is the same whatever was drawn before', async () => {
  engine.resize(21.3, 21.3, 1.14);
  const overlay = (at) => Object.assign(box('gray', at, at, 16), { blendMode: 'overlay' });
  const pictures = [];
  for (const color of ['white', 'black']) {
    show(engine, box(color, 0, 0, 22), overlay(0));
    show(engine, box('orange', 0, 0, 22), overlay(8));
    pictures.push(await engine.window.read());
  }
  expect(difference(...pictures)).toBeNull();
});

test("a render of the program's own that loses track of a mask doesn't spoil later filters", async () => {
  const filtered = (...nodes) => Object.assign(worldOf(...nodes), { filters: [new AlphaFilter()] });
  const cached = worldOf(box('red'));
  cached.cacheAsTexture(true);
  const masked = worldOf(cached);
  masked.mask = masked.addChild(box('white'));
  const target = RenderTexture.create({ width: 16, height: 16 });
  const render = () => engine.renderer.render({ container: worldOf(filtered(masked)), target });
  if (engine.renderer.gpu) expect(render).toThrow(/setStencilReference/);
  else render();
  show(engine, filtered(box('blue')));
  expect(await readPixel(engine.window, 2, 2)).toEqual(BLUE);
});

test("a cached group in another render group's layer is frozen, and follows its updates", async () => {
  const [layer, child] = [new RenderLayer(), box('white')];
  const cached = worldOf(child);
  cached.cacheAsTexture(true);
  layer.attach(cached);
  child.tint = 'red';
  show(engine, layer, Object.assign(worldOf(cached), { isRenderGroup: true }));
  child.tint = 'blue';
  engine.frame();
  expect(await readPixel(engine.window, 2, 2)).toEqual(RED);
  cached.updateCacheTexture();
  engine.frame();
  expect(await readPixel(engine.window, 2, 2)).toEqual(BLUE);
});

test('a render group that was dissolved before its tree was shown hands its alpha down', async () => {
  const faded = Object.assign(worldOf(box('red')), { isRenderGroup: true, alpha: 0 });
  const drawnByPixi = worldOf(faded);
  const target = RenderTexture.create({ width: 16, height: 16 });
  engine.renderer.render({ container: drawnByPixi, target });
  faded.isRenderGroup = false;
  engine.renderer.render({ container: drawnByPixi, target });
  show(engine, drawnByPixi);
  expect(await readPixel(engine.window, 2, 2)).toEqual(BLACK);
});

test("a branch that was a viewport's world hands its alpha down in Pixi's own render afterwards", async () => {
  const leaf = box('red');
  const faded = Object.assign(worldOf(leaf), { alpha: 0.5 });
  const render = { container: worldOf(faded), target: RenderTexture.create({ width: 16, height: 16 }) };
  engine.renderer.render(render);
  showViewport(engine, new Viewport({ world: faded }));
  engine.frame();
  show(engine, box('blue'));
  engine.renderer.render(render);
  expect([faded.isRenderGroup, leaf.groupAlpha]).toEqual([false, 0.5]);
});

test.each([false, true])(
  "a filter's box reaches a turned view that its node misses (nested: %s)",
  async (isRenderGroup) => {
    const paintRed = new ColorMatrixFilter();
    paintRed.matrix = [0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1];
    const bar = Object.assign(new Graphics().rect(-500, 200, 1000, 2).fill('white'), { filters: [paintRed] });
    const viewport = new Viewport({ world: worldOf(Object.assign(worldOf(bar), { isRenderGroup })) });
    viewport.canvasTransform = new Matrix().rotate(Math.PI / 4);
    showViewport(engine, viewport);
    engine.frame();
    expect(await readPixel(engine.window, 2, 2)).toEqual(RED);
  },
);

test.each([false, true])(
  'a node and its ancestor in one render layer are each drawn once (other group: %s)',
  async (isRenderGroup) => {
    const layer = new RenderLayer();
    const node = Object.assign(box('white'), { alpha: 0.5 });
    const ancestor = worldOf(node);
    layer.attach(node, ancestor);
    show(engine, Object.assign(worldOf(ancestor), { isRenderGroup }), layer);
    expect(await readPixel(engine.window, 4, 4)).toEqual([127, 127, 127, 255]);
  },
);

test('magnified text is as sharp in a render layer of another render group, and follows its edits', async () => {
  const create = (text) => new Text({ text, scale: 4, style: { fontSize: 8, fill: 'white' } });
  const [layer, member] = [new RenderLayer(), create('7')];
  layer.attach(member);
  show(engine, Object.assign(worldOf(member), { isRenderGroup: true }), layer);
  member.text = 'Ag';
  engine.frame();
  const actual = await engine.window.read();
  show(engine, create('Ag'));
  expect(difference(actual, await engine.window.read())).toBeNull();
});

test("a hidden member of a render layer doesn't widen the filter around that layer", async () => {
  const [layer, member] = [new RenderLayer(), box('red', 12, 12, 8)];
  const opaque = new ColorMatrixFilter();
  opaque.matrix = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
  layer.attach(member);
  show(
    engine,
    Object.assign(worldOf(box('red', 0, 0, 4), layer), { filters: [opaque] }),
    Object.assign(worldOf(member), { visible: false }),
  );
  expect(await Promise.all([2, 14].map((at) => readPixel(engine.window, at, at)))).toEqual([BLUE, BLACK]);
});

test("a render of the program's own that throws leaves its root where it was", async () => {
  const world = show(engine, box('red', 0, 0, 4));
  const broken = world.addChild(
    new RenderContainer(() => {
      throw new Error('broken');
    }),
  );
  const options = {
    container: world,
    target: RenderTexture.create({ width: 4, height: 4 }),
    transform: new Matrix().translate(8, 8),
  };
  expect(() => engine.renderer.render(options)).toThrow('broken');
  broken.destroy();
  world.addChild(box('blue', 0, 0, 4));
  engine.frame();
  expect(await Promise.all([2, 10].map((at) => readPixel(engine.window, at, at)))).toEqual([BLUE, BLACK]);
});

test('each render to the canvas is repaired, also with options that Pixi has filled in before', () => {
  show(engine, box('red'));
  const options = { container: box('blue') };
  for (let round = 0; round < 2; round++) {
    const { version } = engine.window;
    engine.renderer.render(options);
    engine.frame();
    expect(engine.window.version).toBe(version + 1);
  }
});

test("filters and text are the same in a window of any size, and aren't redrawn for a new one", async () => {
  const pictures = [];
  for (const side of [69, 77, 90, 111]) {
    engine.resize(side, side, 1);
    const blurred = new Sprite({ texture: patternTexture(), scale: 8.2, filters: [new BlurFilter({ strength: 3.3 })] });
    const text = new Text({ text: 'Oriel, oriel', rotation: 0.2, style: { fontSize: 15, fill: 'white' } });
    const panel = panelOf(engine, worldOf(blurred, text), { width: 68, height: 68 });
    show(engine, panel);
    pictures.push(await panel.target.read());
    engine.resize(80, 80, 1);
    engine.frame();
    expect(panel.target.version).toBe(1);
    panel.viewport.world.destroy({ children: true });
  }
  for (const picture of pictures) expect(difference(picture, pictures[0])).toBeNull();
});

test("a cached group in a hidden render group shows through another group's render layer, as any node does", async () => {
  const [layer, member] = [new RenderLayer(), worldOf(box('red'))];
  member.cacheAsTexture(true);
  layer.attach(member);
  show(engine, Object.assign(worldOf(member), { isRenderGroup: true, visible: false }), layer);
  expect(await readPixel(engine.window, 4, 4)).toEqual(RED);
});

test("a render group in another group's render layer keeps its own visibility layers, and follows them", async () => {
  const layer = new RenderLayer();
  const [member, holder] = [box('red'), layer].map((node) => Object.assign(worldOf(node), { isRenderGroup: true }));
  layer.attach(member);
  setVisibilityLayers(holder, 0b10);
  showViewport(engine, new Viewport({ world: worldOf(member, holder), cullMask: 0b10 }));
  engine.frame();
  expect(await readPixel(engine.window, 4, 4)).toEqual(BLACK);
  setVisibilityLayers(member, 0b10);
  engine.frame();
  expect(await readPixel(engine.window, 4, 4)).toEqual(RED);
});

test("a render layer's member that moves to another world is drawn there once", () => {
  const [layer, member, other] = [new RenderLayer(), box('red'), worldOf()];
  layer.attach(member);
  const [first, second] = [other, worldOf(member, layer)].map((world) => panelOf(engine, world));
  show(engine, first, second);
  other.addChild(member);
  engine.frame();
  engine.frame();
  expect([first, second].map(({ target }) => target.version)).toEqual([2, 2]);
});
