import { FillGradient, Graphics, Matrix } from 'pixi.js';
import { expect, test } from 'vitest';
import { differenceBeyond, pixelAt } from '../support/pixels';
import { averageDown, createStage, group } from './stage';

const SIDE = 128;
const { engine, show, read, drawWithPixi, staleness } = await createStage({ width: SIDE, height: SIDE });

const stops = (...colors) => colors.map((color, at) => ({ offset: at / (colors.length - 1), color }));
const colorStops = stops('red', '#00ff0080', 'blue');

const GRADIENTS = {
  'from top to bottom': {},
  'across a corner': { start: { x: 0, y: 0 }, end: { x: 1, y: 1 } },
  'to the left': { start: { x: 1, y: 0 }, end: { x: 0.2, y: 0 } },
  upwards: { start: { x: 0, y: 1 }, end: { x: 0, y: 0 } },
  'in the units of its node': { textureSpace: 'global', start: { x: 20, y: 0 }, end: { x: 110, y: 30 } },
  radial: { type: 'radial' },
  'radial, off centre': { type: 'radial', center: { x: 0.35, y: 0.4 }, innerRadius: 0.1 },
  'radial, squashed and turned': { type: 'radial', scale: 0.6, rotation: 0.5 },
};

test.each(Object.keys(GRADIENTS))('a gradient %s has the colours that Pixi gives it', async (name) => {
  // With a texture this large, Pixi's own steps don't show.
  const fill = () => new FillGradient({ colorStops, textureSize: 1024, ...GRADIENTS[name] });
  const create = () => group(new Graphics({ angle: 3 }).roundRect(12, 10, 104, 96, 14).fill(fill()));
  const plain = new Graphics({ angle: 3 }).roundRect(12, 10, 104, 96, 14).fill('white');
  const { isEdge } = averageDown(await drawWithPixi(group(plain)), 1);
  show(create());
  const [picture, expected] = [await read(), await drawWithPixi(create())];
  // The corner of a squashed gradient's square is a step, which Pixi's texture blurs.
  expect(differenceBeyond(3, picture, (x, y) => (isEdge[y * SIDE + x] ? null : pixelAt(expected, x, y)))).toBeNull();
});

test("a stroke's gradient leaves the fill its own colour", async () => {
  const fill = new FillGradient({ colorStops: stops('red', 'blue') });
  const create = () => group(new Graphics().roundRect(20, 20, 80, 80, 9).fill('lime').stroke({ width: 12, fill }));
  show(create());
  const [picture, expected] = [await read(), await drawWithPixi(create())];
  expect(pixelAt(picture, 60, 60)).toEqual([0, 255, 0, 255]);
  expect(differenceBeyond(2, picture, (x, y) => (x === 60 ? pixelAt(expected, x, y) : null))).toBeNull();
});

test("magnified 200 times, it is the browser's gradient, with no steps", async () => {
  const colorStops = [
    { offset: 0.499, color: 'black' },
    { offset: 0.505, color: 'white' },
  ];
  const fill = new FillGradient({ colorStops, end: { x: 1, y: 0 } });
  show(
    group(new Graphics().roundRect(0, 0, 100, 100, 4).fill(fill)),
    new Matrix().translate(-49.9, -50).scale(200, 200),
  );
  const context = new OffscreenCanvas(SIDE, SIDE).getContext('2d');
  context.fillStyle = context.createLinearGradient(0, 0, 120, 0);
  for (const [offset, color] of ['black', 'white'].entries()) context.fillStyle.addColorStop(offset, color);
  context.fillRect(0, 0, SIDE, SIDE);
  const expected = context.getImageData(0, 0, SIDE, SIDE);
  expect(differenceBeyond(2, await read(), (x, y) => pixelAt(expected, x, y))).toBeNull();
});

test('300 gradients take one draw call, and no texture each', async () => {
  const paint = (card, color) =>
    card
      .clear()
      .roundRect(0, 0, 6, 6, 1)
      .fill(new FillGradient({ colorStops: stops(color, 'white') }));
  const cards = Array.from({ length: 300 }, (_, at) =>
    paint(new Graphics({ x: (at % 18) * 7, y: Math.floor(at / 18) * 7 }), at * 9973),
  );
  const { textures } = engine.stats;
  show(group(...cards));
  expect([engine.stats.drawCalls, engine.stats.textures - textures]).toEqual([1, 1]);
  paint(cards[40], 'red');
  engine.frame();
  expect([pixelAt(await read(), 31, 15)[0], await staleness()]).toEqual([255, null]);
});
