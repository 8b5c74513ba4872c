import 'pixi.js/advanced-blend-modes';
import { AlphaFilter, Container, Graphics, Matrix, NineSliceSprite, Sprite, Texture } from 'pixi.js';
import { describe, expect, test } from 'vitest';
import { box, difference, jaggedStar, patternTexture, pixelAt, triangleMesh } from '../support/pixels';
import { averageDown, brightnessOf, createStage, group } from './stage';

const { engine, show, read, drawWithPixi, staleness } = await createStage({ clearColor: '#204060' });

const SAMPLES = 8;
/** How far a pixel at an edge may be from the share of it that the shapes cover. Elsewhere it is 1, for rounding. */
const EDGE_TOLERANCE = 48;

/** The first pixel that is out of tolerance, against plain Pixi's triangles with 64 samples for each pixel. */
async function faultAgainst(twin, camera) {
  const { data, isEdge } = averageDown(
    await drawWithPixi(twin, camera, { samples: SAMPLES, antialias: false }),
    SAMPLES,
  );
  const actual = await read();
  const at = data.findIndex(
    (value, index) => Math.abs(value - actual.data[index]) > (isEdge[index >> 2] ? EDGE_TOLERANCE : 1),
  );
  return at < 0 ? null : `${actual.data[at]}, not ${data[at]}, at ${(at >> 2) % 64}, ${at >> 8}`;
}

const draw = (options = {}) => new Graphics({ x: 32.3, y: 31.6, ...options });
const stroke = (style = {}) => ({ color: 'white', width: 5, ...style });
const card = (options) =>
  draw(options)
    .roundRect(-20, -14, 40, 28, 8)
    .fill('crimson')
    .stroke(stroke({ alpha: 0.6 }));
const disc = () => draw().circle(-9, -4, 16).fill('seagreen');

const SCENES = {
  'a rounded rectangle': () => card(),
  'a circle': () => draw().circle(0, 0, 20).fill('orange').stroke(stroke()),
  'an ellipse': () =>
    draw()
      .ellipse(0, 0, 26, 12)
      .fill('orange')
      .stroke(stroke({ width: 7 })),
  'rings with no fill': () =>
    draw()
      .circle(0, 0, 26)
      .roundRect(-14, -9, 28, 18, 6)
      .ellipse(0, 0, 9, 4)
      .stroke(stroke({ width: 2 })),
  'a mitred and a rounded frame': () =>
    draw()
      .rect(-24, -24, 48, 48)
      .stroke(stroke())
      .rect(-12, -9, 24, 18)
      .stroke(stroke({ join: 'round', width: 7 })),
  'a stroke inside': () =>
    draw()
      .roundRect(-20, -14, 40, 28, 8)
      .fill('crimson')
      .stroke(stroke({ alignment: 1, alpha: 0.5 })),
  'a stroke outside': () =>
    draw()
      .circle(0, 0, 18)
      .fill('crimson')
      .stroke(stroke({ alignment: 0, alpha: 0.5 })),
  'a fill over its stroke': () => draw().circle(0, 0, 18).stroke(stroke()).fill('crimson'),
  'lines with each cap': () =>
    ['butt', 'round', 'square'].reduce(
      (lines, cap, at) =>
        lines
          .moveTo(-20, at * 16 - 22)
          .lineTo(20, at * 16 - 10)
          .stroke(stroke({ cap })),
      draw(),
    ),
  // An opaque one has its soft edge outside, which the tests of seams look at.
  'a turned square': () => draw({ rotation: 0.4, alpha: 0.9 }).rect(-15, -15, 30, 30).fill('gold'),
  "a path's own transform": () =>
    draw()
      .scaleTransform(2)
      .rotateTransform(0.3)
      .translateTransform(3, 1)
      .roundRect(-9, -6, 18, 12, 3)
      .fill('gold')
      .stroke(stroke({ width: 3 })),
  'uneven scale': () => card({ scale: { x: 1.4, y: 0.5 } }),
  'skew and a mirror': () => card({ skew: { x: 0.4, y: 0 }, scale: { x: -1, y: 1 } }),
  'tint and alpha': () =>
    new Container({ isRenderGroup: true, alpha: 0.8, tint: 'aqua', children: [card({ tint: 'yellow', alpha: 0.7 })] }),
  ...Object.fromEntries(
    ['add', 'multiply', 'screen', 'erase'].map((blendMode) => [
      `the blend mode ${blendMode}`,
      () => group(disc(), card({ blendMode, alpha: 0.5 })),
    ]),
  ),
  'a filter': () => card({ filters: [new AlphaFilter({ alpha: 0.6, resolution: 'inherit' })] }),
  'a mask': () => {
    const mask = box('white', 10, 10, 30, 40);
    return group(card({ mask }), mask);
  },
};

