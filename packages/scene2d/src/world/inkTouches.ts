import { Matrix, type Container, type Graphics, type Mesh, type ViewContainer } from 'pixi.js';
import { emptyBox, mapBox, type Box } from '../common/box';
import { DRAWING, isPath } from '../paths/Drawing';
import { polygonsOf, transformPoints } from '../paths/Figure';
import { polygonsTouch } from '../paths/polygonsTouch';
import { pipeOf } from '../pixi/nodeState';
import { readDrawing } from '../pixi/readDrawing';

/** Curves are flattened as if the area were at least this many pixels across, but at no more than this scale. */
const [AREA_PIXELS, MAX_SCALE] = [256, 1000];

/** Whether what a node itself draws touches an area. Anything but a graphic, a path or a mesh counts as its rectangle. */
export function inkTouches(node: Container, toWorld: Matrix, area: Box): boolean {
  const scale = Math.min(Math.max(AREA_PIXELS / Math.max(area.maxX - area.minX, area.maxY - area.minY), 1), MAX_SCALE);
  const toPixels = toWorld.clone().scale(scale, scale);
  const inPixels = mapBox(emptyBox(), area, new Matrix().scale(scale, scale));
  const drawing = isPath(node) ? node[DRAWING] : pipeOf(node) === 'graphics' && readDrawing((node as Graphics).context);
  if (drawing) {
    const sight = { toPixels, viewScale: scale };
    return drawing.figures.some((figure) => polygonsTouch(polygonsOf(figure, sight, inPixels), figure.rule, inPixels));
  }
  return convexPartsOf(node).some(
    (part) => (transformPoints(part, toPixels), polygonsTouch([part], 'nonzero', inPixels)),
  );
}

function convexPartsOf(node: Container): number[][] {
  const { minX, minY, maxX, maxY } = (node as ViewContainer).bounds;
  const { positions, indices, topology } = (pipeOf(node) === 'mesh' && (node as Mesh).geometry) || {};
  if (!positions || !indices || topology !== 'triangle-list') return [[minX, minY, maxX, minY, maxX, maxY, minX, maxY]];
  return Array.from({ length: indices.length / 3 }, (_, triangle) =>
    [...indices.subarray(3 * triangle, 3 * triangle + 3)].flatMap((at) => [positions[2 * at], positions[2 * at + 1]]),
  );
}
