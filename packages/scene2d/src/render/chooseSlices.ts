import { areaOf, clipBox, overlaps, type Box } from '../common/box';
import { areaOfPolygon, boxAround } from '../common/measurePolygons';
import type { Facet } from './KeptPixels';

/** Each is a search of the world and a texture of its own. */
const MAX_SLICES = 4;

/** The areas of a view that are most worth drawing anew, with at most so many pixels in all. */
export function chooseSlices(facets: readonly Facet[], view: Box, pixels: number): Box[] {
  const needOf = ({ softness, polygon }: Facet): number => softness * Math.min(areaOfPolygon(polygon), pixels);
  const slices: Box[] = [];
  let left = pixels;
  for (const facet of facets.toSorted((a, b) => needOf(b) - needOf(a))) {
    if (facet.softness === 0 || slices.length === MAX_SLICES || left < pixels / (2 * MAX_SLICES)) break;
    const slice = clipBox(boxAround(facet.polygon), view);
    // A thin strip would cut through many nodes, and each costs as much as if all of it were drawn.
    const side = Math.sqrt(left);
    slice.maxX = Math.min(slice.maxX, slice.minX + Math.max(2 * side, left / (slice.maxY - slice.minY)));
    slice.maxY = Math.min(slice.maxY, slice.minY + left / (slice.maxX - slice.minX));
    if (slices.some((other) => overlaps(other, slice))) continue;
    slices.push(slice);
    left -= areaOf(slice);
  }
  return slices;
}
