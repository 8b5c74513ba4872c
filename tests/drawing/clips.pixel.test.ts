import { AlphaFilter, Container, Graphics, Matrix, Sprite, Text, Texture } from 'pixi.js';
import { expect, test } from 'vitest';
import { box, difference, differenceBeyond, pixelAt, triangleMesh } from '../support/pixels';
import { averageDown, createStage, group } from './stage';

const SIDE = 128;
const { engine, show, read, drawWithPixi, staleness } = await createStage({ width: SIDE, height: SIDE });

/** As for a smooth shape: how far a pixel at an edge may be from the share of it that is covered. */
const EDGE_TOLERANCE = 48;
const SAMPLES = 8;

function clipped(content, [x, y, width, height, radius], options = {}) {
  const mask = new Graphics(options).roundRect(x, y, width, height, radius).fill('white');
  return new Container({ children: [content, mask], mask });
}
const white = () => new Sprite({ texture: Texture.WHITE, x: -500, y: -500, width: 1000, height: 1000 });

/** The browser's drawing of white through some clips. Each is a rounded rectangle with the options of its node. */
function drawWithCanvas(clips, camera, ratio) {
  // The browser's clip has hard edges, so it is drawn larger.
  const scale = ratio * SAMPLES;
  const side = SIDE * scale;
  const context = new OffscreenCanvas(side, side).getContext('2d', { willReadFrequently: true });
  context.fillRect(0, 0, side, side);
  for (const [shape, options] of clips) {
    const node = new Container(options);
    node.updateLocalTransform();
    const { a, b, c, d, tx, ty } = node.localTransform.clone().prepend(camera).scale(scale, scale);
    context.setTransform(a, b, c, d, tx, ty);
    context.beginPath();
    context.roundRect(...shape);
    context.clip();
  }
  context.resetTransform();
  context.fillStyle = 'white';
  context.fillRect(0, 0, side, side);
  return averageDown(context.getImageData(0, 0, side, side), SAMPLES);
}

const CARD = [10.3, 20, 100, 70, 18];
const CLIPS = {
  rounded: [[CARD]],
  turned: [[CARD, { angle: 20, x: 25 }]],
  'a turned rectangle': [[[10, 10, 80, 60, 0], { angle: 12, x: 20 }]],
  stretched: [[CARD, { scale: { x: 1.1, y: 0.4 } }]],
  skewed: [[CARD, { skew: { x: 0.3, y: 0 }, x: -10 }]],
  nested: [[CARD], [[30, 5, 60, 110, 25], { angle: 8 }], [[0, 0, 84, 84, 42], { x: 20, y: 14 }]],
};

test.each(Object.keys(CLIPS).flatMap((name) => [1, 1.5].map((ratio) => [name, ratio])))(
  "%s: at a pixel ratio of %d it has the browser's edges, in one draw call",
  async (name, ratio) => {
    engine.resize(SIDE, SIDE, ratio);
    show(group(CLIPS[name].reduce((content, [shape, options]) => clipped(content, shape, options), white())));
    const expected = drawWithCanvas(CLIPS[name], new Matrix(), ratio);
    expect(engine.stats.drawCalls).toBe(1);
    expect(differenceBeyond(EDGE_TOLERANCE, await read(), (x, y) => pixelAt(expected, x, y))).toBeNull();
  },
);

test.each([0.1, 16, 1000])('a corner is round at a zoom of %d', async (zoom) => {
  const onArc = 18 * (1 - Math.SQRT1_2);
  const camera = new Matrix()
    .translate(-CARD[0] - onArc, -CARD[1] - onArc)
    .scale(zoom, zoom)
    .translate(60, 60);
  show(group(clipped(white(), CARD)), camera);
  const [picture, expected] = [await read(), drawWithCanvas([[CARD]], camera, 1)];
  // The browser's arc is itself a little off at such a size, so there the circle is the judge.
  const centre = camera.apply({ x: CARD[0] + 18, y: CARD[1] + 18 });
  const byCircle = (x, y) => [
    Math.min(Math.max(18 * zoom - Math.hypot(x + 0.5 - centre.x, y + 0.5 - centre.y) + 0.5, 0), 1) * 255,
  ];
  expect(
    differenceBeyond(EDGE_TOLERANCE, picture, zoom > 100 ? byCircle : (x, y) => pixelAt(expected, x, y)),
  ).toBeNull();
});

