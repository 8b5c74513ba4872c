import { remember } from '@oriel/core';
import { ViewContainer, type Container, type Graphics, type Matrix, type PointData } from 'pixi.js';
import { ancestry, NodeStep } from '../input/eventPath';
import { maskOptionsOf } from '../pixi/effects';
import { trianglesOf } from '../pixi/triangles';
import { cornersOf, intersect, subtract } from '../common/polygons';

/** The convex parts of each mask that has been met, in its world's space. */
export type MaskShapes = Map<Container, PointData[][]>;

/** What the masks of a node, and of all around it, leave of some convex pieces in the window's units. */
export function clipByMasks(pieces: PointData[][], start: NodeStep, known: MaskShapes): PointData[][] {
  for (const step of ancestry(start)) {
    if (!(step instanceof NodeStep)) continue;
    const mask = step.node.mask as Container | number | null;
    if (!mask || typeof mask !== 'object' || mask.destroyed) continue;
    const { toWindow } = step.placed;
    const parts = remember(known, mask, () => partsOf(mask)).map((part) => transformed(part, toWindow));
    if (!maskOptionsOf(step.node).inverse)
      pieces = pieces.flatMap((piece) => parts.flatMap((part) => intersect(piece, part)));
    else for (const part of parts) pieces = pieces.flatMap((piece) => subtract(piece, part));
  }
  return pieces;
}

/** As in a hit test, a sprite counts as its rectangle. */
function partsOf(node: Container): PointData[][] {
  const { worldTransform, children } = node;
  const { context } = node as Container & Partial<Pick<Graphics, 'context'>>;
  let own: PointData[][] = [];
  if (context) own = context.destroyed ? [] : trianglesOf(context).map((each) => transformed(each, worldTransform));
  else if (node instanceof ViewContainer) own = [cornersOf(node.bounds, worldTransform)];
  return [...own, ...children.filter(({ visible }) => visible).flatMap(partsOf)];
}

const transformed = (polygon: PointData[], transform: Matrix): PointData[] =>
  polygon.map((point) => transform.apply(point));
