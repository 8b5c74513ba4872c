import { Camera2D, CanvasLayer, inputOf, Viewport, ViewportContainer } from 'oriel/scene2d';
import { BlurFilter, Container, Graphics, Point, Sprite, Text } from 'pixi.js';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { recordOf } from '../../packages/scene2d/src/world/links';
import { staleCopy } from '../support/copies';
import { beyondRounding, box, difference, jaggedStar, patternTexture } from '../support/pixels';
import { createStage, group } from './stage';

const { engine, show, read, settle, staleness } = await createStage({ width: 200, height: 160 });
const texture = patternTexture();

function createRow(at) {
  const children = [
    new Graphics()
      .roundRect(4, 2, 190, 20, 5)
      .fill((at * 999331) % 0xffffff)
      .stroke('white'),
    new Text({ text: `row ${at}`, style: { fontSize: 12 }, x: 10, y: 4 }),
    new Sprite({ texture, x: 150, y: 6 }),
  ];
  return new Container({ y: at * 24, children });
}

const createList = (rows = 40) => group(...Array.from({ length: rows }, (_, at) => createRow(at)));
const shareDrawn = ({ lastDraw, size }) =>
  lastDraw.areas.reduce((sum, { width, height }) => sum + width * height, 0) / (size.width * size.height);

function run(frames, step) {
  for (let frame = 0; frame < frames; frame++) {
    step(frame);
    engine.frame();
  }
}

/** Checks the picture in motion, then that it settles by itself to a fresh drawing's bytes. */
async function expectToSettle(compare = (copy, fresh) => staleCopy(copy, [fresh])) {
  const inMotion = await read();
  expect(settle()).toBeLessThanOrEqual(10);
  expect(compare(inMotion, await read())).toBeNull();
  expect(await staleness()).toBeNull();
}

const MOVERS = {
  'a camera': ({ viewport }) => ((viewport.camera ??= new Camera2D({ position: { x: 100, y: 80 } })).position.y += 8),
  canvasTransform: ({ viewport }) => viewport.canvasTransform.translate(0, -8),
  "the world's root": ({ viewport }) => (viewport.world.y -= 8),
  'a container': ({ list }) => (list.y -= 8),
};

describe.each([1, 1.5])('at a pixel ratio of %d', (ratio) => {
  test.each(Object.keys(MOVERS))(
    '%s in motion draws only the strip that comes into view, and then settles',
    async (name) => {
      engine.resize(200, 160, ratio);
      const list = createList();
      const viewport = show(group(list));
      run(4, () => MOVERS[name]({ viewport, list }));
      expect(engine.window.lastDraw.areas).toMatchObject([{ x: 0, y: 152, width: 200, height: 8 }]);
      await expectToSettle();
    },
  );
});

test.each(Object.keys(MOVERS))('%s scrolls by copying in a container too, under what is fixed', async (name) => {
  const list = createList();
  const bar = box('gray', 192, 10, 6, 30);
  const viewport = new Viewport({
    world: group(list, box('red', 3, 3, 9)),
    layers: [new CanvasLayer({ world: group(bar) })],
  });
  const panel = new ViewportContainer({ engine, viewport, width: 200, height: 150, y: 5 });
  show(
    group(new ViewportContainer({ engine, viewport: new Viewport({ world: group(panel) }), width: 200, height: 160 })),
  );
  run(5, () => (MOVERS[name]({ viewport, list }), (bar.y += 1.5)));
  expect(shareDrawn(panel.target)).toBeLessThan(0.1);
  await expectToSettle();
});

test('a single jump is drawn whole and exactly, and the engine sleeps at once', () => {
  const { canvasTransform } = show(group(createList()));
  canvasTransform.translate(0, -8);
  engine.frame();
  expect([engine.window.lastDraw.whole, engine.awakeBecause]).toEqual([true, []]);
});

