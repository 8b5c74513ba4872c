import { Matrix } from 'pixi.js';
import { expect } from 'vitest';
import { drawWithBrowser } from '../drawing/browserPictures';

/** Safari's Canvas 2D has no `filter`. */
export function expectCanBlur(backend) {
  if (backend === 'canvas') expect('filter' in CanvasRenderingContext2D.prototype, "Canvas 2D's blur").toBe(true);
}

/** What the browser makes of some HTML, over white, as large as a window. `transform` is to the window's units. */
export async function drawHtml(window, html, transform = new Matrix()) {
  const toPixels = transform.clone().scale(window.scale, window.scale);
  const isStretched = Math.abs(toPixels.a - toPixels.d) + Math.abs(toPixels.b + toPixels.c) > 1e-9;
  // A browser blurs a `box-shadow` alike in all directions on screen, so a stretched one is drawn upright first.
  const drawn = isStretched ? new Matrix(2, 0, 0, 2, 240, 240) : toPixels;
  const image = await imageOf(html, drawn, isStretched ? { width: 800, height: 720 } : window.pixelSize);
  const rest = toPixels.clone().append(drawn.clone().invert());
  return drawWithBrowser({ pixelSize: window.pixelSize, scale: 1 }, rest, (to) => to.drawImage(image, 0, 0));
}

/** It is scaled with `zoom`, since WebKit leaves the shadows in an image out of a `transform`. */
async function imageOf(html, { a: zoom, tx, ty }, { width, height }) {
  const page = `<div xmlns="http://www.w3.org/1999/xhtml" style="position:absolute;inset:0;background:white">
    <div style="position:absolute;left:${tx}px;top:${ty}px"><div style="position:absolute;zoom:${zoom}">${html}</div></div></div>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <foreignObject width="100%" height="100%">${page}</foreignObject></svg>`;
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  // Drawn under a transform, the image itself would be laid out and blurred anew.
  const pixels = new OffscreenCanvas(width, height);
  pixels.getContext('2d', { willReadFrequently: true }).drawImage(image, 0, 0);
  return pixels;
}

export const div = (x, y, width, height, style, content = '') =>
  `<div style="position:absolute;left:${x}px;top:${y}px;width:${width}px;height:${height}px;${style}">${content}</div>`;

export const cssShadows = (shadows) =>
  [shadows]
    .flat()
    .map(
      ({ x = 0, y = 0, blur = 0, spread = 0, color = 'black', inset }) =>
        `${inset ? 'inset ' : ''}${x}px ${y}px ${blur}px ${spread}px ${color}`,
    )
    .join();

/** Of 255. Browsers make a Gaussian blur of three box blurs, which is itself up to 3% off, and Canvas 2D does too. */
const BLUR_TOLERANCE = 13;
/** Where the pixels around one differ by this much, it lies on a sharp edge, along which any two rasterisers differ. */
const SHARP_EDGE = 56;
const MAX_MEAN = 2.5;

/** How a picture differs from the browser's, or null if only as two blurs may. A pixel is held to the range of the nine around it. */
export function unlikeCss({ data, width, height }, expected) {
  const rangeAt = (at) => {
    const near = [-1, 0, 1].flatMap((row) => [-4, 0, 4].map((side) => expected.data[at + row * width * 4 + side]));
    const [least, most] = [Math.min(...near), Math.max(...near)];
    return { least, most, span: most - least };
  };
  let [worst, sum, place] = [0, 0, ''];
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1; x < width - 1; x++) {
      for (let at = (y * width + x) * 4, end = at + 3; at < end; at++) {
        sum += Math.abs(data[at] - expected.data[at]);
        if (Math.abs(data[at] - expected.data[at]) <= worst) continue;
        const isOnEdge = [1, 2, 3].some((back) => rangeAt(end - back).span > SHARP_EDGE);
        const { least, most } = rangeAt(at);
        const gap = Math.max(least - data[at], data[at] - most) - (isOnEdge ? SHARP_EDGE : 0);
        if (gap > worst) [worst, place] = [gap, `${x}, ${y}: ${data[at]}, not ${expected.data[at]}`];
      }
    }
  }
  const mean = sum / (width * height * 3);
  if (worst > BLUR_TOLERANCE) return `${worst} off at ${place}`;
  return mean > MAX_MEAN ? `${mean.toFixed(1)} off on average` : null;
}
