import type { Container, RenderGroup } from 'pixi.js';
import { effectsOf } from '../common/NodeEffects';
import { THRESHOLDS } from '../common/thresholds';
import { isCacheLost, needsCacheUpdate } from '../pixi/cachedGroups';
import { GroupHooks, hookRoot } from '../pixi/GroupHooks';
import { groupOf, isRenderLayer, needsSorting, raiseViewFlag } from '../pixi/nodeState';
import { hasCallbacks } from '../pixi/onRender';
import { dissolveGroup, forgetInheritedState, inheritAnew } from '../pixi/renderGroups';
import { leaveClip } from './Clip';
import { GroupTracker } from './GroupTracker';
import { bringUpToDate, nodeHooks } from './hooks';
import { withdraw } from './journalAreas';
import { innerRecordOf, linkRecord, linkTracker, recordOf, trackerOf, worldTrackerOf } from './links';
import { stopListeningToMask } from './maskParts';
import { CHANGED, DRAWN, LAYER, LEAF, MOVED, TOUCHED, type NodeRecord } from './NodeRecord';
import { NODE_SETS } from './NodeSet';
import { placeAmongSiblings } from './order';
import { noticeLayer } from './renderLayers';
import { countDescendants, leaveSpace } from './spaces';
import { handMovesToPixi } from './transforms';
import { releaseIdleWatches, unwatchDependencies } from './watches';

const groupHooks = new GroupHooks({
  moved: (child) => recordOf(child)?.mark(MOVED),
  touched: (child) => innerRecordOf(child)?.mark(TOUCHED),
  added(group, child) {
    // Pixi calls this for each node of a subtree, from the top, and for a tree that had this pooled group before.
    const tracker = trackerOf(group)!;
    if (!recordOf(child) && innerRecordOf(child.parent!)?.tracker === tracker) adoptChild(tracker, child);
  },
  removed(child) {
    const record = recordOf(child);
    if (record) dropChild(record);
  },
  callbacksChanged: (group) => noticeCallbacks(trackerOf(group)!),
  renderedByProgram(group) {
    const tracker = trackerOf(group);
    if (!tracker) return;
    handMovesToPixi(tracker);
    // That render leaves its own transform behind, which the next scan undoes.
    tracker.activate();
  },
  cacheChanged(group) {
    const tracker = trackerOf(group)!;
    markCacheStale(tracker);
    tracker.outer?.mark(CHANGED);
    if (effectsOf(group.root)) tracker.root.mark(CHANGED);
  },
  dissolved: (group) => disposeTracker(trackerOf(group)!),
});

function noticeCallbacks(tracker: GroupTracker): void {
  tracker.nodeSets.callbacks.set(tracker.root, hasCallbacks(tracker.group));
  tracker.activate();
}

export function markCacheStale(tracker: GroupTracker): void {
  if (!tracker.root.node.isCachedAsTexture) return;
  tracker.cacheVersion++;
  tracker.nodeSets.staleCache.set(tracker.root, true);
  tracker.outer?.mark(CHANGED);
}

/** Starts following a tree as a world. Each call needs a `releaseWorld`. */
export function leaseWorld(root: Container, hearsEdits = true): GroupTracker {
  const ownsGroup = !root.isRenderGroup;
  const outer = ownsGroup && recordOf(root)?.tracker;
  root.isRenderGroup = true;
  const tracker = worldTrackerOf(root) ?? createTracker(groupOf(root)!, hearsEdits);
  if (tracker.hearsEdits) tracker.unhookRoot ??= hookRoot(root, () => tracker.activate());
  tracker.ownsGroup ||= ownsGroup;
  tracker.leases++;
  if (outer) {
    // Its callbacks have run with the larger tree's.
    tracker.callbacksFrame = outer.callbacksFrame;
    tracker.callbacksRenderer = outer.callbacksRenderer;
  }
  return tracker;
}

/** The last release leaves the tree as it was found. */
export function releaseWorld(tracker: GroupTracker): void {
  if (--tracker.leases > 0 || tracker.isDisposed) return;
  const { node } = tracker.root;
  unhookRoot(tracker);
  if (!tracker.outer) disposeTracker(tracker);
  if (tracker.ownsGroup && !node.destroyed && !node.isCachedAsTexture) dissolveGroup(node);
}

/** Starts following a node, with all below it, that has been added to a followed parent. */
function adoptChild(tracker: GroupTracker, node: Container): void {
  const record = adopt(tracker, node);
  const parent = innerRecordOf(node.parent!)!;
  parent.flags &= ~LEAF;
  countDescendants(parent, record.descendants + 1);
  if (!(parent.flags & DRAWN)) parent.markMaskUsers();
  placeAmongSiblings(record, true);
  record.mark(CHANGED);
}

