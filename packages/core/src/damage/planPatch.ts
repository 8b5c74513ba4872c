import { Rectangle, type Size } from 'pixi.js';

/** Either separate areas in whole pixels, or the reason to repaint everything. */
export type RepaintPlan = Rectangle[] | string;

/** Past this share of the picture, one whole drawing is cheaper than clipping. */
const MAX_SHARE = 0.75;
/** What each further area costs in draw calls, as a number of pixels. */
const AREA_OVERHEAD = 256;
/** Keeps a product such as 0.1 × 30 from spilling into one more pixel. */
const EPSILON = 1e-6;

/** Turns changed rectangles, in units, into areas that don't overlap, so that no pixel is blended twice. */
export function planPatch(
  changed: readonly Rectangle[],
  scale: number,
  pixelSize: Size,
  maxAreas: number,
): RepaintPlan {
  const areas: Rectangle[] = [];
  for (const { x, y, width, height } of changed) {
    if (Number.isNaN(x + y + width + height)) return 'an area is not a number';
    const left = Math.max(0, Math.floor(x * scale + EPSILON));
    const top = Math.max(0, Math.floor(y * scale + EPSILON));
    const right = Math.min(pixelSize.width, Math.ceil((x + width) * scale - EPSILON));
    const bottom = Math.min(pixelSize.height, Math.ceil((y + height) * scale - EPSILON));
    if (width <= 0 || height <= 0 || right <= left || bottom <= top) continue;
    absorb(areas, new Rectangle(left, top, right - left, bottom - top));
    if (areas.length > maxAreas) return `more than ${maxAreas} areas changed`;
  }
  const cost = countPixels(areas) + (areas.length - 1) * AREA_OVERHEAD;
  return cost > pixelSize.width * pixelSize.height * MAX_SHARE ? 'most of the picture changed' : areas;
}

export function countPixels(areas: readonly Rectangle[]): number {
  return areas.reduce((sum, { width, height }) => sum + width * height, 0);
}

/** Adds `area`, first swallowing each area that it overlaps or comes to overlap as it grows. */
function absorb(areas: Rectangle[], area: Rectangle): void {
  for (let index = areas.length - 1; index >= 0; index--) {
    const other = areas[index];
    const isApart =
      other.x >= area.x + area.width ||
      area.x >= other.x + other.width ||
      other.y >= area.y + area.height ||
      area.y >= other.y + other.height;
    if (isApart) continue;
    area.enlarge(other);
    areas.splice(index, 1);
    index = areas.length;
  }
  areas.push(area);
}