test('a move by a fraction of a pixel is drawn whole', () => {
  const { canvasTransform } = show(group(createList()));
  run(3, () => canvasTransform.translate(0, -7.5));
  expect(engine.window.lastDraw.whole).toBe(true);
});

test.each(Object.keys(MOVERS))('while %s moves, edits show in their own frame', async (name) => {
  const list = createList();
  const viewport = show(group(list));
  const edits = [
    () => (list.children[3].children[1].text = 'edited'),
    () => list.children[4].destroy({ children: true }),
    () => list.addChild(box('lime', 60, 120, 30)),
    () => (list.children[5].x += 20),
    () => (list.children[6].children[2].filters = [new BlurFilter({ strength: 1 })]),
  ];
  engine.checking = true;
  onTestFinished(() => (engine.checking = false));
  run(8, (frame) => (MOVERS[name]({ viewport, list }), edits[frame - 3]?.()));
  expect(engine.window.lastDraw.whole).toBe(false);
  await engine.checked();
  await expectToSettle();
});

test('the checking mode still finds a stale square in motion', async () => {
  const square = box('lime', 60, 100, 2);
  const { canvasTransform } = show(group(createList(), square));
  const found = vi.fn();
  engine.on('mismatch', found);
  onTestFinished(() => Object.assign(engine.off('mismatch', found), { checking: false }));
  run(3, () => canvasTransform.translate(0, -1));
  engine.checking = true;
  recordOf(square).tracker.journal.isMuted = true;
  run(1, () => (canvasTransform.translate(0, -1), (square.visible = false)));
  await engine.checked();
  expect(found).toHaveBeenCalledOnce();
});

test('the checking mode takes the text rasters of a zoom for what they should be', async () => {
  const label = (fontSize, y) => new Text({ text: 'Agile mill', style: { fontSize, fill: 'white' }, y });
  const { canvasTransform } = show(group(label(11, 0), label(17, 14), label(30, 34)));
  const found = vi.fn();
  engine.on('mismatch', found);
  onTestFinished(() => Object.assign(engine.off('mismatch', found), { checking: false }));
  engine.checking = true;
  for (const factor of [1.25, 0.8]) run(factor > 1 ? 6 : 12, () => canvasTransform.scale(factor, factor));
  run(10, () => {});
  await engine.checked();
  expect(found.mock.calls.map(([{ message }]) => message)).toEqual([]);
});

