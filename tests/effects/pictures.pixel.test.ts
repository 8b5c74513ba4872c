import { exportImage, renderPreview } from 'oriel/editor-preview';
import { LitViewport } from 'oriel/lighting';
import { setEffects, showViewport, Viewport, ViewportContainer } from 'oriel/scene2d';
import { AlphaFilter, Container, Matrix, Text } from 'pixi.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { crispnessOf, furthest, zoomed } from '../drawing/browserPictures';
import { createStage, group } from '../drawing/stage';
import { backend, testEngine } from '../support/engine';
import { box, difference, pixelAt, readCanvas } from '../support/pixels';
import { drawHtml, expectCanBlur, unlikeCss } from './likeCss';
import { FROSTED, frosted, plate, SCENES, withEffects } from './scenes';

const options = { width: 160, height: 120, clearColor: 'white' };
const stage = await createStage(options);
const { engine, show, read } = stage;
const stages = { [backend]: stage };
if (backend === 'webgl') stages.canvas = await createStage({ ...options, preference: 'canvas' });

const around = (x, y, transform) => new Matrix().translate(-x, -y).prepend(transform).translate(80, 60);
const VIEWS = {
  'at 100%': [new Matrix(), 1],
  'at 40% and a pixel ratio of 1.5': [around(80, 60, zoomed(0.4)), 1.5],
  'at 600%': [around(112, 84, zoomed(6)), 1],
  'turned and stretched': [around(80, 60, new Matrix().scale(1.3, 0.7).rotate(0.5)), 1],
};

describe.each(Object.keys(stages))('on %s, the browser draws the same for', (name) => {
  test.each(Object.keys(SCENES))('%s', async (scene) => {
    const { engine: each, ...use } = stages[name];
    const { build, html, blursInk } = SCENES[scene];
    if (blursInk) expectCanBlur(name);
    for (const [view, [transform, ratio]] of Object.entries(VIEWS)) {
      each.resize(160, 120, ratio);
      use.show(group(build()), transform);
      const picture = await use.read();
      expect.soft(unlikeCss(picture, await drawHtml(each.window, html, transform)), `${name}, ${view}`).toBeNull();
    }
  });

  test('frosted glass', async () => {
    const { engine: each, ...use } = stages[name];
    expectCanBlur(name);
    for (const ratio of [1, 1.5]) {
      each.resize(160, 120, ratio);
      use.show(frosted());
      expect.soft(unlikeCss(await use.read(), await drawHtml(each.window, FROSTED))).toBeNull();
    }
  });
});

test('the comparison notices a shadow that is too soft, or three units off', async () => {
  const { html } = SCENES["a rectangle's shadow"];
  for (const shadow of [
    { x: 5, y: 8, blur: 20 },
    { x: 5, y: 11, blur: 14 },
  ]) {
    show(group(withEffects(plate(45, 35, 70, 50, 0, '#ffcc00'), { shadow })));
    expect(unlikeCss(await read(), await drawHtml(engine.window, html))).not.toBeNull();
  }
});

describe.each(["a rounded rectangle's, with a spread", "a group's shadow", 'a wide blur, faded', 'frosted glass'])(
  '%s',
  (name) => {
    const build = SCENES[name]?.build ?? frosted;
    const frame = { x: 0, y: 0, width: 160, height: 120 };

    test('looks the same in a preview, an export and a container', async () => {
      engine.resize(160, 120, 2);
      show(group(build()));
      const expected = await read();
      const size = { width: 320, height: 240 };
      expect(
        unlikeCss(await renderPreview(engine, build(), { size, frame, background: 'white' }), expected),
      ).toBeNull();
      const blob = await exportImage(engine, group(build()), { scale: 2, frame, background: 'white' });
      expect(unlikeCss(readCanvas(await createImageBitmap(blob)), expected)).toBeNull();
      show(
        group(
          new ViewportContainer({
            engine,
            viewport: new Viewport({ world: group(build()) }),
            width: 160,
            height: 120,
            clearColor: 'white',
          }),
        ),
      );
      expect(furthest(await read(), expected)).toBeLessThanOrEqual(2);
    });
  },
);

test.each(["a rounded rectangle's, with a spread", "a group's shadow", 'opacity'])(
  '%s is drawn in a lit world',
  async (name) => {
    const { build, html } = SCENES[name];
    showViewport(engine, new LitViewport({ world: group(box('white', 0, 0, 160), build()), ambient: 'white' }));
    engine.frame();
    expect(unlikeCss(await read(), await drawHtml(engine.window, html))).toBeNull();
  },
);

