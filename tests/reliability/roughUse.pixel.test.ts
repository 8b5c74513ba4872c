import { showViewport, Viewport } from 'oriel/scene2d';
import { AlphaFilter, Graphics, GraphicsContext, RenderContainer, RenderTexture, Sprite, Text } from 'pixi.js';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { testEngine } from '../support/engine';
import { BLACK, BLUE, box, difference, GREEN, patternTexture, readPixel, RED } from '../support/pixels';
import { createRig, panelOf, passMinutes, show, worldOf } from './rig';

const { engine, errors } = await createRig();
const pixel = (x, y, from = engine) => readPixel(from.window, x, y);

/** A blue node in a container in a container, beside a witness that must go on being drawn. */
function createScene() {
  const texture = patternTexture();
  const context = new GraphicsContext().rect(0, 0, 16, 16).fill('blue');
  const node = new Graphics(context);
  const world = worldOf(new Sprite(texture), node);
  const inner = panelOf(engine, world, { label: 'inner' });
  const outer = panelOf(engine, worldOf(inner), { label: 'outer' });
  const witness = box('red', 32);
  const stage = show(engine, outer, witness);
  const expectWitness = async () => {
    witness.y = 32;
    engine.frame();
    engine.frame();
    expect([await pixel(36, 4), await pixel(36, 36)]).toEqual([BLACK, RED]);
  };
  return { texture, context, node, world, inner, outer, stage, expectWitness };
}

const VICTIMS = {
  'a node and a texture': ({ node, texture }) => [node.destroy(), texture.destroy(true)],
  'a graphics context and a source': ({ context, texture }) => [context.destroy(), texture.source.destroy()],
  'a world': ({ world }) => world.destroy({ children: true }),
  'its own container': ({ inner }) => inner.destroy(),
  'the container around it': ({ outer }) => outer.destroy(),
  "a container's target": ({ inner }) => inner.target.destroy(),
};

const MOMENTS = {
  'between frames': (_, task) => task(),
  'in an update listener': (_, task) => engine.once('update', task),
  'in onRender': ({ node }, task) => (node.onRender = () => [(node.onRender = null), task()]),
  'in a draw': ({ inner }, task) => {
    const { viewport } = inner;
    viewport.draw = (pass) => {
      delete viewport.draw;
      task();
      viewport.draw(pass);
    };
    inner.clearColor = '#00000001';
  },
  'in a pointer event': ({ node }, task) => {
    node.eventMode = 'static';
    node.once('pointerdown', task);
    document.body.append(engine.canvas);
    const { left, top } = engine.canvas.getBoundingClientRect();
    const init = { clientX: left + 4, clientY: top + 4, pointerType: 'mouse', pointerId: 1, bubbles: true };
    for (const type of ['pointermove', 'pointerdown', 'pointerup', 'pointermove']) {
      engine.canvas.dispatchEvent(new PointerEvent(type, init));
    }
    engine.canvas.remove();
  },
};

describe.each(Object.keys(MOMENTS))('destroyed %s', (moment) => {
  test.each(Object.keys(VICTIMS))('%s is gone, and the rest goes on', async (victim) => {
    const scene = createScene();
    const task = vi.fn(() => VICTIMS[victim](scene));
    MOMENTS[moment](scene, task);
    await scene.expectWitness();
    expect(task).toHaveBeenCalledOnce();
    const isRefused = moment === 'in a draw' && victim === "a container's target";
    expect(errors.splice(0)).toEqual(isRefused ? [expect.stringContaining('pass it to engine.defer()')] : []);
    expect(await pixel(4, 4)).toEqual(isRefused ? BLUE : BLACK);
  });
});

