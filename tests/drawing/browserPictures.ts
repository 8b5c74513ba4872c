import { Matrix } from 'pixi.js';

/** What the browser's own Canvas 2D draws, over black, as large as a window. `transform` is to the window's units. */
export function drawWithBrowser(
  { pixelSize: { width, height }, scale },
  transform = new Matrix(),
  draw,
  background = 'black',
) {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  const { a, b, c, d, tx, ty } = transform.clone().scale(scale, scale);
  context.save();
  context.setTransform(a, b, c, d, tx, ty);
  draw(context);
  context.restore();
  // Afterwards, since text on an opaque canvas may get coloured fringes.
  Object.assign(context, { globalCompositeOperation: 'destination-over', fillStyle: background }).fillRect(
    0,
    0,
    width,
    height,
  );
  return context.getImageData(0, 0, width, height);
}

const redsOf = ({ data }) => data.filter((_, at) => at % 4 === 0);

export const inkOf = (picture) => redsOf(picture).reduce((sum, value) => sum + value, 0) / 255;

/** The sum of squared ink over the sum of ink: 1 where every pixel is empty or full, and less the greyer it is. */
export const crispnessOf = (picture) =>
  redsOf(picture).reduce((sum, value) => sum + value * value, 0) / 255 ** 2 / inkOf(picture);

/** The centre of a picture's ink, in pixels. */
export function centreOf(picture) {
  const [reds, { width }] = [redsOf(picture), picture];
  const moment = (along) => reds.reduce((sum, value, at) => sum + value * (along(at) + 0.5), 0) / 255;
  return [moment((at) => at % width), moment((at) => Math.floor(at / width))].map((sum) => sum / inkOf(picture));
}

/** The most that any channel of two pictures differs by. */
export const furthest = (a, b) => a.data.reduce((most, value, at) => Math.max(most, Math.abs(value - b.data[at])), 0);

/** The same for the mean of all channels. */
export const meanGap = (a, b) =>
  a.data.reduce((sum, value, at) => sum + Math.abs(value - b.data[at]), 0) / a.data.length;

/** The size of an error that is not below a limit, as text that a browser's known difference can name. */
export const excess = (error, limit) => (Math.abs(error) < limit ? 'none' : Math.abs(error).toFixed(2));

export const zoomed = (zoom, x = 0, y = 0) => new Matrix(zoom, 0, 0, zoom, x, y);
