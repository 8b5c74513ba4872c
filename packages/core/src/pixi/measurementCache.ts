import { CanvasTextMetrics } from 'pixi.js';
import { remember } from '../common/remember';

const MAX_MEASUREMENTS = 2 ** 16;

/** The page has one cache: how many engines have enlarged it, and the size that it had before the first did. */
const enlargements = new WeakMap<object, { engines: number; usualMax: number }>();

/**
 * Makes room in Pixi's cache of text measurements. All texts of a new world are measured before any is drawn, and
 * drawing needs each measurement again.
 * @returns A function that gives the room back. Only an engine's housekeeping keeps so large a cache from filling up.
 */
export function enlargeMeasurementCache(): () => void {
  const cache = CanvasTextMetrics['_measurementCache'];
  const enlargement = remember(enlargements, cache, () => ({ engines: 0, usualMax: cache.max }));
  enlargement.engines++;
  cache.max = Math.max(cache.max, MAX_MEASUREMENTS);
  return () => {
    cache.clear();
    if (--enlargement.engines > 0) return;
    cache.max = enlargement.usualMax;
    enlargements.delete(cache);
  };
}
