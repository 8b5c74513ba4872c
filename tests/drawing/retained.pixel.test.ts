import {
  AlphaFilter,
  Container,
  Graphics,
  Matrix,
  NineSliceSprite,
  Rectangle,
  Sprite,
  Text,
  Texture,
  TilingSprite,
} from 'pixi.js';
import { expect, test } from 'vitest';
import { difference, jaggedStar, patternTexture } from '../support/pixels';
import { brightnessOf, createStage, group } from './stage';

const { engine, show, read, drawWithPixi, settle, staleness } = await createStage({ width: 200, height: 160 });

/** On WebGPU a drawing's uniforms are uploaded too. */
const UNIFORM_BYTES = 1200;
const texture = patternTexture();

function createCard(at) {
  const children = [
    new Graphics()
      .roundRect(0, 0, 80, 50, 8)
      .fill(at * 99991)
      .stroke('white'),
    new Text({ text: `card ${at}`, style: { fontSize: 14 }, x: 5, y: 5 }),
    new Sprite({ texture, x: 50, y: 20, scale: 3 }),
  ];
  return new Container({ x: (at % 15) * 90, y: Math.floor(at / 15) * 60, children });
}

const createBoard = () => group(...Array.from({ length: 150 }, (_, at) => createCard(at)));
const overview = () => new Matrix().scale(0.13, 0.13);

test('shapes, text and sprites are one draw call, and a change of camera uploads none of them', () => {
  const { canvasTransform } = show(createBoard(), overview());
  canvasTransform.scale(1.02, 1.02).translate(0.5, 3);
  engine.frame();
  expect(engine.window.lastDraw.whole).toBe(true);
  expect(engine.stats.drawCalls).toBe(1);
  expect(engine.stats.bytesUploaded).toBeLessThan(UNIFORM_BYTES);
});

test('nor does it upload what Pixi has made triangles of', () => {
  const stars = Array.from({ length: 80 }, (_, x) => jaggedStar(x, 50, 9));
  const { canvasTransform } = show(group(...stars, new NineSliceSprite({ texture, width: 40, height: 40 })));
  canvasTransform.scale(1.1, 1.1);
  engine.frame();
  expect(engine.stats.bytesUploaded).toBeLessThan(UNIFORM_BYTES);
});

test('nodes that go on changing upload only their own vertices, even in a frame that draws everything', async () => {
  const world = createBoard();
  const { canvasTransform } = show(world, overview());
  for (let frame = 0; frame < 2; frame++) {
    for (const at of [3, 100]) world.children[at].x += 10;
    canvasTransform.scale(1.01, 1.01);
    engine.frame();
  }
  expect(engine.stats.bytesUploaded).toBeLessThan(UNIFORM_BYTES + 2 * 3 * 4 * 68);
  const twin = createBoard();
  for (const at of [3, 100]) twin.children[at].x += 20;
  const edited = await read();
  show(twin, canvasTransform);
  expect(difference(edited, await read())).toBeNull();
});

test('a crowd of sprites that all move shows whatever else changes about them', async () => {
  const corner = new Texture({ source: texture.source, frame: new Rectangle(0, 0, 4, 4) });
  const edits = [{ texture: patternTexture(1) }, { texture: corner }, { tint: 'red' }, { alpha: 0.5 }, { anchor: 0.5 }];
  edits.push({ roundPixels: true }, { blendMode: 'add' }, { visible: false }, { rotation: 0.4, roundPixels: true });
  const step = ({ children }, frame) =>
    children.forEach((sprite, at) => Object.assign(sprite, edits[(at + frame) % 30], { x: sprite.x + 1.25 }));
  const createCrowd = (frames) => {
    const crowd = group(
      ...Array.from({ length: 600 }, (_, at) => new Sprite({ texture, x: (at % 30) * 6, y: at / 4 })),
    );
    for (let frame = 0; frame < frames; frame++) step(crowd, frame);
    return crowd;
  };
  const { world } = show(createCrowd(0));
  for (let frame = 0; frame < 3; frame++) {
    step(world, frame);
    engine.frame();
    expect(difference(await read(), await drawWithPixi(createCrowd(frame + 1)))).toBeNull();
  }
});

