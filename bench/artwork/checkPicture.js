/** Pictures are compared by the mean colours of squares of this side, so that edges may be smoothed in any way. */
const SIDE = 8;
/** Of 255: for a square, and for the mean of all that aren't blank. */
const [TOLERANCE, MEAN_TOLERANCE] = [40, 8];
/** Pixi's rule for holes differs from SVG's in a few emoji. */
const WRONG_SHARE = 0.01;

function meansOf({ data, width, height }) {
  const means = new Float32Array(((width * height) / SIDE ** 2) * 3);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const square = Math.floor(y / SIDE) * (width / SIDE) + Math.floor(x / SIDE);
      for (let channel = 0; channel < 3; channel++)
        means[square * 3 + channel] += data[(y * width + x) * 4 + channel] / SIDE ** 2;
    }
  }
  return means;
}

/**
 * What is wrong with a picture of a scene, if anything is. Canvas 2D drops text that is smaller than a pixel, so a picture
 * that has such text may match a finer drawing instead.
 */
export function checkPicture(actual, { picture, drawFinely }) {
  const fault = compareSquares(actual, picture);
  return fault && drawFinely ? compareSquares(actual, drawFinely()) : fault;
}

/** How two opaque pictures differ, if they do by more than the smoothing of edges. */
export function compareSquares(actual, picture) {
  const [found, wanted] = [actual, picture].map(meansOf);
  const gaps = [...wanted.keys()]
    .filter((at) => Math.min(found[at], wanted[at]) < 254)
    .map((at) => Math.abs(found[at] - wanted[at]));
  const wrong = gaps.filter((gap) => gap > TOLERANCE).length / gaps.length;
  const mean = gaps.reduce((sum, gap) => sum + gap, 0) / gaps.length;
  if (wrong > WRONG_SHARE) return `${(100 * wrong).toFixed(1)}% of its squares are wrong`;
  if (mean > MEAN_TOLERANCE) return `its squares are ${mean.toFixed(1)} off on average`;
}
