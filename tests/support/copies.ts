import { pixelAt } from './pixels';

/** A copy was drawn at another place, where floats may have rounded its colours the other way. */
const TOLERANCE = 2;

/**
 * What a picture that was copied by whole pixels is held to: null unless some pixel is more than 2 of 255 from the same
 * pixel of each of the `fresh` pictures.
 */
export function staleCopy(actual, fresh, isExempt = (_x, _y) => false) {
  const { data, width } = actual;
  const isNear = (other, first) =>
    [0, 1, 2, 3].every((at) => Math.abs(data[first + at] - other.data[first + at]) <= TOLERANCE);
  for (let first = 0; first < data.length; first += 4) {
    const [x, y] = [(first / 4) % width, Math.floor(first / 4 / width)];
    if (fresh.some((other) => isNear(other, first)) || isExempt(x, y)) continue;
    return `a copied pixel is stale at ${x}, ${y}: ${pixelAt(actual, x, y)}, not ${pixelAt(fresh[0], x, y)}`;
  }
  return null;
}
