// Questions about the polygon of a contour's points, control points included.

import type { Contour } from './Contour';

/** Looking for crossings takes the square of this. */
const MAX_POINTS = 64;

/** Whether a contour is known not to cross itself, so that it winds one way around all of its inside. */
export function isSimple({ numbers }: Contour): boolean {
  const { length } = numbers;
  if (length > MAX_POINTS * 2) return false;
  for (let one = 0; one < length; one += 2) {
    for (let other = one + 4; other < length; other += 2)
      if (isAcross(numbers, one, other) && isAcross(numbers, other, one)) return false;
  }
  return true;
}

/** Whether the ends of the side that starts at `side` lie to the left and to the right of the one that starts at `line`. */
function isAcross(numbers: readonly number[], line: number, side: number): boolean {
  const lineEnd = (line + 2) % numbers.length;
  const sideEnd = (side + 2) % numbers.length;
  const x = numbers[line];
  const y = numbers[line + 1];
  const dx = numbers[lineEnd] - x;
  const dy = numbers[lineEnd + 1] - y;
  const start = dx * (numbers[side + 1] - y) - dy * (numbers[side] - x);
  return start * (dx * (numbers[sideEnd + 1] - y) - dy * (numbers[sideEnd] - x)) < 0;
}

/** How many times half of a stroke's width its longest mitre could be. A flattened curve may have any corner. */
export function sharpestMiter({ numbers, hasCurves, isClosed }: Contour): number {
  if (hasCurves) return Infinity;
  let least = 1;
  let dx = NaN;
  let dy = NaN;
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
