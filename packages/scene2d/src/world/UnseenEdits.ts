import type { Engine } from '@oriel/core';
import type { Container } from 'pixi.js';
import { isInTree } from '../common/ancestors';
import { blendModeOf, isExcluded, isMeasurable, isRenderLayer } from '../pixi/nodeState';
import { leaseWorld, releaseWorld } from './adoption';
import { MAX_INLINE_NODES, type GroupTracker } from './GroupTracker';
import { innerRecordOf, recordOf, worldTrackerOf } from './links';
import { endMoves } from './moveSubtrees';
import { OPAQUE, type NodeRecord } from './NodeRecord';
import { compare, flushTree } from './sync';

/** Edits that showing a tree makes to it, and that change no picture. The views of the trees around it hear of none. */
export class UnseenEdits {
  private readonly muted = new Set<GroupTracker>();

  constructor(private readonly engine: Engine) {}

  /** Call before an edit, once the tracker has taken in every real one. */
  mute(tracker: GroupTracker | undefined): void {
    if (!tracker || tracker.journal.isMuted) return;
    tracker.journal.isMuted = true;
    this.muted.add(tracker);
  }

  /** Call before a node of a larger tree becomes a render group, or stops being one. */
  regroup(root: Container): void {
    const { engine } = this;
    const { tracker } = recordOf(root)!;
    // Its nodes are about to get new records, whose snapshots would take an edit in place for granted.
    compare(
      recordsUnder(root, Infinity)!.filter(({ details }) => details?.snapshot),
      engine,
    );
    flushTree(root, engine);
    // The end of a move repaints what was resampled, so it must not go unseen.
    endMoves(tracker, ({ root: { node } }) => isInTree(root, node) || isInTree(node, root));
    flushTree(root, engine);
    this.mute(tracker);
    for (let above: GroupTracker | undefined = tracker; above; above = above.outer?.tracker) above.regroupings++;
  }

  end(): void {
    try {
      for (const { root } of this.muted) flushTree(root.node, this.engine);
    } finally {
      for (const { journal, isDisposed } of this.muted) journal.isMuted = isDisposed;
    }
  }
}

/** `leaseWorld`, unseen by a larger tree's views where that leaves their pictures as they are. */
export function leaseUnseen(root: Container, engine: Engine): GroupTracker {
  return regrouping(root, engine, !root.isRenderGroup, () => leaseWorld(root));
}

export function releaseUnseen(tracker: GroupTracker, engine: Engine): void {
  const dissolves = tracker.leases === 1 && tracker.isInline && !tracker.isDisposed;
  regrouping(tracker.root.node, engine, dissolves, () => releaseWorld(tracker));
}

function regrouping<T>(root: Container, engine: Engine, changesGroup: boolean, edit: () => T): T {
  if (!changesGroup || engine.destroyed || root.destroyed || !recordOf(root) || !isSelfContained(root)) return edit();
  const edits = new UnseenEdits(engine);
  edits.regroup(root);
  try {
    return edit();
  } finally {
    edits.end();
  }
}

/** Whether a subtree is drawn inline as a group, and no mask or render layer would then cross its boundary. */
function isSelfContained(root: Container): boolean {
  const records = recordsUnder(root, MAX_INLINE_NODES);
  if (!records || blendModeOf(root) !== 'normal') return false;
  const masks = new Set(records.map(({ node }) => node.mask));
  for (const { node, flags } of records) {
    if (flags & OPAQUE || node.parentRenderLayer || isRenderLayer(node)) return false;
    if (!masks.delete(node) && (isExcluded(node) || !isMeasurable(node))) return false;
  }
  for (let above = root.parent; above; above = above.parent) {
    if (!isMeasurable(above) || above.parentRenderLayer || (innerRecordOf(above)?.flags ?? 0) & OPAQUE) return false;
  }
  return ![...masks].some(Boolean);
}

/** Those of a node, and of all below it that share its render group. Null if there are more than `limit`. */
function recordsUnder(root: Container, limit: number): NodeRecord[] | null {
  const records = [innerRecordOf(root)!];
  for (const { node } of records) {
    if (node !== root && worldTrackerOf(node)) continue;
    if (records.length + node.children.length > limit) return null;
    for (const child of node.children) if (recordOf(child)) records.push(recordOf(child)!);
  }
  return records;
}
