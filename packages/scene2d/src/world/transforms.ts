import { dropInstructions, queueMove, updateQueuedTransforms } from '../pixi/renderGroups';
import type { GroupTracker } from './GroupTracker';
import { MOVED, PLACED } from './NodeRecord';

/** Tells Pixi of the moves that the hooks kept from it. */
export function handMovesToPixi({ group, pending }: GroupTracker): void {
  dropInstructions(group);
  for (let index = 0; index < pending.length; index++) {
    const record = pending[index];
    if (!(record.flags & MOVED)) continue;
    record.flags |= PLACED;
    queueMove(record.node, group);
  }
}

export function updateTransforms(tracker: GroupTracker): void {
  handMovesToPixi(tracker);
  updateQueuedTransforms(tracker.group);
}
