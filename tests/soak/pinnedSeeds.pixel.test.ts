import { afterAll, describe, expect, test } from 'vitest';
import { server } from 'vitest/browser';
import { createTally, runEdits } from '../random-edit/runEdits';
import { backend, createEngine } from '../support/engine';
import { setupOf } from './setups';
import { soakScript } from './soakScript';

/** Seeds that once failed without the odd edits, each played whole where it did. */
const SEEDS = [158, 231, 244, 304, 517, 559, 588, 821, 836, 840, 963, 1332, 2136, 2279, 2766, 3425, 3747];

const here = SEEDS.filter((seed) => setupOf(seed).backend === backend);

describe.each([...new Set(here.map(setupOf))])('%j', (setup) => {
  let engine;
  afterAll(() => engine.destroy());

  test.each(here.filter((seed) => setupOf(seed) === setup))('seed %i stays fresh, and rests', async (seed) => {
    engine ??= await createEngine({ antialias: setup.antialias });
    const tally = createTally();
    // Mesa rounds Pixi's shader and Oriel's differently, so other browsers are compared with Oriel's fresh drawing.
    const isSmooth = server.browser !== 'chromium';
    await runEdits(engine, { ...soakScript(seed, { hasOddEdits: false }), isSmooth }, tally);
    expect(tally.comparisons).toBeGreaterThan(0);
  });
});