describe('shapes are drawn from distance functions, with no multisampling', () => {
  test.each(Object.keys(SCENES))('%s covers what its triangles would', async (name) => {
    show(group(SCENES[name]()));
    expect(engine.window.painter.isMultisampled).toBe(false);
    expect(await faultAgainst(group(SCENES[name]()))).toBeNull();
  });

  test.each([
    ['turned', new Matrix().rotate(0.5).translate(20, -12)],
    ['stretched', new Matrix().scale(1.3, 0.6)],
    ['shrunk', new Matrix().scale(0.3, 0.3)],
  ])('in a view that is %s', async (_, camera) => {
    show(group(disc(), card()), camera);
    expect(await faultAgainst(group(disc(), card()), camera)).toBeNull();
  });

  test('the tolerance hides no stale square of 2 by 2 pixels, even on an edge', async () => {
    for (const [x, y] of [
      [30, 30],
      [9, 20],
      [14, 30],
      [51, 44],
    ]) {
      show(group(card(), box('lime', x, y, 2)));
      expect(await faultAgainst(group(card()))).not.toBeNull();
    }
  });

  test('a circle is round at any zoom, and is never tessellated', async () => {
    const circle = new Graphics().circle(0, 0, 1).fill('white');
    show(group(circle), new Matrix(28, 0, 0, 28, 32, 32));
    const picture = await read();
    for (let at = 0; at < 64 * 64; at++) {
      const [x, y] = [at % 64, at >> 6];
      const covered = Math.min(Math.max(28.5 - Math.hypot(x - 31.5, y - 31.5), 0), 1);
      expect(Math.abs(pixelAt(picture, x, y)[0] - (32 + 223 * covered))).toBeLessThan(8);
    }
    expect(circle.context._gpuData).toEqual({});
  });

  test.each([
    ['a border', () => new Graphics().roundRect(40, 40, 160, 100, 8).stroke({ color: 'white', width: 1 })],
    ['a line', () => new Graphics().moveTo(40, 40).lineTo(300, 40).stroke({ color: 'white', width: 1 })],
    ['a thin bar', () => box('white', 40, 40, 1, 300)],
  ])('%s of one unit keeps its brightness as it slides, at zoom 0.12', async (_, build) => {
    const { canvasTransform } = show(group(box('black', -99, -99, 999), build()), new Matrix().scale(0.12, 0.12));
    const sums = [];
    for (let step = 0; step < 8; step++) {
      canvasTransform.translate(0.125, 0.125);
      engine.frame();
      sums.push(brightnessOf(await read()));
    }
    expect(Math.min(...sums) / Math.max(...sums)).toBeGreaterThan(0.95);
  });
});

const star = () => jaggedStar(30, 30, 9);

test.each([
  ['alone', () => []],
  ['with multisampling', () => [star()]],
])('rectangles and sprites that share an edge show no seam, %s', async (_, others) => {
  const tiles = Array.from({ length: 144 }, (__, at) => {
    const [x, y] = [(at % 12) * 10, Math.floor(at / 12) * 10];
    if (at % 5 < 2) return new Sprite({ texture: Texture.WHITE, x, y, width: 10, height: 10 });
    return at % 5 === 2 ? box('white', x, y, 10).stroke({ color: 'white', alignment: 1 }) : box('white', x, y, 10);
  });
  for (const zoom of [0.75, 0.93]) {
    show(group(...tiles, ...others()), new Matrix(zoom, 0, 0, zoom, -1.5, -2.3));
    expect(new Set((await read()).data)).toEqual(new Set([255]));
  }
});

describe('multisampling', () => {
  const sprite = (options = {}) => new Sprite({ texture: patternTexture(), x: 20.4, y: 9.7, ...options });

  test.each([
    ['a mesh', () => triangleMesh([9, 9, 50, 13, 23, 49])],
    ['a polygon that is rounded to pixels', star],
    ['a turned sprite that is', () => sprite({ rotation: 0.3, roundPixels: true })],
    ['a thin nine-slice', () => new NineSliceSprite({ texture: patternTexture(), y: 9.7, scale: { x: 3, y: 0.1 } })],
    ['such a polygon in a render group', () => new Container({ isRenderGroup: true, children: [star(), sprite()] })],
    [
      'a mask of two polygons',
      () => {
        const mask = group(...[24, 26].map((x) => new Graphics().star(x, 12, 5, 4).fill('white')));
        return group(sprite({ mask }), mask);
      },
    ],
  ])("is on for %s, which has plain Pixi's bytes, and off again when that goes", async (_, build) => {
    const [world, node] = [group(sprite({ x: 3.5 })), build()];
    show(world);
    const [before, bytes] = [await read(), engine.stats.textureBytes];
    world.addChild(node);
    engine.frame();
    expect(difference(await read(), await drawWithPixi(group(sprite({ x: 3.5 }), build())))).toBeNull();
    node.visible = false;
    engine.frame();
    expect(difference(await read(), before)).toBeNull();
    expect(engine.stats.textureBytes).toBeLessThan(bytes + 64 * 64 * 4);
  });

  test('a patch among polygons equals a whole drawing', async () => {
    const stars = [0, 1, 2].map((at) =>
      new Graphics({ x: 12 + at * 9, y: 20, alpha: 0.6, roundPixels: at === 0 }).star(0, 0, 5, 9).fill('gold'),
    );
    show(group(card(), ...stars));
    stars[1].y += 3.3;
    engine.frame();
    expect(engine.window.lastDraw.whole).toBe(false);
    expect(await staleness()).toBeNull();
  });

  test("what a draw callback renders itself is multisampled, beside a viewport that isn't", async () => {
    show(group());
    const { draw: drawWorld } = engine.window;
    const polygon = new Graphics().star(30, 30, 5, 20).fill('white');
    engine.window.draw = (_, pass) => (drawWorld(engine, pass), pass.render(polygon));
    engine.frame();
    expect(difference(await read(), await drawWithPixi(polygon))).toBeNull();
  });
});
