import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { server } from 'vitest/browser';
import { NodeRecord, TOUCHED } from '../../packages/scene2d/src/world/NodeRecord';
import { testEngine } from '../support/engine';
import { staleSquareIfResampled } from '../support/pixels';
import { KINDS } from './kinds';
import { keepMoving } from './motion';
import { PINNED } from './pinned';
import { createRandom } from './random';
import { removalScript } from './removals';
import { createTally, runEdits, scripts } from './runEdits';
import { staleCopy } from '../support/copies';

// Mesa rounds a vertex that lies just between two pixels one way in Pixi's shader, and the other in an invariant one.
// So other browsers are compared, as exactly, with Oriel's own fresh drawing.
const check = (engine, tally, { isSmooth = server.browser !== 'chromium', ...options }) =>
  fc
    .assert(
      fc.asyncProperty(scripts(24), (script) => runEdits(engine, { ...script, isSmooth }, tally)),
      { endOnFailure: true, ...options },
    )
    .catch(({ message, cause }) => {
      // Its own report has only the stack, which in Firefox and WebKit lacks the message.
      throw new Error(`${message}\n${cause?.message}`, { cause });
    });

test.each([
  { antialias: false, seed: 1, numRuns: 10 },
  { antialias: true, seed: 2, numRuns: 4 },
  { antialias: true, seed: 3, numRuns: 4, isSmooth: true },
])('after random edits each picture equals a fresh one, then rests (%j)', async ({ antialias, ...options }) => {
  const tally = createTally();
  const engine = await testEngine({ antialias });
  await check(engine, tally, options);
  if (!antialias) for (const script of PINNED) await runEdits(engine, script);
  expect(tally.comparisons).toBeGreaterThan(tally.edits);
  if (!antialias) expect(tally.slept).toBeGreaterThan(0);
  expect(tally.patches).toBeGreaterThan(tally.edits / 4);
});

test('zooms under a tight budget, with edits in them, end in a fresh picture', async () => {
  const [engine, tally] = [await testEngine({ antialias: true }), createTally()];
  const zooms = (random) => Array.from({ length: 6 }, () => [(scene) => keepMoving(scene, random.fork())]);
  for (const seed of [1, 2, 3]) {
    const random = createRandom(seed);
    const nodes = Array.from({ length: 20 }, () => random.int(0, 2 ** 30));
    await runEdits(engine, { nodes, frames: zooms(random), isSmooth: true, hasTightBudget: true }, tally);
  }
  expect(tally.soft).toBeGreaterThan(2);
});

test('a node of any kind leaves the picture when it is removed or destroyed', async () => {
  const [kinds, tally] = [Object.keys(KINDS), createTally()];
  await runEdits(await testEngine(), removalScript(kinds), tally);
  expect(tally.edits).toBe(kinds.length * 4);
});

const picture = (greyAt) => {
  const data = Uint8ClampedArray.from({ length: 256 }, (_, at) => greyAt((at >> 2) % 8, at >> 5));
  return { width: 8, height: 8, data };
};
const edge = (x) => (x < 2 ? 0 : 200);

test('the tolerance for motion allows resampling, but not a stale square of 2×2 pixels', () => {
  const resampled = picture((x) => (edge(x) + edge(x - 1)) / 2);
  const stale = picture((x, y) => (x >> 1 === 2 && y >> 1 === 2 ? 160 : edge(x)));
  expect(staleSquareIfResampled(resampled, picture(edge))).toBeNull();
  expect(staleSquareIfResampled(stale, picture(edge))).toBe('a square is stale at 5, 5');
});

test('the tolerance for a copy allows rounding, but not a seam, a shift or one stale pixel', () => {
  const verdictOn = (greyAt) => staleCopy(picture(greyAt), [picture(edge)]);
  expect(verdictOn((x) => edge(x) + 2)).toBeNull();
  expect(verdictOn((x, y) => (y === 4 ? 0 : edge(x)))).toContain('at 2, 4');
  expect(verdictOn((x) => edge(x - 1))).toContain('at 2, 0');
  expect(verdictOn((x, y) => edge(x) + (x === 5 && y === 6 ? 3 : 0))).toContain('at 5, 6');
});

test('the random edits catch a tracker that drops changes of content', async () => {
  const { mark } = NodeRecord.prototype;
  using _ = vi.spyOn(NodeRecord.prototype, 'mark').mockImplementation(function (happened) {
    if (happened !== TOUCHED) mark.call(this, happened);
  });
  const run = check(await testEngine(), createTally(), { seed: 1, numRuns: 10, endOnFailure: true });
  await expect(run).rejects.toThrow(/pixels differ/);
});
