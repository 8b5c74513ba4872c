import { curveCode } from '../paths/curveCode';
import type { CURVES } from './curves';

/** Null until it has arrived. Wherever there is a drawing of a path, it has. */
export const loadedCurves = (): typeof CURVES | null => curveCode.loaded as typeof CURVES | null;
