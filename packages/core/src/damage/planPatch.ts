import { Rectangle, type Size } from 'pixi.js';

/** Either separate areas in whole pixels, or the reason to repaint everything. */
export type RepaintPlan = Rectangle[] | string;

/** The engine makes no patch of more areas. */
export const MAX_PATCH_AREAS = 1024;

/** Past this share of the picture, one whole drawing is cheaper than clipping. */
const MAX_SHARE = 0.75;
const MOST_CHANGED = 'most of the picture changed';
/** What each further area costs in draw calls, as a number of pixels. */
const AREA_OVERHEAD = 256;
/** Two areas that overlap become one if that is at most this much larger than all that went into them. */
const MAX_GROWTH = 1.5;
/** Keeps a product such as 0.1 × 30 from spilling into one more pixel. */
const EPSILON = 1e-6;

/** Turns changed rectangles, in units, into areas that don't overlap, so that no pixel is blended twice. */
export function planPatch(
  changed: readonly Rectangle[],
  scale: number,
  pixelSize: Size,
  maxAreas: number,
): RepaintPlan {
  const most = pixelSize.width * pixelSize.height * MAX_SHARE;
  const areas: Rectangle[] = [];
  const needed = new Map<Rectangle, number>();
  for (const { x, y, width, height } of changed) {
    if (Number.isNaN(x + y + width + height)) return 'an area is not a number';
    const left = Math.max(0, Math.floor(x * scale + EPSILON));
    const top = Math.max(0, Math.floor(y * scale + EPSILON));
    const right = Math.min(pixelSize.width, Math.ceil((x + width) * scale - EPSILON));
    const bottom = Math.min(pixelSize.height, Math.ceil((y + height) * scale - EPSILON));
    if (width <= 0 || height <= 0 || right <= left || bottom <= top) continue;
    if ((right - left) * (bottom - top) > most) return MOST_CHANGED;
    absorb(areas, new Rectangle(left, top, right - left, bottom - top), needed);
    if (areas.length > maxAreas) return `more than ${maxAreas} areas changed`;
  }
  const cost = countPixels(areas) + (areas.length - 1) * AREA_OVERHEAD;
  return cost > most ? MOST_CHANGED : areas;
}

export function countPixels(areas: readonly Rectangle[]): number {
  return areas.reduce((sum, { width, height }) => sum + width * height, 0);
}

/** Joins areas until no two share an edge or a corner. */
export function joinTouching(areas: readonly Rectangle[]): Rectangle[] {
  const joined: Rectangle[] = [];
  for (const given of areas) {
    const area = given.clone();
    for (let at = joined.length - 1; at >= 0; at--) {
      const other = joined[at];
      if (area.x > other.right || other.x > area.right || area.y > other.bottom || other.y > area.bottom) continue;
      area.enlarge(joined.splice(at, 1)[0]);
      at = joined.length;
    }
    joined.push(area);
  }
  return joined;
}

/**
 * Adds `area`. It swallows an area that it overlaps if that takes in few other pixels. If not, as with lines that
 * cross, only its parts outside that area are added.
 * @param needed How many pixels had to be repainted in each area that is made of several.
 */
function absorb(areas: Rectangle[], area: Rectangle, needed: Map<Rectangle, number>): void {
  const other = lastOverlapping(areas, area);
  if (!other) return void areas.push(area);
  const both = area.clone().enlarge(other);
  const pixels = [area, other].reduce((sum, each) => sum + (needed.get(each) ?? countPixels([each])), 0);
  if (countPixels([both]) > pixels * MAX_GROWTH + AREA_OVERHEAD) return addOutside(areas, area);
  needed.set(both, Math.min(pixels, countPixels([both])));
  areas.splice(areas.indexOf(other), 1);
  absorb(areas, both, needed);
}

function addOutside(areas: Rectangle[], area: Rectangle): void {
  if (area.width <= 0 || area.height <= 0) return;
  const other = lastOverlapping(areas, area);
  if (!other) return void areas.push(area);
  const { left, top, right, bottom } = area.clone().fit(other);
  addOutside(areas, new Rectangle(area.x, area.y, area.width, top - area.y));
  addOutside(areas, new Rectangle(area.x, bottom, area.width, area.bottom - bottom));
  addOutside(areas, new Rectangle(area.x, top, left - area.x, bottom - top));
  addOutside(areas, new Rectangle(right, top, area.right - right, bottom - top));
}

function lastOverlapping(areas: readonly Rectangle[], { x, y, width, height }: Rectangle): Rectangle | undefined {
  for (let at = areas.length - 1; at >= 0; at--) {
    const other = areas[at];
    if (other.x < x + width && x < other.x + other.width && other.y < y + height && y < other.y + other.height)
      return other;
  }
}
