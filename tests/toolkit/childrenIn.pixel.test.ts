import { childrenIn, Path } from 'oriel/scene2d';
import { AlphaFilter, Container, Graphics, Rectangle, RenderLayer, Sprite, Texture } from 'pixi.js';
import { expect, test, vi } from 'vitest';
import { box, triangleMesh } from '../support/pixels';
import { sharedStage, worldOf } from './stage';

const { engine, root } = await sharedStage();
const sprite = (x, y, more = {}) => new Sprite({ texture: Texture.WHITE, x, y, width: 8, height: 8, ...more });
const labelsIn = (parent, area, options?) =>
  childrenIn(parent, new Rectangle(...area), options).map(({ label }) => label);

test.each(['shown', 'not shown'])('it finds children in drawing order, in a tree that is %s', (state) => {
  const pair = new Container({ label: 'pair', children: [sprite(0, 20), sprite(40, 20)] });
  const masked = sprite(0, 40, { label: 'masked', width: 50 });
  masked.mask = box('red', 0, 40, 8);
  const children = [sprite(0, 0, { label: 'a', zIndex: 1 }), sprite(4, 0, { label: 'b' }), pair, masked, masked.mask];
  const parent = new Container({ x: 100, sortableChildren: true, children });
  if (state === 'shown') root().world.addChild(parent);
  engine.frame();
  expect(labelsIn(parent, [100, 0, 10, 10])).toEqual(['b', 'a']);
  expect(labelsIn(parent, [110, 10, -10, -10], { contained: true })).toEqual(['a']);
  expect(labelsIn(parent, [144, 24, 0, 0])).toEqual(['pair']);
  expect(labelsIn(parent, [120, 0, 10, 100])).toEqual([]);
  expect(labelsIn(parent, [100, 40, 8, 8], { contained: true })).toEqual(['masked']);
  parent.visible = false;
  expect(labelsIn(parent, [100, 0, 10, 10])).toEqual([]);
  expect(() => childrenIn(parent, { x: 0, y: 0, width: NaN, height: 1 })).toThrow('childrenIn: area.width is NaN');
  expect(() => childrenIn(null, new Rectangle())).toThrow('parent is null');
});

test('it measures only the children near the area', () => {
  const { world } = root();
  for (let at = 0; at < 2000; at++) world.addChild(sprite(at * 10, 0, { label: `${at}` }));
  engine.frame();
  world.children[900].x = 45;
  const measure = vi.spyOn(Container.prototype, 'updateLocalTransform');
  expect(labelsIn(world, [41, 0, 10, 10])).toEqual(['4', '5', '900']);
  expect(measure.mock.calls.length).toBeLessThan(10);
  measure.mockRestore();
});

test('it agrees with a scan after random edits, with or without a frame between', () => {
  engine.checking = false;
  let seed = 7;
  const random = (limit) => Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * limit);
  const parent = root().world.addChild(worldOf()).addChild(new Container());
  const layer = root().world.addChild(new RenderLayer());
  const make = () => new Container({ x: random(300), y: random(300), children: [box('red', 0, 0, 5 + random(20))] });
  const any = () => parent.children[random(parent.children.length)];
  for (let at = 0; at < 300; at++) parent.addChild(make());
  const anyShape = () => any().children[0] ?? anyShape();
  const filter = new AlphaFilter();
  const edits = [
    () => (any().x = random(300)),
    () => (anyShape().y = random(100)),
    () => (any().angle = random(360)),
    () => (any().visible = random(3) > 0),
    () => (any().isRenderGroup = true),
    () => (any().filters = [filter]),
    () => (any().hitArea = new Rectangle(0, 0, 1, 1)),
    () =>
      anyShape()
        .clear()
        .rect(0, 0, 1 + random(90), 4)
        .fill('red'),
    () => layer.attach(any()),
    () => parent.addChildAt(make(), random(100)),
    () => parent.setChildIndex(any(), random(100)),
    () => any().removeFromParent(),
    () => parent.addChild(sprite(random(300), random(300))),
    () => (root().world.angle = random(4) === 0 ? 20 : 0),
    () => [parent, parent.parent, root().world][random(3)].position.set(random(40), random(40)),
    () => (parent.parent.scale = 0.5 + random(2)),
  ];
  let found = 0;
  for (let step = 0; step < 400; step++) {
    edits[random(edits.length)]();
    if (random(3) === 0) engine.frame();
    const area = new Rectangle(random(250) + 0.25, random(250) + 0.25, 90, 90);
    const touching = parent.children.filter((child) => child.visible && child.getBounds().rectangle.intersects(area));
    const inside = touching.filter((child) => area.containsRect(child.getBounds().rectangle));
    const ids = (nodes) => nodes.map(({ uid }) => uid);
    expect(ids(childrenIn(parent, area)), `step ${step}`).toEqual(ids(touching));
    expect(ids(childrenIn(parent, area, { contained: true })), `step ${step}`).toEqual(ids(inside));
    found += inside.length;
  }
  expect(found).toBeGreaterThan(1000);
});

test.each(['shown', 'not shown'])('with precise, it tests outlines and not bounds, in a tree that is %s', (state) => {
  const children = [
    new Graphics({ label: 'ring' }).circle(50, 50, 40).stroke({ width: 4 }),
    new Path({ label: 'wire', d: 'M100 0L200 100', stroke: { color: 'white', width: 1 } }),
    new Graphics({ label: 'frame', y: 200 }).rect(0, 0, 90, 90).fill().circle(45, 45, 30).cut(),
    sprite(250, 200, { label: 'turned', width: 50, height: 50, rotation: Math.PI / 4 }),
    triangleMesh([0, 0, 80, 0, 0, 80], { label: 'mesh', x: 400 }),
  ];
  const parent = new Container({ children });
  if (state === 'shown') root().world.addChild(parent);
  engine.frame();
  const cases = [
    ['ring', [40, 40, 20, 20], [48, 5, 4, 4]],
    ['ring', [10, 10, 8, 8], [0, 0, 95, 95]],
    ['wire', [150, 10, 30, 38], [150, 10, 30, 40]],
    ['frame', [35, 235, 20, 20], [3, 203, 0, 0]],
    ['turned', [216, 202, 8, 8], [245, 230, 2, 2]],
    ['mesh', [450, 50, 20, 20], [410, 10, 5, 5]],
  ];
  for (const [label, beside, on] of cases) {
    expect(labelsIn(parent, beside)).toEqual([label]);
    expect([beside, on].map((area) => labelsIn(parent, area, { precise: true }))).toEqual([[], [label]]);
  }
  parent.destroy({ children: true });
});
