import { Motion, type Engine } from '@oriel/core';
import type { Container } from 'pixi.js';
import { acceptMove, pendingShiftOf } from '../pixi/renderGroups';
import type { GroupTracker } from './GroupTracker';
import { MovingSubtree, movingSubtreeOf } from './MovingSubtree';
import { DRAWN, LEAF, MOVED, PENDING, PLACED, type NodeRecord } from './NodeRecord';
import { THRESHOLDS } from '../common/thresholds';

/** Each one costs its group's searches a little, and so must be worth it. */
const MAX_SUBTREES = 4;
const MAX_PENDING = 1024;

/** Takes in the moves of large containers that are in motion, before Pixi would walk all that they hold. */
export function moveSubtrees(tracker: GroupTracker, engine: Engine): void {
  const { pending, motions, nodeSets } = tracker;
  endMoves(tracker, (subtree) => subtree.mustEnd || !subtree.isIntact);
  if (pending.length > MAX_PENDING && nodeSets.moving.members.size === 0) return;
  for (const [record, { motion }] of motions) if (motion.isOver(engine)) motions.delete(record);
  for (const record of pending) {
    if (
      (record.flags & (PENDING | PLACED | LEAF | DRAWN)) !== (MOVED | DRAWN) ||
      record.nested ||
      record === tracker.root
    )
      continue;
    const around = movingSubtreeOf(record);
    if (around ? around.root !== record : countDown(record.node, THRESHOLDS.movingNodes) > 0) continue;
    const shift = pendingShiftOf(record.node);
    if (!shift) continue;
    around?.motion.noteForFrame(engine);
    const subtree = around ?? setOut(record, engine);
    if (!subtree) continue;
    acceptMove(record.node);
    record.flags &= ~MOVED;
    subtree.moveTo(shift);
  }
}

/** Ends the moves of a world that have come to rest. */
export function endRestingMoves(tracker: GroupTracker, engine: Engine): void {
  for (const { nested } of tracker.nodeSets.moving.members) if (nested) endRestingMoves(nested, engine);
  // One that has just been moved again is about to be taken in.
  endMoves(tracker, ({ motion, root }) => !motion.isActive(engine) && !(root.flags & MOVED));
}

/** Has the next scan place every node of a world exactly. What goes on moving sets out anew. */
export function interruptMoves(tracker: GroupTracker): void {
  for (const { nested } of tracker.nodeSets.moving.members) if (nested) interruptMoves(nested);
  endMoves(tracker);
  tracker.motions.clear();
}

export function endMoves({ slots }: GroupTracker, isDue: (subtree: MovingSubtree) => boolean = () => true): void {
  for (let index = 1; index < slots.shifts.length; index++) {
    const subtree = slots.shifts[index] as MovingSubtree | null;
    if (subtree && isDue(subtree)) subtree.end();
  }
}

function setOut(record: NodeRecord, engine: Engine): MovingSubtree | null {
  const { motions, slots, isInline } = record.tracker;
  // Each drawing of such a group works out its transforms anew.
  if (isInline) return null;
  if (!motions.has(record) && motions.size < MAX_SUBTREES)
    motions.set(record, { motion: new Motion(), isTried: false });
  const state = motions.get(record);
  // Where the last try failed or was cut short, so would the next, and each costs a walk.
  if (!state?.motion.noteForFrame(engine) || state.isTried) return null;
  if (slots.shifts.some((other) => other && isWithin((other as MovingSubtree).root.node, record.node))) return null;
  state.isTried = true;
  const subtree = new MovingSubtree(record, state.motion);
  if (!subtree.mustEnd) return subtree;
  subtree.end();
  return null;
}

const isWithin = ({ parent }: Container, ancestor: Container): boolean =>
  !!parent && (parent === ancestor || isWithin(parent, ancestor));

/** What is left of `count` after the nodes of a subtree, or 0. */
function countDown({ children }: Container, count: number): number {
  count -= children.length;
  for (let at = 0; at < children.length && count > 0; at++) count = countDown(children[at], count);
  return Math.max(count, 0);
}
