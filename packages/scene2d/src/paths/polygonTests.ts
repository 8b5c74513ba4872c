// Questions about the polygon of a contour's points, control points included.

import type { Contour } from './Contour';

/** Looking for crossings takes the square of this. */
const MAX_POINTS = 64;

/** Whether a contour is known not to cross itself, so that it winds one way around all of its inside. */
export function isSimple({ numbers }: Contour): boolean {
  const { length } = numbers;
  if (length > MAX_POINTS * 2) return false;
  const side = (from: number, point: number): number => {
    const [to, at] = [(from + 2) % length, point % length];
    const [dx, dy] = [numbers[to] - numbers[from], numbers[to + 1] - numbers[from + 1]];
    return dx * (numbers[at + 1] - numbers[from + 1]) - dy * (numbers[at] - numbers[from]);
  };
  for (let one = 0; one < length; one += 2) {
    for (let other = one + 4; other < length; other += 2) {
      if (side(one, other) * side(one, other + 2) < 0 && side(other, one) * side(other, one + 2) < 0) return false;
    }
  }
  return true;
}

/** How many times half of a stroke's width its longest mitre could be. A flattened curve may have any corner. */
export function sharpestMiter({ numbers, hasCurves, isClosed }: Contour): number {
  if (hasCurves) return Infinity;
  let [least, dx, dy] = [1, NaN, NaN];
  const { length } = numbers;
  for (let at = 2; at < (isClosed ? 2 * length : length); at += 2) {
    const x = numbers[at % length] - numbers[(at - 2) % length];
    const y = numbers[(at + 1) % length] - numbers[(at - 1) % length];
    const distance = Math.hypot(x, y);
    if (distance === 0) continue;
    const cos = (x * dx + y * dy) / distance;
    if (cos < least) least = cos;
    [dx, dy] = [x / distance, y / distance];
  }
  return Math.sqrt(2 / Math.max(1 + least, 0));
}
