import { AlphaFilter, Container, Graphics, Sprite, Texture } from 'pixi.js';
import 'pixi.js/advanced-blend-modes';
import { expect, test } from 'vitest';
import { box, difference, RATIOS, readPixel } from '../support/pixels';
import { directly, largestDifference } from './embedded';
import { group, sceneEngine } from './scenes';

const { engine, show, contain, expectPicture } = await sceneEngine();

const blended = (node, blendMode) => Object.assign(node, { blendMode });
const behind = () => box(0x204060, 0, 0, 64);

/** Too many points to be batched, so Pixi draws it in another way. */
const star = (color, x, y) => new Graphics({ x, y }).star(0, 0, 150, 9, 8).fill(color);

test.each(RATIOS)('add in transparent containers equals direct drawing at a ratio of %f', async (ratio) => {
  engine.resize(64, 64, ratio);
  const build = (embed) => {
    const lights = [
      box(0x803000, 2, 2, 12),
      new Sprite({ texture: Texture.WHITE, tint: 0x0050f0, x: 8, y: 8, width: 12, height: 12 }),
      star(0x108010, 25, 25),
    ];
    const inner = embed(group(box('gray', 0, 6, 30, 4), ...lights.map((light) => blended(light, 'add'))), {
      x: 1,
      width: 40,
      height: 40,
    });
    return group(behind(), embed(group(inner, box('red', 5, 0, 2, 30)), { y: 3, width: 50, height: 50 }));
  };
  show(build(contain));
  await expectPicture(build(directly));
});

test('add equals direct drawing as a filter’s mode, and inside a filter', async () => {
  const build = (embed) => {
    const glow = Object.assign(box(0x803000), { filters: [new AlphaFilter({ blendMode: 'add' })] });
    const inside = new Container({ filters: [new AlphaFilter()], children: [blended(box(0x803000, 16), 'add')] });
    return group(behind(), embed(group(glow, inside), { width: 32, height: 32 }));
  };
  show(build(contain));
  await expectPicture(build(directly));
});

test('light that was added to nothing is read with enough alpha to show', async () => {
  const panel = contain(group(blended(box(0x804000), 'add')));
  show(group(panel));
  expect(await readPixel(panel.target, 2, 2)).toEqual([255, 128, 0, 128]);
});

const CSS_NAMES = { min: 'darken', max: 'lighten' };

test.each(['multiply', 'screen', 'min', 'max', 'overlay', 'difference', 'color-dodge', 'luminosity'])(
  '%s acts as in an isolated group of CSS',
  async (mode) => {
    // An opaque and a translucent backdrop and none, under two shapes that overlap.
    const shapes = [
      ['#c06030', 1, 0, 0, 8, 32],
      ['#30c060', 0.6, 8, 0, 8, 32],
      ['#80a0f0', 1, 0, 4, 32, 12, mode],
      ['#e09040', mode === 'multiply' ? 0.6 : 1, 0, 10, 32, 12, mode],
    ];
    const nodes = shapes.map(([color, alpha, x, y, width, height, blendMode = 'normal']) =>
      Object.assign(box(color, x, y, width, height), { alpha, blendMode }),
    );
    show(group(behind(), contain(group(...nodes))));

    const [isolated, page] = [0, 1].map(() =>
      new OffscreenCanvas(64, 64).getContext('2d', { willReadFrequently: true }),
    );
    for (const [fillStyle, globalAlpha, x, y, width, height, blendMode = 'source-over'] of shapes) {
      Object.assign(isolated, { fillStyle, globalAlpha, globalCompositeOperation: CSS_NAMES[blendMode] ?? blendMode });
      isolated.fillRect(x, y, width, height);
    }
    page.fillStyle = '#204060';
    page.fillRect(0, 0, 64, 64);
    page.drawImage(isolated.canvas, 0, 0);
    // Each of the draws rounds to a byte.
    expect(largestDifference(await engine.window.read(), page.getImageData(0, 0, 64, 64))).toBeLessThan(4);
  },
);

test('shapes that multiply each other over nothing do so after the lower one is edited', async () => {
  const [lower, upper] = [box('red'), box(0x80ffff, 8)].map((node) => blended(node, 'multiply'));
  show(group(contain(group(lower, upper))));
  lower.clear().poly([0, 0, 16, 0, 16, 16, 8, 20, 0, 16]).fill('yellow');
  engine.frame();
  expect(await readPixel(engine.window, 12, 4)).toEqual([128, 255, 0, 255]);
});

test('multiply in a shape that is not batched shows its own colour, and leaves the next draws alone', async () => {
  const build = (embed, mode) =>
    group(
      behind(),
      embed(group(blended(star('orange', 12, 12), mode)), { width: 32, height: 32 }),
      blended(box('gray', 40), 'multiply'),
    );
  show(build(contain, 'multiply'));
  await expectPicture(build(directly, 'normal'));
});

test.each(['multiply', 'min', 'overlay'])(
  'over an opaque backdrop, %s has the bytes of direct drawing',
  async (mode) => {
    const build = (embed) =>
      group(embed(group(behind(), blended(box(0xe09040, 4, 4), mode)), { width: 32, height: 32 }));
    show(build(directly));
    const direct = await engine.window.read();
    show(build(contain));
    expect(difference(await engine.window.read(), direct)).toBeNull();
  },
);