test.each(['update listener', 'onRender', 'prepare'])('an engine can be destroyed in an %s', async (place) => {
  const own = await testEngine();
  const world = worldOf(box('red'));
  show(own, panelOf(own, world));
  const destroy = () => own.destroy();
  if (place === 'update listener') own.on('update', destroy);
  if (place === 'onRender') world.onRender = destroy;
  if (place === 'prepare') own.createRenderTarget({ width: 1, height: 1, prepare: destroy, draw() {} });
  world.x = 1;
  own.frame();
  expect([own.destroyed, world.isRenderGroup]).toEqual([true, false]);
});

describe.each([NaN, Infinity, 0])('with %s in a transform', (value) => {
  test.each(['node', 'world', 'inner', 'outer', 'camera', 'filtered'])(
    'of the %s, nothing is drawn there until it is mended',
    async (name) => {
      const scene = createScene();
      const before = await engine.window.read({ region: { x: 0, y: 0, width: 32, height: 32 } });
      scene.world.children[0].visible = false;
      if (name === 'filtered') scene.node.filters = [new AlphaFilter()];
      const { canvasTransform } = scene.inner.viewport;
      const set = (to) => (name === 'camera' ? (canvasTransform.a = to) : ((scene[name] ?? scene.node).scale.x = to));
      set(value);
      await scene.expectWitness();
      expect(await pixel(4, 4)).toEqual(BLACK);
      set(1);
      engine.frame();
      expect(
        difference(await engine.window.read({ region: { x: 0, y: 0, width: 32, height: 32 } }), before),
      ).toBeNull();
    },
  );
});

test('a NaN position among many nodes hides none of the others from a patch', async () => {
  const nodes = Array.from({ length: 400 }, (_, at) => box('blue', (at % 20) * 3, Math.floor(at / 20) * 3, 3));
  nodes[7].x = NaN;
  const world = show(engine, ...nodes);
  for (let frame = 0; frame < 4; frame++) engine.frame();
  const cover = world.addChild(box('red', 20, 0, 10));
  engine.frame();
  cover.destroy();
  engine.frame();
  expect([engine.window.lastDraw.whole, await pixel(25, 1), await pixel(22, 1)]).toEqual([false, BLUE, BLACK]);
});

test('containers and the window can have no size, and come back from it', async () => {
  const { inner, outer, expectWitness } = createScene();
  inner.resize(0, 0);
  engine.frame();
  outer.resize(16, 0);
  engine.resize(0, 0);
  engine.frame();
  engine.resize(64, 64);
  await expectWitness();
  expect(await pixel(0, 0)).toEqual(BLACK);
  for (const each of [inner, outer]) each.resize(16, 16);
  engine.frame();
  expect(await pixel(4, 4)).toEqual(BLUE);
});

test('a change passes through 100 nested containers in one frame', async () => {
  const node = box('white');
  let outermost = node;
  for (let depth = 0; depth < 100; depth++) outermost = panelOf(engine, worldOf(outermost), { width: 4, height: 4 });
  show(engine, outermost);
  node.tint = 0x00ff00;
  engine.frame();
  expect([engine.stats.targetsDrawn, await pixel(2, 2)]).toEqual([100, GREEN]);
  engine.frame();
  expect(engine.stats.pixelsRepainted).toBe(0);
});

test('after minutes without a frame, as in a hidden tab, the first one is right and takes a short step', async () => {
  const { node, world, stage } = createScene();
  stage.addChild(
    new Text({ text: 'Ag', y: 20, style: { fontSize: 12, fill: 'white' } }),
    new Graphics().star(20, 50, 120, 9).fill('gold'),
  );
  engine.frame();
  const before = await engine.window.read();
  for (let edit = 0; edit < 5000; edit++) world.addChild(box('red')).destroy();
  node.x = 9;
  passMinutes(5);
  node.x = 0;
  stage.alpha = 0.5;
  engine.frame();
  expect(engine.deltaMs).toBe(250);
  stage.alpha = 1;
  engine.frame();
  expect(difference(await engine.window.read(), before)).toBeNull();
});

test("the program's own render and extract between frames hide no change", async () => {
  const { node, world, stage, inner } = createScene();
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
  const { expectWitness } = createScene();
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
