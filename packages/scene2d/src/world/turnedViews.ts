import type { Matrix } from 'pixi.js';
import { EVERYWHERE } from '../common/box';
import type { GroupTracker } from './GroupTracker';
import { DRAWN, type NodeRecord } from './NodeRecord';

/**
 * Notes a transform that a group is drawn through. Pixi fits a filter to the masks inside it in the view's space, so
 * through a turned one that filter's area is no longer known.
 */
export function noteDrawnThrough(tracker: GroupTracker, { b, c }: Matrix): void {
  if (b !== 0 || c !== 0 || tracker.outer?.tracker.isSeenTurned) markTurned(tracker);
}

function markTurned(tracker: GroupTracker): void {
  if (tracker.isSeenTurned) return;
  tracker.isSeenTurned = true;
  for (const record of tracker.slots.records) {
    if (record?.nested) markTurned(record.nested);
    else if (record?.composite?.pad && record.node.mask) widen(record);
  }
}

/** No picture changes by it, so nothing is journaled. */
function widen({ composite, id, tracker }: NodeRecord): void {
  tracker.space.file(composite?.id ?? id, EVERYWHERE);
  const { outer } = tracker;
  // A cached group's picture ends at its edge. Only a filter around it is sized by what is in it.
  if (outer && outer.flags & DRAWN && (outer.composite || !outer.node.isCachedAsTexture)) widen(outer);
}
