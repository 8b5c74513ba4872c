import { CanvasLayer, childrenIn, getEffects, setEffects, Viewport, ViewportContainer } from 'oriel/scene2d';
import {
  AlphaFilter,
  BlurFilter,
  ColorMatrixFilter,
  Container,
  Graphics,
  Matrix,
  Rectangle,
  RenderLayer,
  Sprite,
  Text,
  Texture,
} from 'pixi.js';
import { describe, expect, test, vi } from 'vitest';
import { LayerTextures } from '../../packages/scene2d/src/render/LayerTextures';
import { furthest, zoomed } from '../drawing/browserPictures';
import { createStage, group } from '../drawing/stage';
import { loseContext } from '../support/loseContext';
import { box, difference, pixelAt, triangleMesh } from '../support/pixels';
import { frosted, plate, SCENES, withEffects } from './scenes';

const [WIDTH, HEIGHT] = [800, 600];
const { engine, show, read, settle, staleness, drawWithPixi } = await createStage({
  width: WIDTH,
  height: HEIGHT,
  clearColor: 'white',
});
const shadow = { y: 4, blur: 12, color: '#00000040' };
const shareRepainted = () => engine.stats.pixelsRepainted / (WIDTH * HEIGHT);

async function differenceFrom(world, transform?) {
  const before = await read();
  show(world, transform);
  return difference(before, await read());
}

test('400 cards with shadows take one draw call, and let the engine sleep', () => {
  const card = (at) => {
    const face =
      at % 2 ? plate(0, 0, 30, 20, 4, 'white') : new Graphics().circle(15, 10, 12).fill('white').stroke('navy');
    const label = new Text({ text: 'a', x: 12, y: 6, style: { fontSize: 7 } });
    return withEffects(new Container({ x: (at % 20) * 40, y: Math.floor(at / 20) * 30, children: [face, label] }), {
      shadow,
    });
  };
  show(group(...Array.from({ length: 400 }, (_, at) => card(at))));
  engine.window.invalidate();
  engine.frame();
  expect(engine.stats.drawCalls).toBeLessThanOrEqual(2);
  expect(engine.awakeBecause).toEqual([]);
});

test.each([
  ['a card', (card) => card],
  ['a card that is a render group', (card) => Object.assign(card, { isRenderGroup: true })],
  ['a card in a render group', (card) => new Container({ isRenderGroup: true, children: [card] })],
  ['a card that is cached as a texture', (card) => (card.cacheAsTexture(true), card)],
  [
    'a card on a render layer',
    (card, layer = new RenderLayer()) => (layer.attach(card), new Container({ children: [card, layer] })),
  ],
])('a patch that touches only the shadow of %s draws that shadow, and any ink that overhangs', async (_, place) => {
  const overhanging = new Text({ text: `a${'\u0301'.repeat(8)}`, x: 20, y: 2, style: { fontSize: 20 } });
  const card = withEffects(group(plate(0, 0, 80, 50, 6, 'gold'), overhanging), { shadow: { blur: 30 } });
  const dot = plate(0, 0, 6, 6, 0, 'navy');
  card.position.set(100, 100);
  show(group(dot, place(card)));
  for (const [x, y] of [
    [186, 120],
    [124, 92],
    [90, 150],
    [178, 120],
    [300, 300],
  ]) {
    dot.position.set(x, y);
    engine.frame();
    expect(engine.window.lastDraw.whole).toBe(false);
    settle();
    expect(await staleness()).toBeNull();
  }
});

test('300 scattered moves are repainted one by one among 12,000 graphics, and not among 1,200', async () => {
  for (const [layers, areas] of [
    [10, 300],
    [1, 1],
  ]) {
    const tile = (at) => plate((at % 40) * 20, Math.floor((at % 1200) / 40) * 20, 8, 8, 2, 0x204080 + at);
    const tiles = Array.from({ length: 1200 * layers }, (_, at) => tile(at));
    show(group(...tiles));
    for (let at = 0; at < 1200; at += 2) if (Math.floor(at / 40) % 2 === 0) tiles[at].x += 2;
    engine.frame();
    expect(engine.window.lastDraw.areas).toHaveLength(areas);
    settle();
    expect(await staleness()).toBeNull();
  }
});

const dots = (moved = 0) =>
  group(
    ...Array.from({ length: 600 }, (_, at) => {
      const place = { x: (at % 30) * 40 + (at === 93 || at === 29 ? moved : 0), y: Math.floor(at / 30) * 30 };
      return new Sprite({ texture: Texture.WHITE, tint: 0x204080 + at, width: 20, height: 14, ...place });
    }),
  );
const grey = () => {
  const filter = new ColorMatrixFilter();
  filter.desaturate();
  return filter;
};
const WRAPPERS = {
  opacity: (node) => withEffects(node, { opacity: 0.5 }),
  blur: (node) => withEffects(node, { blur: 5 }),
  shadow: (node) => withEffects(node, { shadow }),
  AlphaFilter: (node) => Object.assign(node, { filters: [new AlphaFilter({ alpha: 0.5 })] }),
  BlurFilter: (node) => Object.assign(node, { filters: [new BlurFilter({ strength: 3, quality: 2 })] }),
  ColorMatrixFilter: (node) => Object.assign(node, { filters: [grey()] }),
};

