import { Matrix, type Container } from 'pixi.js';
import { emptyBox, isUpright, mapBox, visitOutside, type Box } from '../common/box';
import { roomAround } from '../pixi/graphicsKind';
import { alphaOf, blendModeOf, colorOf, transformOf } from '../pixi/nodeState';
import type { Shape } from '../pixi/shapes';
import { EFFECTS, type NodeRecord } from './NodeRecord';

/** An upright area that a graphic fills with one colour. */
export interface Fill {
  box: Box;
  /** Equal for two fills that give the same pixels. */
  look: string;
}

/** What a thin or hollow graphic covers, in its render group's space, which is much less than its box. */
export interface Footprint {
  boxes: Box[];
  fill?: Fill;
}

const MAX_SHAPES = 32;
/** A slanted line, or each side of a turned frame, is covered by this many boxes. */
const STEPS = 8;
const placed = new Matrix();

/** Null for a node that more or less fills its box. */
export function footprintOf({ node, details, flags, layers }: NodeRecord): Footprint | null {
  const { shapes, strands } = details!;
  // A mask's changes are told by the box of the node that it masks.
  if (flags & EFFECTS) return null;
  if (strands) return { boxes: strands.map((box) => mapBox(emptyBox(), box, transformOf(node))) };
  if (!shapes || shapes.length > MAX_SHAPES) return null;
  const [first] = shapes;
  if (shapes.length === 1 && first.fill?.alpha === 1 && alphaOf(node) === 1 && !isSlender(first)) return null;
  const footprint: Footprint = { boxes: [] };
  for (const shape of shapes) addShape(shape, node, footprint, layers);
  return footprint;
}

const isSlender = ({ halfWidth, halfHeight }: Shape): boolean => halfWidth > halfHeight * STEPS;

function addShape(shape: Shape, node: Container, footprint: Footprint, layers: number): void {
  const { halfWidth, halfHeight, radius, isEllipse, strokeWidth, fill } = shape;
  const room = roomAround(shape);
  const outline = {
    minX: -halfWidth - room,
    minY: -halfHeight - room,
    maxX: halfWidth + room,
    maxY: halfHeight + room,
  };
  const isSlanted = !isUpright(placed.appendFrom(shape.transform, transformOf(node)));
  const add = (box: Box): void => {
    for (const part of isSlanted ? slice(box) : [box]) footprint.boxes.push(mapBox(part, part, placed));
  };
  // Pixi's sides cut the corners of a curve.
  const x = halfWidth - strokeWidth - room - 0.4 * (isEllipse ? halfWidth : radius);
  const y = halfHeight - strokeWidth - room - 0.4 * (isEllipse ? halfHeight : radius);
  const isMostlyInside = x > halfWidth / 2 && y > halfHeight / 2;
  if (!isMostlyInside || (fill && (isSlanted || footprint.fill))) return add(outline);
  const inside = { minX: -x, minY: -y, maxX: x, maxY: y };
  visitOutside(outline, inside, add);
  if (!fill) return;
  // With nothing between its inside and its outline, its edges still have to be repainted.
  if (x === halfWidth) for (const side of sidesOf(outline)) add(side);
  const look = [fill.color, fill.alpha, colorOf(node), alphaOf(node), blendModeOf(node), layers].join();
  footprint.fill = { box: mapBox(inside, inside, placed), look };
}

const sidesOf = (box: Box): Box[] => [
  { ...box, maxX: box.minX },
  { ...box, minX: box.maxX },
  { ...box, maxY: box.minY },
  { ...box, minY: box.maxY },
];

function slice(box: Box): Box[] {
  const [min, max] =
    box.maxX - box.minX > box.maxY - box.minY ? (['minX', 'maxX'] as const) : (['minY', 'maxY'] as const);
  const step = (box[max] - box[min]) / STEPS;
  return Array.from({ length: STEPS }, (_, at) => ({
    ...box,
    [min]: box[min] + at * step,
    [max]: box[min] + (at + 1) * step,
  }));
}
