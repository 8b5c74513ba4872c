import { SurfaceViews } from '../../packages/scene2d/src/view/SurfaceViews';
import { visitNodeSet } from '../../packages/scene2d/src/world/visitNodeSet';
import { staleCopy } from '../support/copies';

/** In pixels. It decides which way an edge that lies just on a pixel's centre falls, and can't pass for a shift. */
const NUDGE = 1 / 256;
const NUDGES = [-NUDGE, NUDGE].flatMap((x) => [-NUDGE, NUDGE].map((y) => ({ x, y })));

/** Where a surface shows filters' results, which motion resamples. In pixels. */
function filteredAreasOf(surface) {
  const areas = [];
  const { scale } = surface.grid;
  for (const { world, tracker, placement, isShown } of surface.parts.get(SurfaceViews).shown) {
    // A stretched picture fills the window, and the twin draws it anew.
    const stretched = world.getChildByLabel('Stretched viewport')?.target;
    if (stretched && filteredAreasOf(stretched).length > 0) return [[0, 0, Infinity, Infinity]];
    for (const name of isShown ? ['polledInView', 'backdrop'] : []) {
      visitNodeSet(tracker, name, placement, ({ record, box, isDirect }) => {
        if (record.pad > 0 || !isDirect)
          areas.push([box.minX, box.minY, box.maxX, box.maxY].map((side) => side * scale));
      });
    }
  }
  return areas;
}

/** Compares a picture in motion pixel by pixel, outside its filters. Null if it is right there. */
export async function staleInCopy(actual, expected, twin, view, surface) {
  const areas = filteredAreasOf(surface);
  const isFiltered = (x, y) =>
    areas.some(([left, top, right, bottom]) => x > left - 2 && x < right + 1 && y > top - 2 && y < bottom + 1);
  if (!staleCopy(actual, [expected], isFiltered)) return null;
  const nudged = NUDGES.map((nudge) => twin.drawNudged(view, surface, nudge).read({ premultiplied: true }));
  return staleCopy(actual, [expected, ...(await Promise.all(nudged))], isFiltered);
}
