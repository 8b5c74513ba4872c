import { keepTrying, type Engine } from '@oriel/core';
import { curveCode, provideCurves } from '../paths/curveCode';
import type { CURVES } from './curves';

/**
 * Downloads the code for exact curves now, so that even the first frame has them. Otherwise that begins when a
 * `Graphics` first needs it.
 * @example
 * const [engine] = await Promise.all([Engine.create({ antialias: true }), loadCurves()]);
 */
export async function loadCurves(): Promise<void> {
  provideCurves((await import('./curves')).CURVES);
}

/** Null until it has arrived. Wherever there is a drawing of a path, it has. */
export const loadedCurves = (): typeof CURVES | null => curveCode.loaded as typeof CURVES | null;

/** For an engine: starts that download once. */
export class CurveRequest {
  constructor(engine: Engine) {
    void keepTrying(engine, 'the code for curves', loadCurves);
  }
}