describe('a container that keeps moving', () => {
  test('costs nothing for what it holds, and is left as it is', () => {
    const list = createList(2000);
    show(group(list));
    run(2, () => (list.y -= 7.3));
    const updates = vi.spyOn(Container.prototype, 'updateLocalTransform');
    onTestFinished(() => updates.mockRestore());
    run(1, () => (list.y -= 7.3));
    expect(updates.mock.calls.length).toBeLessThan(20);
    expect(engine.stats.bytesUploaded).toBeLessThan(20_000);
    expect(list.isRenderGroup).toBe(false);
  });

  test.each(['visible', 'renderable', 'includeInBuild'])('goes at once when %s is turned off', async (name) => {
    const list = createList();
    show(group(list));
    run(4, () => (list.y -= 8));
    run(1, () => (list[name] = false));
    expect(new Set(new Uint32Array((await read()).data.buffer)).size).toBe(1);
  });

  test.each([
    ['removed', (frames) => frames.removeFromParent()],
    ['hidden', (frames) => (frames.visible = false)],
    ['moved with its parent', (frames) => (frames.parent.x = 300)],
  ])('leaves no trace of its hollow shapes when it is %s', async (_, edit) => {
    const frames = group(...Array.from({ length: 12 }, () => new Graphics().rect(2, 2, 60, 60).stroke('white')));
    show(group(group(frames)));
    run(4, () => (frames.x += 3.3));
    run(1, () => edit(frames));
    expect(new Set(new Uint32Array((await read()).data.buffer)).size).toBe(1);
  });

  test('has its nodes where they are drawn, for the program and for the pointer', () => {
    const list = createList();
    const pressed = [];
    list.children.forEach((row, at) =>
      Object.assign(row, { eventMode: 'static' }).on('pointerdown', () => pressed.push(at)),
    );
    const viewport = show(group(list));
    run(5, () => (list.y -= 24));
    expect(list.children[7].worldTransform.apply(new Point())).toMatchObject({ x: 0, y: 48 });
    list.y -= 24;
    for (const type of ['pointerdown', 'pointerup']) inputOf(engine).push(viewport, { type, x: 50, y: 60 });
    expect(pressed).toEqual([8]);
  });

  test.each([
    ['its parent moves', ({ list }) => (list.parent.x += 3)],
    ['it turns', ({ list }) => (list.rotation = 0.05)],
    ['it fades', ({ list }) => (list.alpha = 0.5)],
    ['a node in it becomes a render group', ({ list }) => (list.children[3].isRenderGroup = true)],
    ['a node in it is masked from outside', ({ list, outside }) => (list.children[3].mask = outside)],
    ['a node in it masks one outside', ({ list, outside }) => (outside.mask = list.children[3].children[0])],
    ['a node leaves it', ({ list, outside }) => outside.parent.addChild(list.children[3])],
    ['it is moved to another parent', ({ list, outside }) => outside.parent.addChild(list)],
    ['the program renders its world', ({ outside }) => engine.renderer.extract.pixels(outside.parent)],
  ])('is drawn right when %s', async (_, edit) => {
    const [list, outside] = [createList(12), box('teal', 20, 20, 70)];
    show(group(group(list), outside));
    run(3, () => (list.y -= 5));
    run(3, (frame) => ((list.y -= 5), frame === 1 && edit({ list, outside })));
    // The samples of a slanted edge can fall either way.
    await expectToSettle(list.rotation ? beyondRounding : undefined);
  });
});

test.each([
  ['turned', (list) => (list.rotation += 0.1)],
  ['faded', (list) => (list.alpha -= 0.3)],
  [
    'moved on either side of a render by the program',
    (list) => {
      list.y -= 9;
      engine.renderer.extract.pixels(list.parent);
      list.x += 5;
    },
  ],
])('a large container that is %s in two frames running is drawn as it is', async (_, edit) => {
  const createWorld = () => {
    // A mask has its world looked over twice in a frame.
    const masked = box('teal', 180, 140, 20);
    masked.mask = box('white', 185, 145, 9);
    const list = createList(12);
    // Text is resampled while it turns.
    for (const row of list.children) row.removeChildAt(1);
    return group(list, masked, masked.mask);
  };
  const [world, twin] = [createWorld(), createWorld()];
  show(world);
  run(2, () => edit(world.children[0]));
  const drawn = await read();
  for (let count = 0; count < 2; count++) edit(twin.children[0]);
  show(twin);
  expect(difference(drawn, await read())).toBeNull();
});

test('a container that was moving when its parent moved is heard when it next moves', async () => {
  const list = createList();
  const { world } = show(group(group(list)));
  run(3, () => (list.y -= 8));
  run(1, () => world.children[0].x++);
  settle();
  run(1, () => (list.x += 20));
  const moved = await read();
  show(group(Object.assign(group(Object.assign(createList(), { x: 20, y: -24 })), { x: 1 })));
  expect(difference(moved, await read())).toBeNull();
});

test('a multisampled container that lies between pixels shows no seam as it scrolls', async () => {
  const stripes = Array.from({ length: 30 }, (_, at) => box('white', -20, at * 2, 100, 1));
  const viewport = new Viewport({ world: group(...stripes, jaggedStar(20, 20, 9)) });
  const panel = new ViewportContainer({ engine, viewport, width: 60, height: 40, x: 5.3, y: 5.6 });
  show(group(panel));
  run(4, () => viewport.canvasTransform.translate(2, -3));
  expect(panel.target.lastDraw.causes).toContain('the view scrolled');
  await expectToSettle();
  panel.destroy();
});

