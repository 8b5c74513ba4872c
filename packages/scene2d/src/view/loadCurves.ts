import { keepTrying, type Engine } from '@oriel/core';
import { provideCurves } from '../paths/curveCode';
import type { Pacer } from './Pacer';

/** @internal Null until it has arrived, and every frame is exact till then. Like any loaded module, it is one for the whole page. */
export const pacerCode = { Pacer: null as typeof Pacer | null };

/**
 * Downloads the code for exact curves now, so that even the first frame has them. Otherwise that begins when a
 * `Graphics` first needs it. The code for `engine.frameBudget` comes with it.
 * @example
 * const [engine] = await Promise.all([Engine.create({ antialias: true }), loadCurves()]);
 */
export async function loadCurves(): Promise<void> {
  const code = await import('./documentCode');
  pacerCode.Pacer = code.Pacer;
  provideCurves(code.CURVES);
}

/** @internal For an engine: starts that download once. */
export class CurveRequest {
  constructor(engine: Engine) {
    void keepTrying(engine, 'the code for curves', loadCurves).then(() => pacerCode.Pacer?.warmUp(engine));
  }
}
