import { THUMBNAIL_SIZE as SIZE } from './definitions.js';
import { createContext } from './images.js';
import { brightColor, darkColor, seededRandom } from './random.js';

const THUMBNAILS = 200;
const SHAPES = 200;
const SHEET_COLUMNS = 20;

/** A list of shapes for each thumbnail, the first an opaque background. A circle has a `radius` about x, y. */
export function createScene() {
  const random = seededRandom(2);
  const createShape = (_, index) => {
    if (index === 0) return { x: 0, y: 0, width: SIZE, height: SIZE, fill: darkColor(random) };
    const x = random(SIZE);
    const y = random(SIZE);
    if (index & 1) return { x, y, radius: 2 + random(7), fill: brightColor(random) };
    return { x: x - 4, y: y - 4, width: 4 + random(13), height: 4 + random(13), fill: brightColor(random) };
  };
  return Array.from({ length: THUMBNAILS }, () => Array.from({ length: SHAPES }, createShape));
}

/** Lays the thumbnails' RGBA bytes out on one canvas. */
export function drawSheet(thumbnails) {
  const sheet = createContext(SHEET_COLUMNS * SIZE, (THUMBNAILS / SHEET_COLUMNS) * SIZE);
  thumbnails.forEach((bytes, index) => {
    const image = new ImageData(new Uint8ClampedArray(bytes), SIZE);
    sheet.putImageData(image, (index % SHEET_COLUMNS) * SIZE, Math.floor(index / SHEET_COLUMNS) * SIZE);
  });
  return sheet.canvas;
}

/** The sheet as plain Canvas 2D draws it. */
export function drawReference(scene) {
  const context = createContext(SIZE, SIZE);
  const draw = (shapes) => {
    for (const { x, y, width, height, radius, fill } of shapes) {
      context.beginPath();
      if (radius) context.arc(x, y, radius, 0, 2 * Math.PI);
      else context.rect(x, y, width, height);
      context.fillStyle = fill;
      context.fill();
    }
    return context.getImageData(0, 0, SIZE, SIZE).data;
  };
  return drawSheet(scene.map(draw));
}
