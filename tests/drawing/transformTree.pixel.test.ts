import { inputOf } from 'oriel/scene2d';
import { AlphaFilter, Container, Graphics, Matrix, NineSliceSprite, Point, Sprite, Text, TilingSprite } from 'pixi.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { VertexStore } from '../../packages/scene2d/src/primitives/vertices';
import { beyondRounding, box, difference, patternTexture } from '../support/pixels';
import { createStage, group } from './stage';

const { engine, show, read, drawWithPixi, settle } = await createStage({ width: 200, height: 160, antialias: false });
const texture = patternTexture();

const createTiles = (count, options = {}) =>
  new Container({
    children: Array.from(
      { length: count },
      (_, at) => new Sprite({ texture, x: (at % 6) * 9, y: Math.floor(at / 6) * 9 }),
    ),
    ...options,
  });

const EDITS = {
  moved: (node) => (node.x += 3.3),
  turned: (node) => (node.rotation += 0.11),
  scaled: (node) => (node.scale.x *= 1.13),
  faded: (node) => (node.alpha *= 0.7),
  tinted: (node) => (node.tint = node.tint === 0xffffff ? 0xff8040 : 0x4080ff),
};

function spyOn(subject, name) {
  const spy = vi.spyOn(subject, name);
  onTestFinished(() => spy.mockRestore());
  return spy;
}

test.each(Object.keys(EDITS))('40 containers that are %s at once have none of their nodes visited', (name) => {
  const world = group(...Array.from({ length: 40 }, (_, at) => createTiles(30, { x: 20 + at * 2, y: at })));
  show(world);
  const [updates, packings] = [
    spyOn(Container.prototype, 'updateLocalTransform'),
    spyOn(VertexStore.prototype, 'place'),
  ];
  world.children.forEach(EDITS[name]);
  engine.frame();
  expect(updates.mock.contexts.filter((node) => node instanceof Sprite)).toEqual([]);
  expect([packings.mock.calls.length, engine.window.lastDraw.frame]).toEqual([0, engine.frameNumber]);
});

function createNested() {
  const inner = createTiles(12, { x: 40.3, y: 30, alpha: 0.9 });
  inner.addChild(
    new Graphics({ x: 20, y: 30 }).star(0, 0, 5, 9).fill('gold'),
    new NineSliceSprite({
      texture,
      width: 30,
      height: 30,
      x: 40,
      leftWidth: 2,
      rightWidth: 2,
      topHeight: 2,
      bottomHeight: 2,
    }),
    new TilingSprite({ texture, width: 20, height: 12, y: 45 }),
    Object.assign(box('teal', 30, 45, 12), { filters: [new AlphaFilter({ alpha: 0.5 })] }),
    createTiles(3, { isRenderGroup: true, y: 62 }),
  );
  const outer = createTiles(12, { x: 30, y: 10.2 });
  outer.addChild(inner);
  return { world: group(outer), outer, inner };
}

test.each(Object.keys(EDITS))(
  'nested containers that are %s look as Pixi draws them, and as fresh ones do',
  async (name) => {
    const [edited, fresh, plain] = [createNested(), createNested(), createNested()];
    show(edited.world);
    for (const part of ['outer', 'inner', 'outer']) {
      for (const each of [edited, fresh, plain]) EDITS[name](each[part]);
      engine.frame();
    }
    settle();
    const picture = await read();
    expect(beyondRounding(picture, await drawWithPixi(plain.world, new Matrix(), { antialias: false }))).toBeNull();
    show(fresh.world);
    expect(difference(picture, await read())).toBeNull();
  },
);

test("after each edit, all of Pixi's public transforms and colours read as they do in plain Pixi", async () => {
  const [shown, plain] = [createNested(), createNested()];
  const readAll = ({ inner }) =>
    [inner, ...inner.children].map((node) => ({
      transforms: [
        node.groupTransform,
        node.relativeGroupTransform,
        node.worldTransform,
        node.getGlobalTransform(),
      ].map(String),
      colors: [node.groupColor, node.groupAlpha, node.groupColorAlpha],
      place: [node.toGlobal(new Point(1, 2)), node.getBounds().rectangle],
    }));
  show(shown.world);
  for (const edit of Object.values(EDITS)) {
    for (const { outer, inner } of [shown, plain]) [outer, inner].forEach(edit);
    engine.frame();
    await drawWithPixi(plain.world);
    expect(readAll(shown)).toEqual(readAll(plain));
  }
});

test('they still read right once the tree is no longer shown', () => {
  const { world, outer } = createNested();
  show(world);
  outer.x = 70;
  engine.frame();
  show(group());
  expect(outer.children[1].groupTransform.tx).toBe(79);
});

test('a node in a container that has turned is hit where it is drawn', () => {
  const tiles = createTiles(30, { x: 100, y: 20 });
  const pressed = [];
  tiles.children.forEach((tile, at) =>
    Object.assign(tile, { eventMode: 'static' }).on('pointerdown', () => pressed.push(at)),
  );
  const viewport = show(group(tiles));
  tiles.angle = 90;
  engine.frame();
  for (const type of ['pointerdown', 'pointerup']) inputOf(engine).push(viewport, { type, x: 87, y: 42 });
  expect(pressed).toEqual([8]);
});

test('a container is drawn as a fresh one while it grows large enough for a space of its own, and shrinks again', async () => {
  const create = (count) => {
    const tiles = createTiles(count, { x: 30.3, y: 9.9, angle: 5, alpha: 0.8 });
    tiles.addChildAt(new Text({ text: 'Ag', style: { fontSize: 14, fill: 'white' }, y: 40 }), 0);
    return group(tiles);
  };
  const world = create(9);
  const { children } = world.children[0];
  const spare = createTiles(14).removeChildren().toReversed();
  const pictures = new Map();
  show(world);
  for (const count of [10, 11, 12, 13, 12, 11, 10, 9]) {
    if (count >= children.length) world.children[0].addChild(spare[count - 1]);
    else children.at(-1).removeFromParent();
    engine.frame();
    pictures.set([count], await read());
  }
  for (const [[count], picture] of pictures) {
    show(create(count));
    expect(difference(picture, await read()), `${count} tiles`).toBeNull();
  }
});
