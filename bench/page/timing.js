import { mean, quantile } from './statistics.js';

const COMPOSITOR_HEAD_START_MS = 4;
const pixel = new Uint8Array(4);

export const nextAnimationFrame = () => new Promise(requestAnimationFrame);

/** Blocks until the WebGL or 2D contexts have really drawn, by reading a pixel of each. */
export function finishDrawing(contexts = []) {
  for (const context of contexts) {
    if (context.readPixels) context.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, pixel);
    else context.getImageData(0, 0, 1, 1);
  }
}

/** Waits out what showing the last frame left queued. Profiles leave this function out, by its name. */
function untimedWait(contexts) {
  // The browser starts compositing the last frame at about the moment that this one begins, on the same software GPU.
  const until = performance.now() + COMPOSITOR_HEAD_START_MS;
  while (performance.now() < until);
  finishDrawing(contexts);
}

/** Runs `work` under the profiler, where the runner has put one in the page. */
export async function profiled(name, work) {
  await globalThis.startProfile?.();
  const result = await work();
  await globalThis.stopProfile?.(name, result.frames ?? 1);
  return result;
}

/** Times one call of `work`, which may be async, and returns the contexts it drew to, if any. */
export function timeOnce(name, work) {
  return profiled(name, async () => {
    const start = performance.now();
    finishDrawing(await work());
    return { time: performance.now() - start };
  });
}

/** Times `work` in the next animation frame, once the contexts that the last frame drew to are at rest. */
export async function timeFrame(work, lastContexts) {
  await nextAnimationFrame();
  untimedWait(lastContexts);
  const start = performance.now();
  let contexts = work();
  if (contexts instanceof Promise) contexts = await contexts;
  const js = performance.now() - start;
  finishDrawing(contexts);
  return { time: performance.now() - start, js, contexts };
}

/**
 * Times `work(frame)` once an animation frame, after a warm-up. It returns the contexts it drew to, if any.
 * `js` ends when it returns, and `time` when they have drawn. `afterEach` runs untimed after each measured frame.
 */
export async function timeFrames(name, work, { budget, average = 'median', afterEach }) {
  let frame = 0;
  let contexts;

  async function sample({ fewest, most, duration, onFrame }) {
    const samples = { js: [], time: [] };
    const began = performance.now();
    const hasEnough = (count, elapsed) =>
      count >= most || (count >= fewest && elapsed > duration) || (count >= fewest / 3 && elapsed > 5 * duration);
    while (!hasEnough(samples.time.length, performance.now() - began)) {
      const timed = await timeFrame(() => work(frame++), contexts);
      contexts = timed.contexts;
      samples.time.push(timed.time);
      samples.js.push(timed.js);
      onFrame?.();
    }
    return samples;
  }

  await sample({ fewest: 3, most: 21, duration: budget / 2 });
  return profiled(name, async () => {
    const { js, time } = await sample({ fewest: 7, most: 63, duration: budget, onFrame: afterEach });
    const typical = average === 'mean' ? mean : (values) => quantile(values, 0.5);
    return { time: typical(time), js: typical(js), mean: mean(time), p90: quantile(time, 0.9), frames: time.length };
  });
}
