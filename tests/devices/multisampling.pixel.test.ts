import { drawViewport, prepareViewport, Viewport } from 'oriel/scene2d';
import { AlphaFilter, Container, Graphics, Rectangle, Sprite } from 'pixi.js';
import { expect, test, vi } from 'vitest';
import { needsPixi } from '../../packages/core/src/pixi/checkPixi';
import { sharedEngine } from '../core/sharedEngine';
import { createRandom } from '../random-edit/random';
import { backend } from '../support/engine';
import { box, difference, patternTexture } from '../support/pixels';

// Pixi goes by the vendor to decide that a GPU is tile-based.
if (backend === 'webgpu') vi.spyOn(GPUAdapter.prototype, 'info', 'get').mockReturnValue({ vendor: 'apple' });
const { engine } = await sharedEngine();
const SIZE = { width: 96, height: 96, antialias: true };

/** Translucent stars, and in the midst of their order a filter and two masks, which each end a pass on WebGPU. */
function createWorld() {
  const random = createRandom(1);
  const star = () =>
    new Graphics({ roundPixels: true })
      .star(0, 0, 5, 12, 5, random.int(0, 6))
      .fill({ color: random.int(0, 0xffffff), alpha: 0.6 });
  const stars = Array.from(
    { length: 30 },
    () => new Container({ x: random.int(0, 96), y: random.int(0, 96), children: [star()] }),
  );
  stars[10].filters = [new AlphaFilter({ alpha: 0.8 })];
  stars[15].mask = stars[15].addChild(new Sprite({ texture: patternTexture(), anchor: 0.5, scale: 2 }));
  stars[20].mask = stars[20].addChild(new Graphics().circle(0, 0, 8).fill());
  return new Container({ children: [box('navy', 0, 0, 96), ...stars] });
}

async function expectWholeToEqual(target) {
  const patched = await target.read({ premultiplied: true });
  target.invalidate();
  engine.frame();
  expect(difference(patched, await target.read({ premultiplied: true }))).toBeNull();
}

const LAYOUTS = {
  'a plain picture': {},
  ...(!needsPixi(23) && { attachments: { attachments: { color: {}, other: {} }, depth: true } }),
};

test.each(Object.keys(LAYOUTS))(
  'patches of %s have the bytes of a whole drawing, on a tile-based GPU too',
  async (name) => {
    const viewport = new Viewport({ world: createWorld() });
    const target = engine.createRenderTarget({
      ...SIZE,
      ...LAYOUTS[name],
      prepare: () => prepareViewport(viewport, engine),
      draw: (_, pass) => drawViewport(viewport, pass),
    });
    const isLeaky = !!engine.backend.clipLeaks?.();
    engine.frame();
    for (const at of [3, 11, 16, 21]) {
      viewport.world.children[at].x += 1.3;
      engine.frame();
      expect(target.lastDraw.whole).toBe(isLeaky && name === 'attachments');
      await expectWholeToEqual(target);
    }
  },
);

test('areas that touch are not blended twice, whether or not the driver leaks at a clip', async () => {
  const world = createWorld();
  world.children[0].alpha = 0.5;
  const target = engine.createRenderTarget({ ...SIZE, passive: true, draw: (_, pass) => pass.render(world) });
  engine.frame();
  const patch = (gap) => {
    target.invalidate([new Rectangle(8, 8, 20, 30), new Rectangle(28 + gap, 20, 20, 30)]);
    engine.frame();
    return target.lastDraw.areas.length;
  };
  expect(patch(0)).toBe(engine.backend.clipLeaks?.() ? 1 : 2);
  await expectWholeToEqual(target);

  using _ = engine.backend.clipLeaks && vi.spyOn(engine.backend, 'clipLeaks').mockReturnValue(true);
  expect([patch(0), patch(1)]).toEqual([backend === 'webgl' ? 1 : 2, 2]);
  await expectWholeToEqual(target);
});

test('a kept picture keeps its samples, so strokes that come one at a time equal those drawn together', async () => {
  const strokes = createWorld().children.slice(1, 13);
  const keep = (draw) => engine.createRenderTarget({ ...SIZE, keepPicture: true, passive: true, draw });
  let next = strokes[0];
  const gradual = keep((_, pass) => pass.render(next));
  const together = keep((_, pass) => pass.render(new Container({ children: strokes })));
  gradual.ensureDrawn();
  for (next of strokes.slice(1)) {
    gradual.invalidate([new Rectangle(next.x - 14, next.y - 14, 28, 28)]);
    gradual.ensureDrawn();
  }
  expect(gradual.lastDraw.whole).toBe(false);
  together.ensureDrawn();
  expect(difference(await gradual.read(), await together.read())).toBeNull();
});