test.each([
  ['alone', (sprite) => sprite],
  ['with a filter', (sprite) => Object.assign(sprite, { filters: [new AlphaFilter()] })],
  ['inside a filter', (sprite) => Object.assign(group(sprite), { filters: [new AlphaFilter()] })],
])('a sprite that a frame of negative size flips is patched as Pixi draws it, %s', async (_, wrap) => {
  const flipped = new Texture({ source: texture.source, frame: new Rectangle(8, 8, -8, -8) });
  const createSprite = (x) => new Sprite({ texture: flipped, x, y: 50, scale: 3 });
  const sprite = createSprite(50);
  show(group(wrap(sprite)));
  sprite.x = 90;
  engine.frame();
  expect(brightnessOf(await read())).toBeGreaterThan(0);
  expect(difference(await read(), await drawWithPixi(group(wrap(createSprite(90)))))).toBeNull();
});

test('so is a tiling sprite of negative size', async () => {
  const createTiles = (x) => new TilingSprite({ texture, x, y: 50, width: -30, height: -20 });
  const { world } = show(group(createTiles(50)));
  world.children[0].x = 90;
  engine.frame();
  expect(brightnessOf(await read())).toBeGreaterThan(0);
  expect(difference(await read(), await drawWithPixi(group(createTiles(90))))).toBeNull();
});

test('more textures than a draw call takes are drawn as Pixi draws them', async () => {
  const textures = Array.from({ length: 40 }, (_, seed) => patternTexture(seed));
  const build = () =>
    group(
      ...Array.from(
        { length: 99 },
        (_, at) => new Sprite({ texture: textures[(at * 7) % 40], x: at * 2, y: (at * 5) % 99 }),
      ),
    );
  show(build());
  expect(difference(await read(), await drawWithPixi(build()))).toBeNull();
});

test('the vertices of nodes that have gone do not pile up', async () => {
  const world = group();
  show(world);
  const bytes = [];
  for (let frame = 0; frame < 40; frame++) {
    world.removeChildren();
    for (let at = 0; at < 2000; at++) world.addChild(new Sprite({ texture, x: at % 9, y: frame }));
    engine.frame();
    bytes.push(engine.stats.cacheBytes);
  }
  expect(bytes[39]).toBe(bytes[19]);
  expect(await staleness()).toBeNull();
});

test.each([
  [1e6, 32],
  [2e7, 8],
  [-1e9, 8],
])('at %d and zoom %d, a scene is drawn and patched as it is at the origin', async (far, zoom) => {
  const pictures = [];
  for (const at of [0, far]) {
    const big = new Graphics();
    for (let index = 0; index < 60; index++) big.star(index % 6, 3 + index / 20, 5, 0.5).fill('teal');
    const nodes = [
      new Graphics().circle(1, 1, 0.75).fill('red').stroke({ color: 'white', width: 0.125 }),
      new Graphics().poly([2, 0, 4, 1, 2, 2]).fill('gold'),
      big,
      new Sprite({ texture, x: 4, scale: 0.25 }),
      new TilingSprite({ texture, y: 2, width: 3, height: 1 }),
      new Text({ text: 'A', style: { fontSize: 4, fill: 'white' } }),
    ];
    for (const node of nodes) node.position.set(node.x + at, node.y + at);
    show(group(...nodes), new Matrix().translate(-at, -at).scale(zoom, zoom));
    settle();
    nodes[0].x += 0.25;
    engine.frame();
    expect(engine.window.lastDraw.whole).toBe(false);
    pictures.push(await read());
    expect(await staleness()).toBeNull();
  }
  const apart = pictures[0].data.filter((value, at) => Math.abs(value - pictures[1].data[at]) > 2);
  expect(apart.length).toBeLessThan(30);
});
