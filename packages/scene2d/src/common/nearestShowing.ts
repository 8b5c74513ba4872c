/**
 * The position on one axis, nearest to the present one, from which a view shows all of a span, or is filled by one that
 * is longer.
 */
export function nearestShowing(position: number, start: number, end: number, viewLength: number): number {
  const [low, high] = [Math.min(start, end - viewLength), Math.max(start, end - viewLength)];
  return Math.max(Math.min(position, high), low);
}
