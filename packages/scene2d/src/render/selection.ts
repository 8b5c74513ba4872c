import { Matrix } from 'pixi.js';
import { areaOf, clipBox, copyBox, emptyBox, isUnturned, mapBox, overlaps, padBox, type Box } from '../common/box';
import { scopeCode } from '../world/EffectScope';
import type { GroupTracker } from '../world/GroupTracker';
import type { NodeRecord } from '../world/NodeRecord';

/** Stands for a selection of everything. */
export const ALL = 0;
/** With this much of a group in the area, leaving out the rest saves less than finding it costs. */
const MOST = 0.75;

const inverse = new Matrix();
const tight = emptyBox();
const padded = emptyBox();
const shared = emptyBox();

/**
 * Marks the records of a group that can draw on `area`, and the records that they are drawn within.
 * @param toView The group's transform into the space of `area`.
 * @returns The number that marks them, in `selection`. Each also lists its marked members in `selected`.
 */
export function select(tracker: GroupTracker, area: Box, toView: Matrix): number {
  const { slots, space, maxPad, root } = tracker;
  inverse.copyFrom(toView).invert();
  mapBox(tight, area, inverse);
  mapBox(padded, padBox(copyBox(padded, area), maxPad), inverse);
  const isTurned = !isUnturned(toView);
  if (!isTurned && areaOf(clipBox(copyBox(shared, space.extent), tight)) > areaOf(space.extent) * MOST) return ALL;

  const selection = ++tracker.selections;
  root.selection = selection;
  root.selected = null;
  space.search(padded, (record) => {
    const isNear = maxPad === 0 || record.pad > 0 || record.space !== space || slots.touches(record.id, tight);
    if (isNear) include(record.scope ? scopeCode()!.neededFor(record, padded) : record, selection);
  });
  if (isTurned && maxPad > 0) includeTurnedFilters(tracker, area, toView, selection);
  return selection;
}

/** A filter covers an upright box in the view. If the view is turned, that can reach `area` from far off in the group. */
function includeTurnedFilters(
  { nodeSets, slots, maxPad }: GroupTracker,
  area: Box,
  toView: Matrix,
  selection: number,
): void {
  for (const { members } of [nodeSets.polled, nodeSets.polledInView, nodeSets.backdrop]) {
    for (const record of members) {
      if (record.pad === 0) continue;
      const box = mapBox(shared, slots.getBox(record.id, shared), toView);
      if (overlaps(padBox(box, maxPad), area)) include(record, selection);
    }
  }
}

function include(record: NodeRecord, selection: number): void {
  if (record.selection === selection) return;
  record.selection = selection;
  record.selected = null;
  const parent = record.drawParent!;
  include(parent, selection);
  (parent.selected ??= []).push(record);
}
