import { addBox, emptyBox, overlaps } from '../common/box';
import { blendModeOf, isExcluded, isVisible } from '../pixi/nodeState';
import { updateLeafTransform } from '../pixi/renderGroups';
import { placeQuad } from './areas';
import type { GroupTracker } from './GroupTracker';
import { LEAF, MOVED, PENDING, QUAD, type NodeRecord } from './NodeRecord';

const MOVED_SPRITE = QUAD | LEAF | MOVED;
const box = emptyBox();
const old = emptyBox();

/**
 * Takes in, with one journal entry, every plain sprite that only moved. When thousands do, the cost is in fetching
 * each from memory, so this does in one visit what the general way does in three.
 */
export function moveSpritesInBulk(tracker: GroupTracker): void {
  const { pending, slots, index, journal, group, root } = tracker;
  const others: NodeRecord[] = [];
  const stale = journal.createList(pending.length);
  let layers: number | null = null;
  for (let at = 0; at < pending.length; at++) {
    const record = pending[at];
    const { node, id, flags } = record;
    const isCandidate = (flags & (MOVED_SPRITE | PENDING)) === MOVED_SPRITE && !record.piece && record !== root;
    // If its parent has moved too, that is taken in afterwards, and places it again.
    if (isCandidate) updateLeafTransform(node, group);
    if (!isCandidate || !isVisible(node) || isExcluded(node) || blendModeOf(node) !== record.blendMode) {
      others.push(record);
      continue;
    }
    record.flags = flags & ~MOVED;
    layers = layers === null || layers === record.layers ? record.layers : -1;
    slots.getBox(id, old);
    slots.setBox(id, placeQuad(record, box));
    index.update(id);
    if (slots.shifts.length > 1) slots.getBox(id, box);
    if (overlaps(old, box)) addBox(box, old);
    else stale.add(old);
    stale.add(box);
  }
  if (layers === null) return;
  tracker.pending = others;
  tracker.hasUnreportedEdits = true;
  journal.addMany(stale, layers, `${pending.length - others.length} sprites`);
  index.settle(pending.length);
}
