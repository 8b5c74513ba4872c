import { THRESHOLDS } from '../../packages/scene2d/src/common/thresholds';

/** Has scenes of a few nodes take the paths that are meant for thousands. The result undoes that. */
export function lowerThresholds() {
  const usual = { ...THRESHOLDS };
  for (const name in THRESHOLDS) THRESHOLDS[name] = 2;
  return () => void Object.assign(THRESHOLDS, usual);
}
