import { EventEmitter } from 'eventemitter3';
import { afterEach, expect, test, vi } from 'vitest';
import { TimeBudget } from './TimeBudget';

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

/** Steps that each take 3 ms by a made-up clock, against a budget of 8. */
function setUp(ranks, isRunning = true) {
  let clock = 0;
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.spyOn(performance, 'now').mockImplementation(() => clock);
  const engine = Object.assign(new EventEmitter(), { isRunning, frameNumber: 0, requestFrame: vi.fn() });
  const budget = new TimeBudget(engine, 8);
  const done = [];
  for (const rank of ranks) void budget.turn(rank).then(() => (done.push(rank), (clock += 3)));
  const untilResting = async () => {
    while (engine.listenerCount('frame') === 0 && done.length < ranks.length) await new Promise(setImmediate);
    return done;
  };
  return { engine, budget, untilResting, spend: () => (clock += 3) };
}

test('steps go by rank until the budget is spent, and then wait for the next frame', async () => {
  const { engine, untilResting } = setUp([7, 1, 2, 6, 3, 4, 5]);
  expect(await untilResting()).toEqual([1, 2, 3]);
  expect(engine.requestFrame).toHaveBeenCalledOnce();
  engine.emit('frame');
  expect(await untilResting()).toEqual([1, 2, 3, 4, 5, 6]);
});

test('an engine that runs no frames takes no rest', async () => {
  const { untilResting } = setUp([1, 2, 3, 4, 5], false);
  expect(await untilResting()).toEqual([1, 2, 3, 4, 5]);
});

test('frames that the program runs by hand are left room too', async () => {
  const { engine, untilResting } = setUp([1, 2, 3, 4, 5], false);
  engine.frameNumber++;
  expect(await untilResting()).toEqual([1, 2, 3]);
});

test('a caller goes on in its own task only while the budget lasts', async () => {
  const { budget, untilResting, spend } = setUp([9]);
  let steps = 0;
  void (async () => {
    for (; steps < 6; steps++) await budget.turn(1).then(spend);
  })();
  await untilResting();
  expect(steps).toBe(3);
});

test('steps that one caller begins side by side keep to the budget', async () => {
  const { budget, untilResting, spend } = setUp([9]);
  let steps = 0;
  void budget.turn(1).then(() => {
    for (let step = 0; step < 10; step++) void budget.turn(1).then(() => (spend(), steps++));
  });
  await untilResting();
  expect(steps).toBe(3);
});

test('work goes on when no frame comes, as in a hidden tab', async () => {
  const { untilResting } = setUp([1, 2, 3, 4]);
  await untilResting();
  vi.runOnlyPendingTimers();
  expect(await untilResting()).toEqual([1, 2, 3, 4]);
});
