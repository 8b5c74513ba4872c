import { HEIGHT, WIDTH } from '../workloads/definitions.js';
import { EDGE, MARK, SPILL } from './drawReference.js';

/** Of 255. The second is for a pixel beside an edge or a mark, and is less than any two fills differ by. */
const [TOLERANCE, TOLERANCE_NEAR_EDGE] = [3, 48];
/** How many times heavier or lighter than the reference's one mark may be, and all marks of a kind. */
const [FACTOR_FOR_EACH, FACTOR_FOR_KIND] = [3, 2];
/** Ink of fewer black pixels than this says too little. */
const LEAST_INK = 30 * 255;
/** Below this zoom a mark is a few pixels, so only each kind's total is judged. */
const LEAST_ZOOM_FOR_EACH = 0.25;

const distance = (one, other, at) =>
  Math.max(Math.abs(one[at] - other[at]), Math.abs(one[at + 1] - other[at + 1]), Math.abs(one[at + 2] - other[at + 2]));

/** Where there is no edge and no mark, a pixel has a card's colour or the background's, whoever draws it. */
function checkPlainPixels(actual, { picture, map }) {
  const words = new Uint32Array(map.data.buffer);
  const isPlain = (pixel) => words[pixel] === 0xffffffff;
  const around = [-WIDTH - 1, -WIDTH, -WIDTH + 1, -1, 1, WIDTH - 1, WIDTH, WIDTH + 1];
  const wrong = [];
  for (let pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
    if (!isPlain(pixel)) continue;
    const error = distance(actual.data, picture.data, pixel * 4);
    if (error <= TOLERANCE) continue;
    if (error > TOLERANCE_NEAR_EDGE || around.every((step) => isPlain(pixel + step))) wrong.push(pixel);
  }
  if (wrong.length)
    return `${wrong.length} wrong pixels, the first at ${wrong[0] % WIDTH}, ${Math.floor(wrong[0] / WIDTH)}`;
}

/** How much a mark changes the bare cards in its box, in the picture and in the reference. */
function inkOf({ kind, left, top, right, bottom }, actual, { picture, bare, map }) {
  const [own, other] = kind === 'shadow' ? [SPILL, MARK] : [MARK, SPILL];
  const ink = { found: 0, wanted: 0 };
  for (let y = Math.max(Math.floor(top), 0); y < Math.min(bottom, HEIGHT); y++) {
    for (let x = Math.max(Math.floor(left), 0); x < Math.min(right, WIDTH); x++) {
      const at = (y * WIDTH + x) * 4;
      if (map.data[at + own] === 255 || map.data[at + other] < 255 || map.data[at + EDGE] < 255) continue;
      ink.found += distance(actual.data, bare.data, at);
      ink.wanted += distance(picture.data, bare.data, at);
    }
  }
  return ink;
}

function judgeInk(name, { found, wanted }, factor) {
  if (wanted < LEAST_INK || (found > wanted / factor && found < wanted * factor)) return;
  return `${name} has ${Math.round((100 * found) / wanted)}% of its ink`;
}

function checkMarks(actual, reference) {
  const totals = new Map();
  for (const mark of reference.marks) {
    const { kind, left, top, right, bottom } = mark;
    // Only at 100% is Pixi's blur as wide as the others' shadows.
    if (kind === 'shadow' && reference.zoom !== 1) continue;
    const ink = inkOf(mark, actual, reference);
    const isWhole = left >= 0 && top >= 0 && right <= WIDTH && bottom <= HEIGHT;
    if (isWhole && reference.zoom >= LEAST_ZOOM_FOR_EACH) {
      const fault = judgeInk(`the ${kind} at ${Math.round(left)}, ${Math.round(top)}`, ink, FACTOR_FOR_EACH);
      if (fault) return fault;
    }
    const { found = 0, wanted = 0 } = totals.get(kind) ?? {};
    totals.set(kind, { found: found + ink.found, wanted: wanted + ink.wanted });
  }
  return [...totals].map(([kind, ink]) => judgeInk(`the average ${kind}`, ink, FACTOR_FOR_KIND)).find(Boolean);
}

/** What is wrong with a picture of a board, if anything is. Edges and glyphs may be smoothed in any way. */
export const checkPicture = (actual, reference) => checkPlainPixels(actual, reference) ?? checkMarks(actual, reference);
