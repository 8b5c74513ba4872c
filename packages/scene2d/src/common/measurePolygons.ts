import { Matrix } from 'pixi.js';
import { addBox, emptyBox, padBox, type Box } from './box';
import { cornersOf, keepWhere, sidesOf, type Polygon } from './polygons';

export const boxAround = (polygon: Polygon): Box =>
  polygon.reduce((box, { x, y }) => addBox(box, { minX: x, minY: y, maxX: x, maxY: y }), emptyBox());

export const areaOfPolygon = (polygon: Polygon): number =>
  sidesOf(polygon).reduce((sum, side) => sum + side(polygon[0]), 0) / 2;

/** Moves each side outwards. A sharp corner is cut off. */
export function grow(polygon: Polygon, distance: number): Polygon {
  const cut = sidesOf(polygon).reduce(
    (grown, side, index) => {
      const [from, to] = [polygon.at(index - 1)!, polygon[index]];
      const length = Math.hypot(to.x - from.x, to.y - from.y);
      // Rounding decides which way so short a side runs.
      return length < distance / 100 ? grown : keepWhere(grown, (point) => side(point) + distance * length);
    },
    cornersOf(padBox(boxAround(polygon), distance), Matrix.IDENTITY),
  );
  return withoutFlatCorners(cut, distance / 100);
}

/** Such corners make triangles with no area, beside which Mesa's llvmpipe leaves out real ones. */
function withoutFlatCorners(polygon: Polygon, leastHeight: number): Polygon {
  const corners = [...polygon];
  for (let at = corners.length - 1; at >= 0 && corners.length > 3; at--) {
    const [before, after] = [corners.at(at - 1)!, corners[(at + 1) % corners.length]];
    const base = Math.hypot(after.x - before.x, after.y - before.y);
    if (2 * areaOfPolygon([before, corners[at], after]) <= leastHeight * base) corners.splice(at, 1);
  }
  return corners;
}
