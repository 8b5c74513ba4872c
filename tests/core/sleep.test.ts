import { Rectangle } from 'pixi.js';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { fakeEngine } from './fakeBackend';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A started engine that has fallen asleep. `framesInSecond` lets a second go by, and counts the frames that ran. */
function sleeping() {
  const fake = fakeEngine();
  const framesInSecond = () => {
    const { frameNumber } = fake.engine;
    fake.log.length = 0;
    vi.advanceTimersByTime(1000);
    return fake.engine.frameNumber - frameNumber;
  };
  fake.engine.start();
  framesInSecond();
  return { ...fake, framesInSecond };
}

describe('an engine stays awake, and says why,', () => {
  const listener = () => {};
  const fail = () => JSON.parse('{');
  test.each([
    ['an update listener', ({ engine }) => engine.on('update', listener), (engine) => engine.off('update', listener)],
    [
      'Render target "a" is not passive',
      ({ target }) => target('a', { prepare: () => false }),
      (made) => (made.passive = true),
    ],
    [
      'The window is not passive',
      ({ engine }) => Object.assign(engine.window, { draw() {} }),
      (made) => (made.passive = true),
    ],
    [
      'Render target "a": its prepare callback throws',
      ({ target }) => target('a', { passive: true, prepare: fail }),
      (made) => (made.prepare = undefined),
    ],
    [
      'Render target "a": its draw callback throws',
      ({ target }) => target('a', { passive: true, draw: fail }),
      (made) => made.destroy(),
    ],
  ])('for as long as this holds: %s', (reason, begin, end) => {
    const fake = sleeping();
    const made = begin(fake);
    expect(fake.framesInSecond()).toBeGreaterThan(50);
    expect(fake.engine.awakeBecause).toEqual([reason]);
    end(made);
    expect(fake.framesInSecond()).toBeLessThanOrEqual(1);
    expect([fake.engine.awakeBecause, vi.getTimerCount()]).toEqual([[], 0]);
  });

  test.each([
    ['a frame was asked for', ({ engine }) => engine.nextFrame()],
    ['a frame was asked for', ({ engine }) => engine.defer(listener)],
    ['an update listener', ({ engine }) => engine.once('update', listener)],
    ['Render target "a" is waiting to be drawn', ({ target }) => target('a', { passive: true })],
    ['Render target "a" is waiting to be drawn', ({ target }) => target('a', { updateMode: 'once' })],
    ['The window is waiting to be drawn', ({ engine }) => (engine.window.clearColor = 'red')],
  ])('for one frame: %s (%#)', (reason, ask) => {
    const fake = sleeping();
    ask(fake);
    expect([fake.engine.awakeBecause, fake.framesInSecond(), fake.engine.awakeBecause]).toEqual([[reason], 1, []]);
  });

  test('until hidden targets are within the memory budget', () => {
    const { engine, target, framesInSecond } = sleeping();
    target('a', { passive: true, shown: 'on-demand' });
    framesInSecond();
    engine.memoryBudget = 0;
    expect(engine.awakeBecause).toEqual([expect.stringContaining('over the memory budget')]);
    expect([framesInSecond(), engine.stats.targetBytes, engine.awakeBecause]).toEqual([1, 0, []]);
  });
});

test('a frame listener, a disabled target and a hidden one keep nothing awake', () => {
  const { engine, target, framesInSecond } = sleeping();
  engine.on('frame', () => {});
  expect(framesInSecond()).toBe(0);
  target('a', { updateMode: 'disabled' });
  target('b', { shown: 'on-demand' });
  expect([framesInSecond(), framesInSecond()]).toEqual([1, 0]);
});

test('a target that is shown by a function is drawn when that turns true', () => {
  const { target, framesInSecond, log } = sleeping();
  let isShown = false;
  target('a', { shown: () => isShown });
  framesInSecond();
  isShown = true;
  framesInSecond();
  expect(log).toContain('a');
});

