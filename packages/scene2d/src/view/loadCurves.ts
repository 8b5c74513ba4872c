import { keepTrying, type Engine } from '@oriel/core';
import { provideCurves } from '../paths/curveCode';

/**
 * Downloads the code that draws exact curves now, so that even the first frame has them. Otherwise the download begins
 * when a `Graphics` first needs it. The code that keeps to `engine.frameBudget` comes in the same download.
 * @example
 * const [engine] = await Promise.all([Engine.create({ antialias: true }), loadCurves()]);
 */
export async function loadCurves(): Promise<void> {
  provideCurves((await import('../render/curves')).CURVES);
}

/** @internal For an engine: starts that download once. */
export class CurveRequest {
  constructor(engine: Engine) {
    void keepTrying(engine, 'the code for curves', loadCurves);
  }
}
