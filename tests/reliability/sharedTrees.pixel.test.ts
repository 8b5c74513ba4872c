import { showViewport, Viewport } from 'oriel/scene2d';
import { AlphaFilter, Graphics, GraphicsContext, Matrix, RenderContainer, RenderTexture, Sprite, Text } from 'pixi.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { testEngine } from '../support/engine';
import { BLACK, BLUE, box, difference, GREEN, patternTexture, readPixel, RED } from '../support/pixels';
import { createScene } from './nestedScene';
import { createRig, panelOf, show, worldOf } from './rig';

// Trees that something else draws too: the program's own renders, or a second engine.

const { engine } = await createRig();
const pixel = (x, y, from = engine) => readPixel(from.window, x, y);

test("the program's own render and extract between frames hide no change", async () => {
  const { node, world, stage, inner } = createScene(engine);
  const { renderer } = engine;
  const target = RenderTexture.create({ width: 8, height: 8 });
  onTestFinished(() => target.destroy(true));
  node.tint = 0;
  renderer.render({ container: world, target });
  world.addChild(box('lime', 8, 8, 8));
  expect([...renderer.extract.pixels(world).pixels].slice(-4)).toEqual(GREEN);
  renderer.extract.pixels(stage);
  renderer.extract.pixels(inner);
  engine.frame();
  expect([await pixel(4, 4), await pixel(12, 12), await pixel(36, 4)]).toEqual([BLACK, GREEN, RED]);
});

test("what the program's own render put on the canvas is replaced by the next frame", async () => {
  const { expectWitness } = createScene(engine);
  engine.renderer.render(box('lime', 0, 0, 64));
  engine.frame();
  const context = new OffscreenCanvas(64, 64).getContext('2d');
  context.drawImage(engine.canvas, 0, 0);
  expect([...context.getImageData(4, 4, 1, 1).data]).toEqual(BLUE);
  await expectWitness();
});

describe('two engines', () => {
  test('show one tree, with a shared graphics context, and either can go first', async () => {
    const other = await testEngine();
    const context = new GraphicsContext().rect(0, 0, 8, 8).fill('red');
    const text = new Text({ text: 'Ag', y: 30, scale: 2, style: { fontSize: 10, fill: 'white' } });
    const world = worldOf(new Graphics(context), new Sprite({ texture: patternTexture(), x: 20 }), text);
    const frameBoth = () => [engine.frame(), other.frame()];
    for (const each of [engine, other]) showViewport(each, new Viewport({ world }));
    frameBoth();
    context.clear().rect(0, 0, 12, 12).fill('blue');
    text.text = 'Oz';
    world.children[1].x = 30;
    frameBoth();
    expect(await pixel(10, 10, other)).toEqual(BLUE);
    const picture = await engine.window.read();
    expect(difference(await other.window.read(), picture)).toBeNull();
    frameBoth();
    expect([engine, other].map(({ stats }) => stats.pixelsRepainted)).toEqual([0, 0]);

    other.destroy();
    engine.window.clearColor = 'white';
    engine.frame();
    engine.window.clearColor = 'black';
    engine.frame();
    expect(difference(await engine.window.read(), picture)).toBeNull();
  });

  test("say so when one is given the other's container, target or cached group", async () => {
    const other = await testEngine();
    const messages = [];
    other.on('error', ({ message }) => messages.push(message));
    const group = worldOf(box('red'));
    group.cacheAsTexture(true);
    const panel = panelOf(engine, worldOf(group));
    const world = show(engine, panel);
    for (const foreign of [world, worldOf(new Sprite(panel.texture)), panel.viewport.world]) {
      showViewport(other, new Viewport({ world: foreign }));
      other.frame();
      other.frame();
      show(other);
    }
    expect(messages).toEqual(Array(3).fill(expect.stringContaining('another engine')));
    engine.frame();
    expect(await pixel(4, 4)).toEqual(RED);
  });
});

test("a render of the program's own that throws inside a mask and a filter spoils no later drawing", async () => {
  const maskedAndFiltered = (node) => {
    const masked = worldOf(node, box('white', 0, 0, 8));
    masked.mask = masked.children[1];
    return worldOf(Object.assign(worldOf(box('blue'), masked), { filters: [new AlphaFilter()] }));
  };
  const faulty = new RenderContainer(() => {
    throw new Error('faulty');
  });
  const target = RenderTexture.create({ width: 64, height: 64 });
  onTestFinished(() => target.destroy(true));
  expect(() => engine.renderer.render({ container: maskedAndFiltered(faulty), target })).toThrow('faulty');
  show(engine, maskedAndFiltered(box('red')));
  expect([await pixel(4, 4), await pixel(12, 12)]).toEqual([RED, BLUE]);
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
