import { setImmediate as nextTurn } from 'node:timers/promises';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/**
 * Makes a signal wait for a short piece of work. At all other times the command has no handler: one can't run while a
 * scene is being drawn, whereas without one the system ends the process at once.
 */
export async function uninterrupted(work: () => void): Promise<void> {
  let caught: NodeJS.Signals | undefined;
  const hold = (signal: NodeJS.Signals): void => void (caught = signal);
  for (const signal of SIGNALS) process.on(signal, hold);
  try {
    work();
  } finally {
    // Node delivers signals when it polls, which it is sure to do only between two turns.
    await nextTurn();
    await nextTurn();
    for (const signal of SIGNALS) process.off(signal, hold);
    if (caught) process.kill(process.pid, caught);
  }
}