describe.each(Object.keys(WRAPPERS))('under %s', (name) => {
  const wrap = WRAPPERS[name];

  test('an edit costs the edit and its reach, and one out of view nothing', async () => {
    const layer = wrap(dots());
    show(group(layer));
    const whole = engine.stats.drawCalls;
    layer.children[93].x += 5;
    engine.frame();
    expect(shareRepainted()).toBeLessThan(0.03);
    expect(engine.stats.drawCalls).toBeLessThan(whole / 2);
    const { version } = engine.window;
    layer.children[29].x += 5;
    engine.frame();
    expect(engine.window.version).toBe(version);
    expect(await differenceFrom(group(wrap(dots(5))))).toBeNull();
  });

  test('an edit over it draws none of it again', async () => {
    const cursor = box('red', 100, 100);
    show(group(wrap(dots()), cursor));
    cursor.x += 4;
    engine.frame();
    expect(engine.stats.drawCalls).toBeLessThanOrEqual(3);
    expect(await staleness()).toBeNull();
  });
});

test.each(['AlphaFilter', 'ColorMatrixFilter', 'BlurFilter'])("in tiles, %s gives Pixi's picture", async (name) => {
  engine.resize(400, 300, 1.5);
  const build = () => group(box('white', 0, 0, 400), Object.assign(WRAPPERS[name](dots()), { x: -33, y: -21 }));
  show(build());
  const inner = (picture) => ({
    data: picture.data.filter(
      (_, at) => Math.abs(((at >> 2) % 600) - 300) < 280 && Math.abs((at >> 2) / 600 - 225) < 205,
    ),
  });
  // At the edges of the view, Pixi's blur takes in less.
  expect(furthest(inner(await read()), inner(await drawWithPixi(build())))).toBeLessThanOrEqual(2);
});

test('a fade draws only the tiles that it has', async () => {
  const layer = withEffects(dots(), { opacity: 0.9, blur: 2 });
  show(group(layer));
  setEffects(layer, { ...getEffects(layer), opacity: 0.4 });
  engine.frame();
  expect(engine.stats.drawCalls).toBeLessThanOrEqual(5);
  expect(await differenceFrom(group(withEffects(dots(), { opacity: 0.4, blur: 2 })))).toBeNull();
});

test('a pan ends with the bytes of a fresh drawing', async () => {
  const viewport = show(group(WRAPPERS.shadow(dots())));
  for (let frame = 1; frame <= 4; frame++) {
    viewport.canvasTransform.translate(-7, -3);
    engine.frame();
  }
  settle();
  expect(await differenceFrom(group(WRAPPERS.shadow(dots())), zoomed(1, -28, -12))).toBeNull();
});

test.each(["a group's shadow", "a path's shadow with a spread", 'a wide blur, faded'])(
  'at 3,200%%, %s takes little memory',
  (name) => {
    engine.memoryBudget = 0;
    show(group());
    engine.frame();
    const before = engine.stats.textureBytes;
    engine.memoryBudget = 2 ** 30;
    show(group(SCENES[name].build()), zoomed(32, -32 * 80, -32 * 85));
    expect(engine.stats.textureBytes - before).toBeLessThan(WIDTH * HEIGHT * 4 * 5);
  },
);

test.each([
  ['by themselves', []],
  ['inside a filter', [new AlphaFilter()]],
])(
  "layers in layers %s draw a few times the view's pixels at each level, not a multiple of the level above",
  (_, filters) => {
    engine.resize(250, 250, 1);
    const pair = () => [box('red', -900, -900, 2000), box('blue', 1100, 0, 50)];
    const nest = (depth) => withEffects(group(...pair(), ...(depth ? [nest(depth - 1)] : [])), { opacity: 0.9 });
    const textures = engine.parts.get(LayerTextures);
    using take = vi.spyOn(textures, 'take');
    show(group(new Container({ children: [nest(3)], filters })));
    const pixels = take.mock.calls.reduce((sum, [width, height]) => sum + width * height, 0);
    // Each of the four levels has its ink and its tile.
    expect(pixels / (4 * 2 * 250 ** 2)).toBeLessThan(5);
  },
);

test('shadows in shadows take no more tiles where a very uneven scale undoes another', async () => {
  const texturesFor = (stretch) => {
    const inner = withEffects(new Graphics().star(20, 20, 5, 8).fill('red'), { shadow });
    const outer = withEffects(group(inner, box('blue', 40, 20, 8)), { shadow });
    outer.scale.set(stretch, 1);
    using take = vi.spyOn(engine.parts.get(LayerTextures), 'take');
    show(group(outer), new Matrix().scale(1 / stretch, 1));
    return take.mock.calls.length;
  };
  const even = texturesFor(1);
  const expected = await read();
  expect(texturesFor(32)).toBe(even);
  expect(difference(await read(), expected)).toBeNull();
});

