import { withOddEdits } from '../random-edit/oddEdits';
import { createRandom } from '../random-edit/random';
import { DRAW, FREE, LOSE } from '../random-edit/runEdits';

const COMPARED_FRAMES = 4;
/** Short bursts leave most pixels to be patched. Long ones reach odd states soon. */
const MAX_BURSTS = [4, 300, 400, 500];
/** Each loss costs the compiling of every shader, so only some scripts have any. */
const SHARE_WITH_LOSSES = 0.1;

/**
 * The script that a seed stands for. Comparing costs much more than drawing, so each comparison follows a burst of
 * edits and then a few frames of small ones, which are patched: a stale pixel stays until something repaints it.
 */
export function soakScript(seed: number, { hasOddEdits = true } = {}) {
  const random = createRandom(seed);
  const several = (low, high, make) => Array.from({ length: random.int(low, high) }, make);
  const edit = () => random.int(0, 2 ** 30);
  const nodes = several(0, 20, edit);
  const maxBurst = random.pick(MAX_BURSTS);
  const frames = several(COMPARED_FRAMES, COMPARED_FRAMES, () => [
    ...several(1, maxBurst, edit),
    ...several(1, 2, () => [DRAW, ...several(1, 3, edit)]).flat(),
  ]);
  if (random.chance(SHARE_WITH_LOSSES)) {
    const steps = random.pick(frames);
    steps.splice(random.int(0, steps.length), 0, ...several(1, 2, () => LOSE));
  }
  for (const steps of frames) if (random.chance(0.15)) steps.splice(random.int(0, steps.length), 0, FREE);
  return hasOddEdits
    ? {
        ...withOddEdits({ nodes, frames }, random),
        isSmooth: seed % 2 === 1,
        hasLowThresholds: seed % 4 >= 2,
        hasTightBudget: seed % 3 === 0,
      }
    : { nodes, frames };
}