test('nextFrame() and defer() get a frame of their own, also when they are called during one', async () => {
  const { engine, framesInSecond } = sleeping();
  const task = vi.fn();
  engine.defer(() => engine.defer(task));
  expect([framesInSecond(), task.mock.calls.length]).toEqual([2, 1]);
  let next;
  engine.once('frame', () => (next = engine.nextFrame()));
  const first = engine.nextFrame();
  expect(framesInSecond()).toBe(2);
  await Promise.all([first, next]);
});

test('a stopped engine asks for no frame, and catches up when it is started', () => {
  const { engine, target, framesInSecond, log } = sleeping();
  target('a', { passive: true });
  engine.stop();
  engine.defer(() => log.push('deferred'));
  expect([vi.getTimerCount(), framesInSecond()]).toEqual([0, 0]);
  engine.start();
  expect([framesInSecond(), log]).toEqual([1, ['deferred', 'a']]);
});

test('deltaMs after a sleep is that of one frame', () => {
  const { engine, framesInSecond } = sleeping();
  const deltas = [];
  engine.on('update', (deltaMs) => deltas.push(deltaMs));
  framesInSecond();
  expect(deltas.slice(0, 2)).toEqual([1000 / 60, 16]);
});

describe('a passive target', () => {
  test('is prepared once after invalidate(), however often that is called', () => {
    const { target, framesInSecond, log } = sleeping();
    const prepare = vi.fn(() => false);
    const made = target('a', { passive: true, prepare });
    framesInSecond();
    made.invalidate();
    made.invalidate();
    expect([framesInSecond(), log, prepare.mock.calls.length]).toEqual([1, ['a'], 2]);
    expect(made.lastDraw).toMatchObject({ whole: true, wholeBecause: 'it was invalidated' });
  });

  test('repaints the areas as they were given, and those that its prepare returns', () => {
    const { target, framesInSecond, log } = sleeping();
    const prepare = vi.fn(() => false);
    const made = target('a', { passive: true, prepare });
    framesInSecond();
    made.invalidate([]);
    expect([framesInSecond(), log, prepare.mock.calls.length]).toEqual([1, [], 2]);
    const area = new Rectangle(1, 1, 2, 2);
    made.invalidate([area]);
    area.x = 20;
    prepare.mockReturnValueOnce([new Rectangle(50, 50, 1, 1)]);
    framesInSecond();
    expect(made.lastDraw.areas).toEqual([new Rectangle(50, 50, 1, 1), new Rectangle(1, 1, 2, 2)]);
    expect(() => made.invalidate(area)).toThrow('"a": the areas are a Rectangle. Give a list');
  });

  test('follows a target that its prepare showed, and so does a passive window', () => {
    const { engine, target, framesInSecond, log } = sleeping();
    const outer = target('outer', { passive: true, prepare: () => inner.ensureDrawn() });
    const inner = target('inner', { passive: true, shown: 'on-demand' });
    Object.assign(engine.window, { passive: true, prepare: () => outer.ensureDrawn(), draw: () => log.push('window') });
    framesInSecond();
    inner.invalidate();
    expect([framesInSecond(), log]).toEqual([1, ['inner', 'outer', 'window']]);
    engine.window.invalidate();
    expect([framesInSecond(), log]).toEqual([1, ['window']]);
  });

  test('keeps an invalidation until its mode allows a drawing, and one from its own draw for the next frame', () => {
    const { target, framesInSecond, log } = sleeping();
    const draw = vi.fn();
    const made = target('a', { passive: true, updateMode: 'disabled', draw });
    framesInSecond();
    made.invalidate();
    expect(framesInSecond()).toBe(0);
    draw.mockImplementationOnce(() => made.invalidate());
    made.updateMode = 'always';
    expect([framesInSecond(), log]).toEqual([2, ['a', 'a']]);
  });
});

test('targets that never settle are reported once, and the frame ends', () => {
  const { engine, target, frame, errors } = fakeEngine();
  const a = target('a', { prepare: () => b.resize(b.size.width + 1, 1) });
  const b = target('b', { prepare: () => a.resize(a.size.width + 1, 1) });
  frame();
  frame();
  expect(errors.map(String)).toEqual([expect.stringContaining('render targets was still changing after 8 rounds')]);
  expect(engine.isInFrame).toBe(false);
});
