// The code that keeps a view within the frame budget is a download of its own. Until it has come, every frame is exact.

import { keepTrying, type Engine } from '@oriel/core';
import type { Pacer } from './Pacer';

/** Like any loaded module, it is one for the whole page. */
export const pacerCode = { Pacer: null as typeof Pacer | null };

export async function loadPacer(): Promise<void> {
  pacerCode.Pacer ??= (await import('./Pacer')).Pacer;
}

/** Not in a preview, whose views last for one drawing. */
export const canPace = ({ frameBudget, backend, scheduler }: Engine): boolean =>
  frameBudget < Infinity && backend.canPatch && !scheduler.scratch;

/** For an engine: starts that download once, and gets ready for a first zoom. */
export class PacerRequest {
  constructor(engine: Engine) {
    void keepTrying(engine, 'the code for frameBudget', loadPacer).then(() => pacerCode.Pacer?.warmUp(engine));
  }
}