test("where Canvas 2D can't blur, a view says so and draws the rest, and a preview fails", async () => {
  const { prototype } = CanvasRenderingContext2D;
  const filter = Object.getOwnPropertyDescriptor(prototype, 'filter');
  delete prototype.filter;
  onTestFinished(() => filter && Object.defineProperty(prototype, 'filter', filter));
  const plain = await testEngine({ preference: 'canvas' });
  const messages = [];
  plain.on('error', ({ message }) => messages.push(message));
  const blurred = () => withEffects(Object.assign(box('red', 0, 0), { label: 'haze' }), { blur: 2 });
  showViewport(plain, new Viewport({ world: group(blurred(), box('blue', 40, 40)) }));
  plain.frame();
  expect(pixelAt(await plain.window.read(), 44, 44)).toEqual([0, 0, 255, 255]);
  expect(messages).toContainEqual(expect.stringContaining(`"haze": this browser's Canvas 2D can't blur`));
  await expect(renderPreview(plain, blurred(), { size: 16 })).rejects.toThrow("can't blur");
});

test('a preview frames a shadow', async () => {
  const card = withEffects(plate(0, 0, 40, 40, 0, 'red'), { shadow: { x: 40, y: 40, color: 'blue' } });
  const picture = await renderPreview(engine, card, { size: 80 });
  expect([pixelAt(picture, 1, 1), pixelAt(picture, 78, 78)]).toEqual([
    [255, 0, 0, 255],
    [0, 0, 255, 255],
  ]);
});

test('text under an opacity is as crisp as without, at a pixel ratio of 1.5', async () => {
  engine.resize(160, 120, 1.5);
  const label = () => new Text({ text: 'Hamburgefonts', x: 11, y: 31, style: { fontSize: 14, fill: 'white' } });
  show(group(box('black', 0, 0, 300), label()), zoomed(0.9));
  const plain = crispnessOf(await read());
  show(group(box('black', 0, 0, 300), withEffects(group(label()), { opacity: 0.5 })), zoomed(0.9));
  expect((crispnessOf(await read()) * 2) / plain).toBeCloseTo(1, 1);
});

describe("a card's shadow is that of its box", () => {
  const shadow = { y: 5, blur: 10 };
  const backdrop = async () => {
    show(group(withEffects(plate(40, 30, 80, 60, 10, 'white'), { shadow })));
    return read();
  };

  test('if it is a container whose content lies on its background', async () => {
    const card = group(plate(40, 30, 80, 60, 10, 'white'), box('white', 50, 40));
    show(group(withEffects(card, { shadow })));
    expect(difference(await read(), await backdrop())).toBeNull();
  });

  test('if its own mask cuts what overflows, and that mask leaves the shadow alone', async () => {
    const mask = plate(40, 30, 80, 60, 10, 'white');
    const card = new Container({ mask, children: [mask, box('white', 0, 0, 200)] });
    show(group(withEffects(card, { shadow })));
    expect(difference(await read(), await backdrop())).toBeNull();
  });

  test('until something sticks out of it', async () => {
    const tag = box('white', 50, 40);
    show(group(withEffects(group(plate(40, 30, 80, 60, 10, 'white'), tag), { shadow })));
    tag.position.set(10, 60);
    engine.frame();
    expect(pixelAt(await read(), 18, 80)[0]).toBeLessThan(200);
    expect(await stage.staleness()).toBeNull();
  });
});

test.each([
  ['a filter around it', (card) => new Container({ children: [card], filters: [new AlphaFilter()] })],
  ['its being a render group', (card) => Object.assign(card, { isRenderGroup: true })],
  ['its being cached as a texture', (card) => (card.cacheAsTexture(true), card)],
])('a shadow is not cut off by %s', async (_, wrap) => {
  const build = () =>
    withEffects(group(box('red', 40, 30, 30), box('red', 60, 50, 30)), { shadow: { x: 25, y: 15, blur: 6 } });
  show(group(build()));
  const expected = await read();
  show(group(wrap(build())));
  expect(furthest(await read(), expected)).toBeLessThanOrEqual(2);
});

test.each([
  ['a filter', (scene) => Object.assign(scene, { filters: [new AlphaFilter()] })],
  ['a cached group', (scene) => (scene.cacheAsTexture(true), scene)],
])('frosted glass works inside %s', async (_, wrap) => {
  const build = () => group(box('white', 0, 0, 160), frosted());
  show(group(build()));
  const expected = await read();
  show(group(wrap(build())));
  expect(unlikeCss(await read(), expected)).toBeNull();
});

test('a layer is blended as a whole', async () => {
  const layer = Object.assign(group(box('#808080', 10, 10, 40), box('#808080', 30, 30, 40)), { blendMode: 'multiply' });
  setEffects(layer, { opacity: 0.999 });
  show(group(box('#ff8000', 0, 0, 100), layer));
  const picture = await read();
  expect([pixelAt(picture, 15, 15), pixelAt(picture, 40, 40)]).toEqual([
    [128, 64, 0, 255],
    [128, 64, 0, 255],
  ]);
});
