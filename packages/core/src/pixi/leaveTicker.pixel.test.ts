import { autoDetectRenderer, Container, EventsTicker, Ticker } from 'pixi.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { backend, testEngine } from '../../../../tests/support/engine';

/** Whether each of Pixi's two duties is done at a tick of its ticker. */
function duties({ scheduler }) {
  const timer = vi.fn();
  const id = scheduler.repeat(timer, 0, false);
  const repeatMove = vi.spyOn(EventsTicker, '_update');
  EventsTicker.interactionFrequency = 0;
  Ticker.system.update(Ticker.system.lastTime + 100);
  const done = { timers: timer.mock.calls.length > 0, moves: repeatMove.mock.calls.length > 0 };
  repeatMove.mockRestore();
  scheduler.cancel(id);
  return done;
}

test("an engine that shows nothing asks for no animation frame, and the scheduler's _update still runs", async () => {
  const engine = await testEngine();
  const request = vi.spyOn(globalThis, 'requestAnimationFrame');
  onTestFinished(() => request.mockRestore());
  engine.createRenderTarget({ width: 4, height: 4, draw() {} }).ensureDrawn();
  await new Promise((resume) => engine.renderer.scheduler.repeat(resume, 100, false));
  expect(request).not.toHaveBeenCalled();
  expect(duties(engine.renderer)).toEqual({ timers: false, moves: false });
});

test.for([
  ['a frame', (engine) => engine.frame()],
  ["the program's own render to the canvas", (engine) => engine.renderer.render(new Container())],
])("%s puts the renderer back on Pixi's ticker, once", async ([, show]) => {
  const engine = await testEngine();
  show(engine);
  show(engine);
  expect([duties(engine.renderer), Ticker.system.count]).toEqual([{ timers: true, moves: true }, 2]);
});

test('a new engine leaves pointer moves repeating for a renderer that was there before', async () => {
  const renderer = await autoDetectRenderer({ preference: backend, width: 4, height: 4 });
  onTestFinished(() => renderer.destroy());
  await testEngine();
  expect(duties(renderer)).toEqual({ timers: true, moves: true });
});

test('an engine that is destroyed before it showed anything leaves no timer', async () => {
  const engine = await testEngine();
  const clear = vi.spyOn(globalThis, 'clearInterval');
  onTestFinished(() => clear.mockRestore());
  engine.destroy();
  expect([clear.mock.calls.length, Ticker.system.count]).toEqual([1, 0]);
});
