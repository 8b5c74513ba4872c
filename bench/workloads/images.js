import { brightColor } from './random.js';

export const IMAGE_KINDS = 8;

/** A 2D context on the CPU, so that making and reading pictures leaves the GPU alone. */
export function createContext(width, height) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true });
}

/** The sprites' square images, each on its own and all in a row as an atlas. */
export function createImages(size, random) {
  const atlas = createContext(size * IMAGE_KINDS, size);
  const quarter = size / 4;
  const images = Array.from({ length: IMAGE_KINDS }, (_, kind) => {
    const context = createContext(size, size);
    context.fillStyle = brightColor(random);
    context.fillRect(0, 0, size, size);
    context.fillStyle = brightColor(random);
    context.fillRect(quarter, quarter, 2 * quarter, 2 * quarter);
    context.clearRect(0, 0, quarter, quarter); // so that sprites have to blend
    atlas.drawImage(context.canvas, kind * size, 0);
    return context.canvas;
  });
  return { size, images, atlas: atlas.canvas };
}
