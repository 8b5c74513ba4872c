import type { Engine } from '@oriel/core';
import type { Container } from 'pixi.js';
import type { GroupTracker } from './GroupTracker';
import { innerRecordOf, recordOf, worldTrackerOf } from './links';
import type { NodeRecord } from './NodeRecord';
import { compare, flushTree } from './sync';

/** Edits that a preview makes to a tree, and undoes before any other view draws. The views of the trees around it hear of none. */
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
      recordsUnder(root).filter(({ details }) => details?.snapshot),
      engine,
    );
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

/** Those of a node, and of all below it that share its render group. */
function recordsUnder(root: Container): NodeRecord[] {
  const records = [innerRecordOf(root)!];
  for (const { node } of records) {
    if (node !== root && worldTrackerOf(node)) continue;
    for (const child of node.children) if (recordOf(child)) records.push(recordOf(child)!);
  }
  return records;
}
