import { setTimeout as sleep } from 'node:timers/promises';
import { Engine } from '@oriel/core';
import type { CommandOptions } from './options';
import { Reporter, type Terminal } from './Reporter';
import { Round } from './Round';

/** Looking works alike on every system and file share, and for files outside the given folders. */
const LOOK_EVERY_MS = 250;

/** Draws the scenes, and with `watch` again after each change until `signal` aborts. True if nothing failed. */
export async function drawScenes(options: CommandOptions, terminal: Terminal, signal?: AbortSignal): Promise<boolean> {
  const engine = await Engine.create({ width: 1, height: 1, scale: 1, preference: 'canvas' });
  try {
    for (let { force } = options; ; force = false) {
      const reporter = new Reporter(terminal);
      const round = new Round(engine, { ...options, force }, reporter);
      await round.run();
      if (!options.watch) return !reporter.hasFailures;
      reporter.say('Watching for changes. Ctrl+C stops.');
      do {
        await sleep(LOOK_EVERY_MS);
        if (signal?.aborted) return !reporter.hasFailures;
      } while (!round.isOutdated());
    }
  } finally {
    engine.destroy();
  }
}
