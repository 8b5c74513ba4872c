import { Viewport, ViewportContainer } from 'oriel/scene2d';
import { Graphics, Matrix, Sprite, Texture } from 'pixi.js';
import { expect, test } from 'vitest';
import { createRandom } from '../random-edit/random';
import { difference } from '../support/pixels';
import { brightnessOf, createStage, group } from './stage';

const { engine, show, read, staleness } = await createStage({ width: 128, height: 96 });

const SHAPES = {
  square: () => new Graphics().rect(0, 0, 40, 40).fill('white'),
  line: () => new Graphics().moveTo(0, 0).lineTo(6, 6).stroke({ color: 'white', width: 1 }),
  hairline: () => new Graphics().moveTo(0, 0).lineTo(9, 4).stroke({ color: 'white', width: 0.05, cap: 'square' }),
  frame: () => new Graphics().roundRect(0, 0, 30, 20, 3).stroke({ color: 'white', width: 1 }),
  card: () => new Graphics().roundRect(0, 0, 30, 20, 5).fill({ color: 'white', alpha: 0.7 }).stroke('white'),
  ellipse: () => new Graphics().ellipse(9, 4, 9, 4).fill('white'),
};

test.each([
  ['a square with a skew of 1.4', 'square', { x: 10, y: 10.5, skew: { x: 1.4, y: 0 } }],
  ['a diagonal line under a scale of 1×10', 'line', { x: 20, y: 15, scale: { x: 1, y: 10 } }],
])('%s leaves no pixel when it is hidden', async (_, shape, placement) => {
  const node = Object.assign(SHAPES[shape](), placement);
  show(group(node));
  expect(brightnessOf(await read())).toBeGreaterThan(2000);
  node.visible = false;
  engine.frame();
  expect([engine.window.lastDraw.whole, brightnessOf(await read())]).toEqual([false, 0]);
});

test.each(Object.keys(SHAPES))(
  'a %s that moves under any skew, its own or the view’s, leaves nothing',
  async (shape) => {
    const random = createRandom(7);
    const distortion = () => ({
      skew: { x: random.pick([0, 1.2, 1.45, -1.53]), y: 0 },
      scale: { x: random.pick([1, 0.1]), y: random.pick([1, 2]) },
      rotation: random.pick([0, 0.7]),
    });
    for (let round = 0; round < 12; round++) {
      const node = SHAPES[shape]();
      const distorted = Object.assign(round % 2 ? node : group(), distortion());
      distorted.updateLocalTransform();
      show(group(node), (round % 2 ? new Matrix() : distorted.localTransform.clone()).translate(60.3, 30.6));
      node.position.set(random.number(-9, 9), random.number(-9, 9));
      engine.frame();
      expect(await staleness(), `round ${round}`).toBeNull();
    }
  },
);

test('the soft tip of a skewed container that lies just outside the view is drawn, as that of a sprite is', async () => {
  const pictureOf = (node) => {
    node.setFromMatrix(new Matrix(1, 0, 0.98, 0.17, engine.window.size.width + 0.1, 20.5));
    show(group(node));
    return read();
  };
  const size = { width: 40, height: 30 };
  const sprite = await pictureOf(group(new Sprite({ texture: Texture.WHITE, ...size })));
  const viewport = new Viewport({ world: group() });
  const container = await pictureOf(group(new ViewportContainer({ engine, viewport, ...size, clearColor: 'white' })));
  expect(brightnessOf(sprite)).toBeGreaterThan(0);
  expect(difference(container, sprite)).toBeNull();
});
