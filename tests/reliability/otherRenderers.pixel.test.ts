import { autoDetectRenderer, BlurFilter, CanvasTextMetrics, Container, RenderTexture, Text } from 'pixi.js';
import { expect, onTestFinished, test } from 'vitest';
import { backend, createEngine, testEngine } from '../support/engine';
import { box, difference } from '../support/pixels';
import { passMinutes, show } from './rig';

// Every renderer in a page shares Pixi's pools and caches.

const blurred = (side = 16) => new Container({ children: [box('red', 8, 8, side)], filters: [new BlurFilter()] });
const ownTexture = () => new Text({ text: 'Ag', style: { fill: 'white', trim: true } });

async function plainRenderer(width = 64, height = 64) {
  const renderer = await autoDetectRenderer({ preference: backend, width, height });
  onTestFinished(() => renderer.renderPipes && renderer.destroy());
  const target = RenderTexture.create({ width: 64, height: 64 });
  const draw = (container) => {
    renderer.render({ container, target, clear: true });
    return renderer.extract.pixels(target);
  };
  return { renderer, draw };
}

const FREEINGS = {
  'shows another viewport': (engine) => show(engine),
  'goes over its budget': (engine) => ((engine.memoryBudget = 0), engine.frame(), engine.frame(), engine.frame()),
  'has been idle for minutes': () => passMinutes(3),
  'is destroyed': (engine) => engine.destroy(),
};

test.each(Object.keys(FREEINGS))(
  "a plain renderer's and another engine's filters outlast an engine that %s",
  async (how) => {
    const [engine, other, plain] = [await testEngine(), await testEngine(), await plainRenderer()];
    const drawInOther = () => {
      const draw = (_, pass) => pass.render(blurred());
      const target = other.createRenderTarget({ width: 64, height: 64, draw });
      target.ensureDrawn();
      return target.read().finally(() => target.destroy());
    };
    const before = [plain.draw(blurred()), await drawInOther()];
    show(engine, blurred(), ownTexture());
    FREEINGS[how](engine);
    const after = [plain.draw(blurred()), await drawInOther()];
    expect(before[0].pixels.some(Boolean)).toBe(true);
    expect(after[0].pixels).toEqual(before[0].pixels);
    expect(difference(after[1], before[1])).toBeNull();
  },
);

test("a picture doesn't depend on another renderer's size, or on its releasing Pixi's pools", async () => {
  const engine = await testEngine({ width: 128, height: 128 });
  const cached = new Container({ children: [box('lime', 0, 0, 70)], rotation: 0.3, x: 60, alpha: 0.5 });
  cached.cacheAsTexture(true);
  const filtered = blurred(60);
  show(engine, filtered, cached);
  const alone = await engine.window.read();
  const redraw = () => {
    filtered.children[0].clear().rect(0, 0, 60, 60).fill('red');
    cached.updateCacheTexture();
    engine.frame();
    return engine.window.read();
  };
  const plain = await plainRenderer(111, 107);
  plain.draw(blurred());
  expect(difference(await redraw(), alone)).toBeNull();
  expect(cached.renderGroup.texture.source.pixelWidth).toBe(128);
  plain.renderer.destroy(true);
  expect(difference(await redraw(), alone)).toBeNull();
});

test("Pixi's cache of text measurements has its own size again when the last engine has gone", async () => {
  const cache = CanvasTextMetrics._measurementCache;
  const { max } = cache;
  const engines = [await createEngine(), await createEngine()];
  engines[0].destroy();
  expect(cache.max).toBeGreaterThan(max);
  engines[1].destroy();
  expect(cache.max).toBe(max);
});
