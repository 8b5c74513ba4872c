import { expect, onTestFinished, test, vi } from 'vitest';
import { JobQueue } from './JobQueue';

const settle = () => new Promise((resume) => setTimeout(resume));

/** A queue whose jobs run until the test finishes them. */
function setUp() {
  const progress = [];
  const runs = [];
  const queue = new JobQueue(
    () => 16,
    (report) => progress.push(`${report.done}/${report.total}`),
  );
  const add = (name, options?, variant = '') =>
    queue.add(
      name,
      variant,
      ({ signal }) => new Promise((resolve, reject) => runs.push({ name, signal, resolve, reject })),
      options,
    );
  return { queue, add, runs, progress };
}

test('the most urgent job starts first, and equals start in order', async () => {
  const { add, runs } = setUp();
  for (const [name, priority] of Object.entries({ a: 0, b: 2, c: -1, d: 2 })) void add(name, { priority });
  await settle();
  expect(runs.map(({ name }) => name)).toEqual(['b', 'd', 'a', 'c']);
});

test('few jobs run at once, and a waiting one can be moved to the front', async () => {
  const { queue, add, runs } = setUp();
  for (let row = 0; row < 100; row++) void add(row);
  await settle();
  const started = runs.length;
  expect(started).toBeLessThan(50);
  queue.prioritize(90, 1);
  runs[0].resolve();
  await settle();
  expect(runs.slice(started).map(({ name }) => name)).toEqual([90]);
});

test('a more urgent job starts although every place is taken', async () => {
  const { add, runs } = setUp();
  for (let row = 0; row < 100; row++) void add(row);
  await settle();
  void add('urgent', { priority: 1 });
  await settle();
  expect(runs.slice(16).map(({ name }) => name)).toEqual(['urgent']);
});

test('a job that waits long for something outside gives up its place, and waits for one when that comes', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const queue = new JobQueue(
    () => 1,
    () => {},
  );
  const log = [];
  const finish = {};
  const until = (name) => new Promise((resolve) => (finish[name] = resolve));
  void queue.add('slow', '', async ({ waitFor }) => log.push(await waitFor(until('read'))));
  void queue.add('next', '', () => (log.push('next'), until('next')));
  void queue.add('last', '', async () => log.push('last'));
  await vi.advanceTimersByTimeAsync(100);
  expect(log).toEqual([]);
  await vi.advanceTimersByTimeAsync(1000);
  finish.read('slow');
  await vi.advanceTimersByTimeAsync(1000);
  expect(log).toEqual(['next']);
  finish.next();
  await vi.advanceTimersByTimeAsync(0);
  expect(log).toEqual(['next', 'slow', 'last']);
});

test('equal requests share a job, at the higher of their priorities', async () => {
  const { add, runs, progress } = setUp();
  const results = [add('other'), add('a'), add('a', { priority: 1 }), add('a', {}, 'larger')];
  await settle();
  expect(runs.map(({ name }) => name)).toEqual(['a', 'other', 'a']);
  runs.forEach((run, index) => run.resolve(index));
  expect(await Promise.all(results)).toEqual([1, 0, 0, 2]);
  expect(progress).toEqual(['1/4', '2/4', '3/4', '4/4']);
});

test('an abort rejects its own request, and stops the job only if nobody else wants it', async () => {
  const { add, runs } = setUp();
  const [first, second] = [new AbortController(), new AbortController()];
  const results = [add('a', { signal: first.signal }), add('a', { signal: second.signal })];
  await settle();
  first.abort('scrolled away');
  await expect(results[0]).rejects.toBe('scrolled away');
  expect(runs[0].signal.aborted).toBe(false);
  second.abort();
  await expect(results[1]).rejects.toMatchObject({ name: 'AbortError' });
  expect(runs[0].signal.aborted).toBe(true);
  await expect(add('b', { signal: first.signal })).rejects.toBe('scrolled away');
  expect(runs).toHaveLength(1);
});

test('a newer job that finishes first answers the older request too', async () => {
  const { add, runs } = setUp();
  const older = add('a');
  await settle();
  const newer = add('a');
  await settle();
  runs[1].resolve('new');
  runs[0].resolve('old');
  expect([await older, await newer]).toEqual(['new', 'new']);
});

test('a restarted job gives only the result of its last attempt', async () => {
  const { queue, add, runs } = setUp();
  const result = add('a');
  await settle();
  queue.restart('a');
  runs[0].reject('old');
  runs[1].resolve('new');
  expect(await result).toBe('new');
});

test('progress starts again from nothing once the queue has emptied', async () => {
  const { add, runs, progress } = setUp();
  for (const name of ['a', 'b']) {
    const result = add(name).catch(() => {});
    await settle();
    runs.at(-1).reject('broken');
    await result;
  }
  expect(progress).toEqual(['1/1', '1/1']);
});