function createCards(count) {
  const card = (at) => {
    const content = group(box(at * 9973, -4, -4, 40), new Text({ text: `${at % 10}`, style: { fontSize: 20 } }));
    return Object.assign(clipped(content, [0, 0, 28, 20, 6]), { x: (at % 40) * 30, y: Math.floor(at / 40) * 30 });
  };
  return group(...Array.from({ length: count }, (_, at) => card(at)));
}

test('1,500 clipped cards take one draw call and no multisampling, and let the engine sleep', () => {
  show(createCards(1500), new Matrix().scale(0.1, 0.1));
  engine.window.invalidate();
  engine.frame();
  expect([engine.stats.drawCalls, engine.window.painter.isMultisampled, engine.awakeBecause]).toEqual([1, false, []]);
});

const MASK_EDITS = {
  moved: ({ mask }) => (mask.x += 5.5),
  'drawn anew': ({ mask }) => mask.clear().roundRect(2, 2, 12, 12, 2).fill('white'),
  'made a star': ({ mask }) => mask.clear().star(12, 10, 5, 9).fill('white'),
  hidden: ({ mask }) => (mask.visible = false),
  'given a child': ({ mask }) => Object.assign(mask, { allowChildren: true }).addChild(box('white', 20, 20, 8)),
  'taken out of the tree': ({ mask }) => mask.removeFromParent(),
  'taken off': (card) => (card.mask = null),
  inverted: (card) => card.setMask({ mask: card.mask, inverse: true }),
  'put around a filter': ({ children: [content] }) => (content.filters = [new AlphaFilter({ alpha: 0.5 })]),
};

test.each(Object.keys(MASK_EDITS))('a mask that is %s wakes the engine, and is repainted', async (name) => {
  const cards = createCards(3);
  show(cards);
  const before = await read();
  expect(engine.awakeBecause).toEqual([]);
  MASK_EDITS[name](cards.children[1]);
  expect(engine.awakeBecause).not.toEqual([]);
  engine.frame();
  expect(difference(await read(), before)).not.toBeNull();
  expect(await staleness()).toBeNull();
});

test("a mask elsewhere in the tree is heard when its parent moves, or the masked node's does", async () => {
  const create = () => {
    const mask = box('white', 10, 10, 40);
    return group(group(Object.assign(group(box('red', 0, 0, 45)), { mask })), group(mask));
  };
  const [world, twin] = [create(), create()];
  show(world);
  for (const at of [0, 1]) {
    expect(engine.awakeBecause).toEqual([]);
    for (const each of [world, twin]) each.children[at].x += 7 + at * 5;
    engine.frame();
    expect(difference(await read(), await drawWithPixi(twin))).toBeNull();
  }
});

test('upright masks that share an edge leave no seam', async () => {
  const strips = [0, 1, 2, 3].map((at) => clipped(white(), [at * 33.3, 0, 33.3, SIDE, 0]));
  show(group(...strips));
  expect(differenceBeyond(0, await read(), () => [255, 255, 255, 255])).toBeNull();
});

test('a window that has had a stencil can be resized while it is multisampled', async () => {
  const masked = Object.assign(box('red', 0, 0, 20), { filters: [new AlphaFilter()] });
  masked.mask = box('white', 0, 0, 10);
  const { world } = show(group(masked, masked.mask));
  world.addChild(triangleMesh([30, 0, 40, 3, 33, 9]));
  engine.frame();
  engine.resize(50, 40, 1);
  engine.frame();
  expect(engine.window.painter.isMultisampled).toBe(true);
  expect([...(await read()).data.subarray(0, 4)]).toEqual([255, 0, 0, 255]);
});