function dropChild(record: NodeRecord): void {
  const { tracker } = record;
  tracker.journal.allow(THRESHOLDS.entriesPerSubtree);
  countDescendants(record.parent!, -record.descendants - 1);
  drop(record);
  tracker.hasUnreportedEdits = true;
  tracker.prunePending();
  tracker.activate();
}

function unhookRoot(tracker: GroupTracker): void {
  tracker.unhookRoot?.();
  tracker.unhookRoot = null;
}

function disposeTracker(tracker: GroupTracker): void {
  tracker.isDisposed = true;
  tracker.changed.notify();
  tracker.journal.isMuted = true;
  unhookRoot(tracker);
  groupHooks.unhook(tracker.group);
  const { hearsEdits, slots } = tracker;
  // Nothing will do that as they are read any more.
  if (hearsEdits) for (const record of slots.records) if (record) bringUpToDate(record.node);
  handMovesToPixi(tracker);
  linkTracker(tracker.group, undefined);
  for (const record of slots.records) if (record) (hearsEdits ? forget : unlink)(record);
  // Whatever still points to the tracker must keep no node alive.
  tracker.pending = [];
  tracker.root.drawnMembers = tracker.root.selected = null;
  slots.records.length = 0;
  releaseIdleWatches(tracker);
}

function createTracker(group: RenderGroup, hearsEdits = true): GroupTracker {
  const tracker = new GroupTracker(group, hearsEdits);
  linkTracker(group, tracker);
  if (hearsEdits) groupHooks.hook(group);
  noticeCallbacks(tracker);
  if (needsCacheUpdate(group) || isCacheLost(group)) markCacheStale(tracker);
  forgetInheritedState(group.root);
  inheritAnew(group);
  follow(tracker.root);
  tracker.root.mark(CHANGED);
  return tracker;
}

function adopt(tracker: GroupTracker, node: Container): NodeRecord {
  const record = tracker.createRecord(node);
  record.parent = innerRecordOf(node.parent!)!;
  linkRecord(node, record);
  if (node.parentRenderLayer) noticeLayer(node.parentRenderLayer);
  if (!node.isRenderGroup) {
    follow(record);
    return record;
  }
  const nested = (record.nested = worldTrackerOf(node) ?? createTracker(groupOf(node)!));
  nested.outer = record;
  nested.outerCursor = nested.journal.mark();
  if (effectsOf(node)) nested.root.mark(CHANGED);
  nested.activate();
  for (const setName of NODE_SETS) nested.nodeSets[setName].reportToParent();
  return record;
}

function follow(record: NodeRecord): void {
  const { node, tracker } = record;
  const { children } = node;
  if (tracker.hearsEdits) nodeHooks.hook(node);
  if (isRenderLayer(node)) {
    record.flags |= LAYER;
    tracker.layers.add(record);
    tracker.staleLayers.add(record);
  }
  if (needsSorting(node)) tracker.unsorted.add(record);
  for (let index = 0; index < children.length; index++) {
    const { id, descendants } = adopt(tracker, children[index]);
    tracker.slots.ranks[id] = index;
    record.descendants += descendants + 1;
  }
}

function drop(record: NodeRecord): void {
  // First, so that the journal names the node that was removed rather than one of its children.
  withdraw(record);
  if (!record.nested) {
    for (const child of record.node.children) {
      const childRecord = recordOf(child);
      if (childRecord) drop(childRecord);
    }
  }
  forget(record);
}

/** All that there is to undo for a node that was only read. */
function unlink({ node }: NodeRecord): void {
  linkRecord(node, undefined);
  raiseViewFlag(node);
}

function forget(record: NodeRecord): void {
  const { node, tracker, nested } = record;
  // Its members are now attached to a layer that isn't there.
  for (const member of record.details?.layerRanks?.keys() ?? []) recordOf(member)?.mark(CHANGED);
  if (record !== tracker.root) linkRecord(node, undefined);
  if (node.parentRenderLayer) noticeLayer(node.parentRenderLayer);
  unwatchDependencies(record);
  stopListeningToMask(record);
  record.markMaskUsers();
  if (!worldTrackerOf(node) && !recordOf(node)) nodeHooks.unhook(node);
  if (!tracker.isDisposed) {
    leaveSpace(record);
    leaveClip(record);
  }
  for (const setName of NODE_SETS) tracker.nodeSets[setName].set(record, false);
  tracker.layers.delete(record);
  tracker.staleLayers.delete(record);
  tracker.unsorted.delete(record);
  tracker.staleComposites.delete(record);
  tracker.slots.freeId(record.id);
  if (record.details) tracker.detailedRecords--;

  record.flags = 0;
  record.composite = record.scope = null;
  if (record.drawParent) record.drawParent.drawnMembers = null;
  if (!nested) return;

  nested.outer = null;
  tracker.activeNested.delete(nested);
  if (nested.leases === 0 && !nested.isDisposed) disposeTracker(nested);
  else nested.root.mark(CHANGED);
}
