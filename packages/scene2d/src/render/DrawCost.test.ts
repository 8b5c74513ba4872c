import { expect, test, vi } from 'vitest';
import { DrawCost, DrawTimer } from './DrawCost';

/** An engine whose clock moves only when the test says. */
function createRig() {
  let now = 0;
  let endFrame;
  let gpuMs = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  const backend = { whenDone: vi.fn(async () => void (now += gpuMs)) };
  const timer = new DrawTimer({
    isInFrame: true,
    frameBudget: 12,
    backend,
    on: (_, listener) => (endFrame = listener),
  });
  const frame = async (waitMs, ...drawings) => {
    for (const [cost, cpuMs, share, pixels = 0] of drawings) timer.time(cost, share, pixels, () => (now += cpuMs));
    gpuMs = waitMs;
    endFrame();
    await new Promise((resume) => setTimeout(resume));
  };
  return { timer, backend, frame, [Symbol.dispose]: () => clock.mockRestore() };
}

test('views share the wait for the GPU by their time on the CPU', async () => {
  using rig = createRig();
  const [world, overlay] = [new DrawCost(), new DrawCost()];
  await rig.frame(100, [world, 9, 1], [overlay, 1, 1]);
  expect([world.wholeMs, overlay.wholeMs]).toEqual([99, 11]);
});

test('a frame of patches waits for nothing', async () => {
  using rig = createRig();
  await rig.frame(100, [new DrawCost(), 1, 0]);
  expect(rig.backend.whenDone).not.toHaveBeenCalled();
});

test('resampling is measured by its cheapest frame, and left out of what a slice took', async () => {
  using rig = createRig();
  const cost = new DrawCost();
  await rig.frame(200, [cost, 0, 0, 1000]);
  expect(rig.timer.msPerResampledPixel).toBeNull();
  await rig.frame(10, [cost, 0, 0, 1000]);
  expect(rig.timer.msPerResampledPixel).toBe(0.01);
  await rig.frame(18, [cost, 2, 0.1], [cost, 0, 0, 1000]);
  expect(cost.wholeMs).toBeCloseTo(100);
});

test('one cheap slice lowers the estimate only so far', () => {
  const cost = new DrawCost();
  cost.take(300, 1);
  cost.take(0, 0.1);
  expect(cost.wholeMs).toBe(100);
});