test('text inside a filter is sharp again after a zoom', async () => {
  const blurred = () => new Container({ children: [createRow(0)], filters: [new BlurFilter({ strength: 0.1 })] });
  const viewport = show(group(blurred()));
  run(3, () => viewport.canvasTransform.scale(1.2, 1.2));
  settle();
  const settled = await read();
  show(group(blurred())).canvasTransform.copyFrom(viewport.canvasTransform);
  engine.frame();
  expect(difference(settled, await read())).toBeNull();
});

test('1,000 small edits in two corners repaint those corners', async () => {
  const place = (at) => ({ x: (at % 2) * 160 + ((at * 7) % 29), y: (at % 2) * 120 + ((at * 11) % 31) });
  const nodes = Array.from({ length: 1000 }, (_, at) =>
    Object.assign(at % 5 ? new Sprite(texture) : box('red', 0, 0, 4), place(at)),
  );
  for (const isRenderGroup of [false, true]) {
    show(group(new Container({ children: nodes, isRenderGroup })));
    settle();
    for (const node of nodes) node.x += 1;
    engine.frame();
    expect(shareDrawn(engine.window)).toBeLessThan(0.2);
    expect(await staleness()).toBeNull();
  }
});

describe('thin things damage what they cover', () => {
  const line = { color: 'aqua', width: 1 };
  test.each([
    ['two guides', (graphics, at) => graphics.moveTo(0, at).lineTo(200, at).moveTo(at, 0).lineTo(at, 160).stroke(line)],
    [
      'two hairlines',
      (graphics, at) =>
        graphics
          .moveTo(0, at)
          .lineTo(200, at)
          .stroke({ pixelLine: true })
          .moveTo(at, 0)
          .lineTo(at, 160)
          .stroke({ pixelLine: true }),
    ],
    [
      'a slanted line',
      (graphics, at) =>
        graphics
          .moveTo(0, at - 40)
          .lineTo(200, 160)
          .stroke(line),
    ],
    ['a curve', (graphics, at) => graphics.moveTo(0, 0).bezierCurveTo(200, at, 0, 160, 200, 160).stroke(line)],
    ['an outline', (graphics, at) => graphics.roundRect(at - 40, 5, 180, 150, 4).stroke(line)],
    [
      'a marquee',
      (graphics, at) =>
        graphics
          .rect(5, 5, at + 140, at + 100)
          .fill({ color: 'blue', alpha: 0.3 })
          .stroke(line),
    ],
    [
      'a marquee with no stroke',
      (graphics, at) => graphics.rect(5, 5, at + 140, at + 100.3).fill({ color: 'blue', alpha: 0.3 }),
    ],
  ])('%s', async (_, draw) => {
    const graphics = draw(new Graphics(), 40);
    show(group(createList(7), graphics));
    draw(graphics.clear(), 43);
    engine.frame();
    // Where a clip leaks samples, areas that touch are joined.
    const isJoined = engine.window.painter.isMultisampled && engine.backend.clipLeaks?.();
    if (!isJoined) expect(shareDrawn(engine.window)).toBeLessThan(0.3);
    expect(await staleness()).toBeNull();
  });

  test.each([
    ['colour', (marquee) => marquee.clear().rect(5, 5, 150, 120).fill({ color: 'red', alpha: 0.3 })],
    ['tint', (marquee) => (marquee.tint = 'gray')],
    ['place in the order', (marquee) => marquee.parent.setChildIndex(marquee, 0)],
    ['visibility', (marquee) => (marquee.visible = false)],
  ])("but a new %s repaints a marquee's inside", async (_, edit) => {
    const marquee = new Graphics().rect(5, 5, 150, 120).fill({ color: 'white', alpha: 0.3 });
    show(group(createList(7), marquee));
    const before = await read();
    edit(marquee);
    engine.frame();
    expect(difference(before, await read())).not.toBeNull();
    expect(await staleness()).toBeNull();
  });
});
