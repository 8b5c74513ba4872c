import { describeValue, oneOf } from '@oriel/core';
import { Container, type PointData, type Size } from 'pixi.js';
import { checkPoint } from '../common/checks';
import { emptyBox, setBox, type Box } from '../common/box';

export interface OpenOptions {
  /** A node to open the window beside. The host must show the node, directly or inside containers and windows. */
  anchor?: Container;
  /** A point to open the window at: in the anchor's space, or in the host's view units if there is no anchor. */
  at?: PointData;
  /**
   * The side of the anchor, or of the point, on which the window opens. If the window doesn't fit there and the
   * opposite side has more room, it opens on the opposite side. Default: `below`.
   */
  side?: 'below' | 'right';
}

/** Where a window wants to be: at a point, beside a box, or with null in the middle. All in its host's units. */
export type Placement = PointData | { anchor: Box; side: 'below' | 'right' } | null;

/** This much of a window's top edge stays inside its host, to take hold of. */
const REACH = 48;

const clamp = (value: number, min: number, max: number): number => Math.max(Math.min(value, max), min);

/** Null if the options name no place. `find` gives where the host shows the anchor. */
export function placementFrom(
  owner: string,
  { anchor, at, side = 'below' }: OpenOptions,
  find: (node: Container) => Box | undefined,
): Placement {
  oneOf(owner, 'side', side, ['below', 'right']);
  if (at) checkPoint(owner, 'at', at);
  if (!anchor) return at ? { anchor: setBox(emptyBox(), at.x, at.y, at.x, at.y), side } : null;
  if (!(anchor instanceof Container)) {
    throw new TypeError(`${owner}: anchor is ${describeValue(anchor)}. Give a Pixi node, or give a point as at.`);
  }
  const box = find(anchor);
  if (box) return { anchor: box, side };
  throw new Error(
    `${owner}: its host doesn't show the anchor "${anchor.label ?? anchor.constructor.name}". Open it in a viewport that does.`,
  );
}

/**
 * Where the top left corner of a frame goes.
 * @param keep How much of it must be inside the view.
 * @param lostWidth How much narrower the view has got since it was placed. That must not push its close button out.
 */
export function place(
  placement: Placement,
  frame: Size,
  view: Size,
  keep: 'all' | 'top' | 'none',
  lostWidth = 0,
): PointData {
  const spareX = view.width - frame.width;
  const spareY = view.height - frame.height;
  let point: PointData;
  if (!placement) point = { x: Math.round(spareX / 2), y: Math.round(spareY / 2) };
  else if ('x' in placement) point = placement;
  else {
    const { minX, minY, maxX, maxY } = placement.anchor;
    point =
      placement.side === 'below'
        ? { x: minX, y: beside(minY, maxY, frame.height, view.height) }
        : { x: beside(minX, maxX, frame.width, view.width), y: minY };
  }
  if (keep === 'none') return point;
  if (keep === 'all') return { x: clamp(point.x, 0, spareX), y: clamp(point.y, 0, spareY) };
  const reach = Math.min(REACH, frame.width);
  return {
    x: clamp(point.x, reach - frame.width, Math.min(view.width - reach, Math.max(spareX, point.x - lostWidth))),
    y: clamp(point.y, 0, view.height - Math.min(REACH / 2, frame.height)),
  };
}

/** After the anchor on one axis, unless it doesn't fit there and there is more room before. */
const beside = (min: number, max: number, length: number, limit: number): number =>
  max + length > limit && min > limit - max ? min - length : max;
