import { Matrix } from 'pixi.js';

/** The reference is drawn this many times as large and then averaged, since a canvas takes short cuts with small curves. */
const SAMPLES = 4;

/** The red channel of what the browser's Canvas 2D draws, in white over black. `transform` is to the window's units. */
export function coverageByBrowser(
  { pixelSize: { width, height }, scale },
  transform = new Matrix(),
  draw,
  createCanvas?,
) {
  const canvas = (createCanvas ?? ((x, y) => new OffscreenCanvas(x, y)))(width * SAMPLES, height * SAMPLES);
  const context = canvas.getContext('2d', { willReadFrequently: true });
  const { a, b, c, d, tx, ty } = transform.clone().scale(scale * SAMPLES, scale * SAMPLES);
  context.setTransform(a, b, c, d, tx, ty);
  Object.assign(context, { fillStyle: 'white', strokeStyle: 'white' });
  draw(context);
  const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
  const reds = new Float32Array(width * height);
  for (let y = 0, at = 0; y < canvas.height; y++) {
    const row = Math.floor(y / SAMPLES) * width;
    for (let x = 0; x < canvas.width; x++, at += 4)
      reds[row + Math.floor(x / SAMPLES)] += (data[at] * data[at + 3]) / 255 / SAMPLES ** 2;
  }
  return reds;
}

/** Of 255: for a pixel that an edge runs through or beside, and for any other. */
const [AT_EDGE, ELSEWHERE] = [56, 3];
/** Where two edges of one outline meet in a pixel, their areas add up. The browser's may overlap instead, or leave a trace. */
const [MAX_CROSSINGS_SHARE, MIN_CROSSINGS] = [0.04, 4];
/** Of 255, over the pixels at edges. A shift by a third of a pixel is more. */
const MAX_MEAN = 14;

/** How a picture's red channel differs from such a reference, or null if only as two exact rasterisers may. */
export function unlikeBrowser({ data, width, height }, reds) {
  let [edges, crossings, sum] = [0, 0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [wanted, found] = [reds[y * width + x], data[(y * width + x) * 4]];
      let isEdge = Math.min(x, y, width - 1 - x, height - 1 - y) === 0 && Math.abs(found - wanted) > ELSEWHERE;
      for (let near = 0; near < 9 && !isEdge; near++)
        isEdge = Math.abs(reds[(y + Math.floor(near / 3) - 1) * width + x + (near % 3) - 1] - wanted) > ELSEWHERE;
      const gap = Math.abs(found - wanted);
      if (!isEdge && gap > AT_EDGE) return `${found} at ${x}, ${y}, far from any edge, not ${wanted}`;
      if (!isEdge && gap > ELSEWHERE) crossings++;
      if (!isEdge) continue;
      edges++;
      sum += gap;
      if (gap > AT_EDGE) crossings++;
    }
  }
  if (crossings > Math.max(MIN_CROSSINGS, edges * MAX_CROSSINGS_SHARE))
    return `${crossings} of ${edges} pixels at edges are wrong`;
  return sum > MAX_MEAN * Math.max(edges, 30)
    ? `its ${edges} pixels at edges are ${Math.round(sum / edges)} off on average`
    : null;
}

/** Puts a point of a scene in the middle of a square window. */
export const lookingAt = (side, { x, y }, zoom, { rotation = 0, skew = 0 } = {}) =>
  new Matrix()
    .translate(-x, -y)
    .prepend(new Matrix(1, 0, skew, 1))
    .rotate(rotation)
    .scale(zoom, zoom)
    .translate(side / 2, side / 2);
