import { autoDetectRenderer, Container, EventsTicker, Graphics, Ticker } from 'pixi.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { backend, testEngine } from '../../../../tests/support/engine';

test("an engine's renderer is off Pixi's ticker, even after the program's own render", async () => {
  const engine = await testEngine();
  engine.frame();
  engine.renderer.render(new Container());
  expect(Ticker.system.count).toBe(0);
});

test("a timer of the program's own runs, and keeps the renderer on the ticker until it is cancelled", async () => {
  const { scheduler } = (await testEngine()).renderer;
  const timer = vi.fn();
  const id = scheduler.repeat(timer, 1, false);
  await expect.poll(() => timer.mock.calls.length).toBeGreaterThan(0);
  scheduler.cancel(id);
  expect(Ticker.system.count).toBe(0);
});

test('pointer moves are repeated while the pointer is among dynamic nodes', async () => {
  const { renderer, canvas } = await testEngine();
  document.body.append(canvas);
  const node = new Graphics({ eventMode: 'dynamic' }).rect(0, 0, 64, 64).fill('red');
  renderer.render(new Container({ children: [node] }));
  const { x, y } = canvas.getBoundingClientRect();
  const move = () =>
    canvas.dispatchEvent(new PointerEvent('pointermove', { clientX: x + 9, clientY: y + 9, bubbles: true }));
  move();
  expect(Ticker.system.count).toBe(1);
  node.eventMode = 'static';
  move();
  expect(Ticker.system.count).toBe(0);
});

test("a renderer that outlives its engine is back on Pixi's ticker", async () => {
  const { Engine } = await import('oriel/core');
  const renderer = await autoDetectRenderer({ preference: backend, width: 4, height: 4 });
  onTestFinished(() => renderer.destroy());
  const before = Ticker.system.count;
  (await Engine.fromRenderer(renderer)).destroy();
  expect([Ticker.system.count, EventsTicker.events]).toEqual([before, renderer.events]);
});
