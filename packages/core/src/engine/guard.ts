import type { Engine } from './Engine';

/** Runs the program's code, and sends what it throws to the `error` event. */
export function guard(engine: Engine, culprit: string, task: () => void): void {
  try {
    task();
  } catch (error) {
    engine.report(culprit, error);
  }
}
