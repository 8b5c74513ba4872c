import { addBox, emptyBox, overlaps } from '../common/box';
import type { BoxList } from '../common/BoxList';
import { blendModeOf, isExcluded, isVisible } from '../pixi/nodeState';
import { updateLeaf } from '../pixi/renderGroups';
import { placeQuad } from './areas';
import type { GroupTracker } from './GroupTracker';
import { LEAF, MOVED, PENDING, QUAD, type NodeRecord } from './NodeRecord';
import { boxInGroup } from './Space';

const MOVED_SPRITE = QUAD | LEAF | MOVED;
const box = emptyBox();
const old = emptyBox();

/**
 * Takes in, with one journal entry, every plain sprite that only moved. When thousands do, the cost is in fetching
 * each from memory, so this does in one visit what the general way does in three.
 */
export function moveSpritesInBulk(tracker: GroupTracker): void {
  const { pending, journal } = tracker;
  const stale = journal.createList(pending.length);
  const move = stale ? moveAndList : moveSprite;
  let layers: number | undefined;
  // With the loop in here, V8 would optimise it before it had seen the rest, and then bail out at the end of each call.
  tracker.pending = pending.filter((record) => {
    if (!move(record, stale!)) return true;
    layers = layers === undefined || layers === record.layers ? record.layers : -1;
    return false;
  });
  if (layers === undefined) return;
  tracker.hasUnreportedEdits = true;
  journal.addMany(stale, tracker.space.extent, layers, `${pending.length - tracker.pending.length} sprites`);
}

/** Returns false for a record that takes the general way. */
function moveSprite(record: NodeRecord): boolean {
  const { node, id, flags, tracker } = record;
  if ((flags & (MOVED_SPRITE | PENDING)) !== MOVED_SPRITE || record.composite || record === tracker.root) return false;
  if (record.scope) return false;
  // If its parent has moved too, that is taken in afterwards, and places it again.
  if (!updateLeaf(node, tracker.group)) record.inheritedAt = -1;
  if (!isVisible(node) || isExcluded(node) || blendModeOf(node) !== record.blendMode) return false;
  record.flags = flags & ~MOVED;
  tracker.hitAreas?.noteChange(record);
  record.space.file(id, placeQuad(record, box));
  return true;
}

function moveAndList(record: NodeRecord, stale: BoxList): boolean {
  boxInGroup(record, old);
  if (!moveSprite(record)) return false;
  boxInGroup(record, box);
  if (overlaps(old, box)) addBox(box, old);
  else stale.add(old);
  stale.add(box);
  return true;
}
