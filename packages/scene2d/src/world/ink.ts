import { Matrix, type Container, type Graphics, type Mesh, type ViewContainer } from 'pixi.js';
import { emptyBox, mapBox, type Box } from '../common/box';
import { DRAWING, isPath, type Drawing } from '../paths/Drawing';
import { polygonsOf, scaleOfPen, transformPoints, withoutDashes, type Sight } from '../paths/Figure';
import { polygonsTouch } from '../paths/polygonsTouch';
import { pipeOf } from '../pixi/nodeState';
import { readDrawing } from '../pixi/readDrawing';
import { innerRecordOf } from './links';
import { PENDING } from './NodeRecord';

/** Curves are flattened as if the area were at least this many pixels across, but at no more than this scale. */
const [AREA_PIXELS, MAX_SCALE] = [256, 1000];

/** One fill or stroke of a node, in pixels. */
export interface InkPart {
  polygons: number[][];
  rule: CanvasFillRule;
  /** Infinite for a fill. */
  strokeWidth: number;
}

/** What a node itself draws, which is right only inside an area. Anything but a graphic, a path or a mesh is its rectangle. */
export function inkOf(node: Container, sight: Sight, area: Box): InkPart[] {
  const { context } = node as Graphics;
  const isGraphic = pipeOf(node) === 'graphics' && !context.destroyed;
  const drawing = isPath(node) ? node[DRAWING] : isGraphic && (recordedDrawingOf(node) ?? readDrawing(context));
  if (drawing) {
    return drawing.figures.map((figure) => ({
      polygons: polygonsOf(withoutDashes(figure), sight, area),
      rule: figure.rule,
      strokeWidth: figure.pen ? figure.pen.width * scaleOfPen(figure.pen, sight) : Infinity,
    }));
  }
  const parts = pipeOf(node) && !context?.destroyed ? convexPartsOf(node) : [];
  for (const part of parts) transformPoints(part, sight.toPixels);
  return parts.map((part) => ({ polygons: [part], rule: 'nonzero', strokeWidth: Infinity }));
}

/** Whether what a node itself draws touches an area of the world. */
export function inkTouches(node: Container, toWorld: Matrix, area: Box): boolean {
  const scale = Math.min(Math.max(AREA_PIXELS / Math.max(area.maxX - area.minX, area.maxY - area.minY), 1), MAX_SCALE);
  const inPixels = mapBox(emptyBox(), area, new Matrix().scale(scale, scale));
  const ink = inkOf(node, { toPixels: toWorld.clone().scale(scale, scale), viewScale: scale }, inPixels);
  return ink.some(({ polygons, rule }) => polygonsTouch(polygons, rule, inPixels));
}

/** Spares reading a large graphic again for each move of the pointer. */
function recordedDrawingOf(node: Container): Drawing | null {
  const record = innerRecordOf(node);
  return (record && !(record.flags & PENDING) && record.details?.drawing) || null;
}

function convexPartsOf(node: Container): number[][] {
  const { minX, minY, maxX, maxY } = (node as ViewContainer).bounds;
  const { positions, indices, topology } = (pipeOf(node) === 'mesh' && (node as Mesh).geometry) || {};
  if (!positions || !indices || topology !== 'triangle-list') return [[minX, minY, maxX, minY, maxX, maxY, minX, maxY]];
  return Array.from({ length: indices.length / 3 }, (_, triangle) =>
    [...indices.subarray(3 * triangle, 3 * triangle + 3)].flatMap((at) => [positions[2 * at], positions[2 * at + 1]]),
  );
}
