import { drawCanvases } from 'oriel/scene2d';
import { Container, Graphics, Sprite, Texture } from 'pixi.js';
import { expect, test } from 'vitest';
import { testEngine } from '../support/engine';
import { difference } from '../support/pixels';

/** Overlapping discs, with too many vertices to be batched unless there are few. */
function discs(count, alpha, options) {
  const graphics = new Graphics(options);
  for (let at = 0; at < count; at++) {
    graphics.circle(8 + ((at * 7.3) % 48), 8 + ((at * 11.9) % 48), 9).fill({ color: at * 0x0b1d37, alpha });
  }
  return graphics;
}

const square = (x, options) => new Sprite({ texture: Texture.WHITE, x, y: x, width: 30, height: 30, ...options });

test('plain colours are drawn as Pixi draws them, in batches and alone', async () => {
  const engine = await testEngine({ clearColor: 'teal' });
  const cases = {
    opaque: () => [discs(20, 1)],
    batched: () => [discs(2, 0.6)],
    'batched and opaque': () => [discs(2, 1), square(10.5, { tint: 'red' }), discs(3, 1, { x: 20 })],
    'batched, with one translucent shape': () => [discs(2, 1), discs(1, 0.99, { x: 9 }), discs(2, 1, { y: 30 })],
    'batched, with one translucent sprite': () => [square(0), square(9, { tint: 'red', alpha: 0.5 }), square(30)],
    'batched in a translucent group': () => [
      new Container({ isRenderGroup: true, alpha: 0.5, children: [discs(2, 1)] }),
    ],
    'batches of three kinds': () => [
      discs(2, 1),
      square(4, { tint: 'red', blendMode: 'add' }),
      discs(2, 0.6, { x: 5 }),
    ],
    'translucent fills': () => [discs(20, 0.6)],
    'a translucent node': () => [discs(20, 1, { alpha: 0.5, tint: 'orange' })],
    'a translucent group': () => [new Container({ isRenderGroup: true, alpha: 0.5, children: [discs(20, 1)] })],
    'another blend mode': () => [discs(20, 1, { blendMode: 'add' })],
    'a batch after an opaque node': () => [discs(2, 0.6), discs(20, 1, { roundPixels: true }), discs(2, 0.6)],
  };
  for (const [name, build] of Object.entries(cases)) {
    const [world, twin] = [new Container({ children: build() }), new Container({ children: build() })];
    const targets = [(_, pass) => drawCanvases([{ world }], pass), (_, pass) => pass.render(twin)].map((draw) =>
      engine.createRenderTarget({ width: 64, height: 64, updateMode: 'once', draw }),
    );
    engine.frame();
    expect(difference(...(await Promise.all(targets.map((target) => target.read())))), name).toBeNull();
  }
});
