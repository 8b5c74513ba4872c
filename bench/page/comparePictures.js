/** Whether any of a pixel's eight neighbours has another colour. */
function isOnEdge({ data, width, height }, pixel) {
  const x = pixel % width;
  const y = Math.floor(pixel / width);
  for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 1); row++) {
    for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, width - 1); column++) {
      const neighbour = row * width + column;
      for (let channel = 0; channel < 4; channel++) {
        if (data[neighbour * 4 + channel] !== data[pixel * 4 + channel]) return true;
      }
    }
  }
  return false;
}

/**
 * Compares two `{ data, width, height }` RGBA pictures. `fault` says what is wrong, if anything is.
 * A pixel is wrong when a channel is off by more than `tolerance`. With `maxMeanError`, for pictures that are
 * antialiased in different ways, pixels on the edges of `expected` count only towards the mean error.
 */
export function comparePictures(actual, expected, { tolerance = 2, maxMeanError } = {}) {
  const { width, height } = expected;
  if (actual.width !== width || actual.height !== height || actual.data.length !== width * height * 4) {
    return { fault: `${actual.width}×${actual.height} in ${actual.data.length} bytes, not ${width}×${height} RGBA` };
  }
  const wrong = [];
  let errorSum = 0;
  for (let pixel = 0; pixel < width * height; pixel++) {
    let worst = 0;
    for (let byte = pixel * 4; byte < pixel * 4 + 4; byte++) {
      const error = Math.abs(actual.data[byte] - expected.data[byte]);
      errorSum += error;
      worst = Math.max(worst, error);
    }
    if (worst > tolerance && !(maxMeanError && isOnEdge(expected, pixel))) wrong.push(pixel);
  }
  const meanError = errorSum / (width * height * 4);
  if (wrong.length) {
    const first = `${wrong[0] % width}, ${Math.floor(wrong[0] / width)}`;
    return { meanError, fault: `${wrong.length} wrong pixels, the first at ${first}` };
  }
  if (meanError > maxMeanError) return { meanError, fault: `mean error ${meanError.toFixed(2)} > ${maxMeanError}` };
  return { meanError };
}
