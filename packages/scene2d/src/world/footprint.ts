import { Matrix } from 'pixi.js';
import { emptyBox, isUpright, mapBox, visitOutside, type Box } from '../common/box';
import { roomAround, type Shape } from '../primitives/box';
import type { Placement } from '../primitives/vertices';
import { EFFECTS, type NodeRecord } from './NodeRecord';
import { placeInSpace } from './Space';

/** An upright area that a graphic fills with one colour. */
export interface Fill {
  box: Box;
  /** Equal for two fills that give the same pixels. */
  look: string;
}

/** What a thin or hollow graphic covers, in its record's space, which is much less than its box. */
export interface Footprint {
  boxes: Box[];
  fill?: Fill;
}

const MAX_SHAPES = 32;
/** A slanted line, or each side of a turned frame, is covered by this many boxes. */
const STEPS = 8;
const placed = new Matrix();

/** Null for a node that more or less fills its box. */
export function footprintOf(record: NodeRecord): Footprint | null {
  const { details, flags, layers } = record;
  const { shapes, outlineBoxes } = details!;
  // A mask's changes are told by the box of the node that it masks.
  if (flags & EFFECTS) return null;
  if (!outlineBoxes && (!shapes || shapes.length > MAX_SHAPES)) return null;
  const placement = placeInSpace(record);
  if (outlineBoxes) return { boxes: outlineBoxes.map((box) => mapBox(emptyBox(), box, placement.transform)) };
  const [first] = shapes!;
  if (shapes!.length === 1 && first.fill?.alpha === 1 && placement.alpha === 1 && !isSlender(first)) return null;
  const footprint: Footprint = { boxes: [] };
  for (const shape of shapes!) addShape(shape, placement, footprint, layers);
  return footprint;
}

const isSlender = ({ halfWidth, halfHeight }: Shape): boolean => halfWidth > halfHeight * STEPS;

function addShape(shape: Shape, placement: Placement, footprint: Footprint, layers: number): void {
  const { halfWidth, halfHeight, radius, isEllipse, strokeWidth, fill } = shape;
  const room = roomAround(shape);
  const outline = {
    minX: -halfWidth - room,
    minY: -halfHeight - room,
    maxX: halfWidth + room,
    maxY: halfHeight + room,
  };
  const isSlanted = !isUpright(placed.appendFrom(shape.transform, placement.transform));
  const add = (box: Box): void => {
    for (const part of isSlanted ? slice(box) : [box]) footprint.boxes.push(mapBox(part, part, placed));
  };
  // Pixi's sides cut the corners of a curve.
  const x = halfWidth - strokeWidth - room - 0.4 * (isEllipse ? halfWidth : radius);
  const y = halfHeight - strokeWidth - room - 0.4 * (isEllipse ? halfHeight : radius);
  const isMostlyInside = x > halfWidth / 2 && y > halfHeight / 2;
  if (!isMostlyInside || (fill && (isSlanted || footprint.fill || shape.pattern))) return add(outline);
  const inside = { minX: -x, minY: -y, maxX: x, maxY: y };
  visitOutside(outline, inside, add);
  if (!fill) return;
  // With nothing between its inside and its outline, its edges still have to be repainted.
  if (x === halfWidth) for (const side of sidesOf(outline)) add(side);
  const look = [fill.color, fill.alpha, placement.color, placement.alpha, placement.blendMode, layers].join();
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