test('frosted glass follows what changes behind it, in another canvas too, and sleeps', async () => {
  const build = (x) => {
    const mover = box('black', x, 50);
    const pane = withEffects(plate(30, 30, 100, 60, 12, '#ffffff40'), { backdropBlur: 5, shadow });
    const viewport = show(group(mover));
    viewport.addLayer(new CanvasLayer({ world: group(pane) }));
    engine.frame();
    return mover;
  };
  build(60).x = 70;
  engine.frame();
  expect(shareRepainted()).toBeLessThan(0.1);
  expect(engine.awakeBecause).toEqual([]);
  const patched = await read();
  expect(pixelAt(patched, 68, 58)[0]).toBeLessThan(230);
  build(70);
  expect(difference(patched, await read())).toBeNull();
});

test('frosted glass inside a layer has no seam between tiles', async () => {
  show(frosted(), zoomed(4));
  const expected = await read();
  show(group(withEffects(group(box('white', -10, -10, 300), frosted()), { opacity: 0.999 })), zoomed(4));
  expect(furthest(await read(), expected)).toBeLessThanOrEqual(4);
});

test('turning frosted glass inside a layer repaints all of the layer, whose tiles get other margins', async () => {
  const pane = withEffects(plate(0, 0, 10, 10, 2, '#ffffff40'), { backdropBlur: 4 });
  const layer = withEffects(group(plate(0, 0, 700, 500, 40, 'teal'), pane), { opacity: 0.9 });
  pane.position.set(300, 200);
  show(group(layer));
  pane.rotation = 0.8;
  engine.frame();
  expect(shareRepainted()).toBeGreaterThan(0.5);
  expect(await staleness()).toBeNull();
  pane.x += 5;
  engine.frame();
  expect(shareRepainted()).toBeLessThan(0.1);
});

test('a container inside a layer is never stale', async () => {
  const inner = box('red', 5, 5);
  const panel = new ViewportContainer({
    engine,
    viewport: new Viewport({ world: group(inner) }),
    width: 60,
    height: 60,
    x: 50,
    y: 50,
  });
  show(group(withEffects(group(panel), { shadow: { x: 70, color: 'blue' } })));
  inner.x = 35;
  engine.frame();
  const picture = await read();
  expect([pixelAt(picture, 130, 60), pixelAt(picture, 160, 60)]).toEqual([
    [255, 255, 255, 255],
    [0, 0, 255, 255],
  ]);
});

test('layers come back after a lost context', async () => {
  show(group(SCENES['effects inside effects'].build(), frosted()));
  const before = await read();
  await loseContext(engine);
  engine.frame();
  expect(difference(await read(), before)).toBeNull();
});

test('effects change neither bounds nor what an area finds', () => {
  const card = withEffects(new Sprite({ texture: Texture.WHITE, x: 50, y: 50, width: 20, height: 20 }), {
    shadow: { spread: 30 },
    blur: 4,
  });
  const world = group(card);
  show(world);
  expect(card.getBounds().rectangle).toEqual(new Rectangle(50, 50, 20, 20));
  expect(childrenIn(world, new Rectangle(72, 72, 10, 10))).toEqual([]);
  expect(childrenIn(world, new Rectangle(45, 45, 30, 30), { contained: true })).toEqual([card]);
});

describe("Pixi's filters", () => {
  test.each([
    ['in view', 20],
    ['out of view, where the new ones reach in', -42],
  ])('can be replaced by others on a node that is %s', async (_, x) => {
    const node = Object.assign(box('red', x, 20, 40), { filters: [new AlphaFilter({ alpha: 0.5 })] });
    show(group(node));
    const before = await read();
    node.filters = [new BlurFilter({ strength: 10 })];
    engine.frame();
    expect(difference(await read(), before)).not.toBeNull();
    expect(await staleness()).toBeNull();
  });

  test.each([
    ['AlphaFilter', () => new AlphaFilter({ alpha: 0.5 }), (filter) => (filter.alpha = 0.2)],
    ['BlurFilter', () => new BlurFilter({ strength: 2 }), (filter) => (filter.strength = 6)],
  ])('%s lets the engine sleep, and an edit of it wakes it', async (_, create, edit) => {
    const filter = create();
    show(group(Object.assign(box('red', 50, 50), { filters: [filter] })));
    expect(engine.awakeBecause).toEqual([]);
    edit(filter);
    expect(engine.awakeBecause).not.toEqual([]);
    engine.frame();
    expect(engine.awakeBecause).toEqual([]);
    const edited = create();
    edit(edited);
    expect(await differenceFrom(group(Object.assign(box('red', 50, 50), { filters: [edited] })))).toBeNull();
  });

  test('what has to be polled is named', () => {
    show(group(Object.assign(box('red'), { label: 'card', filters: [new AlphaFilter(), grey()] })));
    expect(engine.awakeBecause).toEqual([expect.stringMatching(/^the _?ColorMatrixFilter of "card"/)]);
    show(group(triangleMesh([0, 0, 9, 0, 0, 9], { label: 'sail' })));
    expect(engine.awakeBecause).toContainEqual(expect.stringMatching(/^the mesh "sail"/));
  });
});
