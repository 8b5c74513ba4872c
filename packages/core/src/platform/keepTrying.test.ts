import { expect, onTestFinished, test, vi } from 'vitest';
import { keepTrying } from './keepTrying';

function setUp(failures) {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const engine = { destroyed: false, report: vi.fn() };
  const download = vi.fn(async () => (failures-- > 0 ? Promise.reject(new Error('offline')) : 'code'));
  return { engine, download, result: keepTrying(engine, 'a part', download) };
}

test('a download that fails is reported once, and tried until it works', async () => {
  const { engine, download, result } = setUp(3);
  await vi.runAllTimersAsync();
  expect([await result, download.mock.calls.length]).toEqual(['code', 4]);
  expect(engine.report.mock.calls).toEqual([[expect.stringContaining('a part'), new Error('offline')]]);
});

test('it is given up when the engine is destroyed', async () => {
  const { engine, result } = setUp(Infinity);
  await vi.advanceTimersByTimeAsync(60_000);
  engine.destroyed = true;
  await vi.runAllTimersAsync();
  expect(await result).toBeNull();
});
