import type { Container, RenderGroup } from 'pixi.js';
import { hookGroup, unhookGroup } from '../pixi/groupHooks';
import { hookNode, unhookNode } from '../pixi/nodeHooks';
import { dissolveGroup, forgetInheritedState, inheritAnew } from '../pixi/renderGroups';
import { GroupTracker } from './GroupTracker';
import { withdraw } from './journalAreas';
import { innerRecordOf, linkRecord, linkTracker, recordOf, trackerOf } from './links';
import { CHANGED, LAYER, LEAF, type NodeRecord } from './NodeRecord';
import { placeAmongSiblings } from './order';
import { isRenderLayer } from './renderLayers';
import { DUTIES } from './Roster';
import { unwatchTextures } from './textureUsers';

/** How many of the nodes under one that came, went or moved get a journal entry of their own. */
export const ENTRIES_PER_SUBTREE = 16;

/** Starts following a tree as a world. Each call needs a `releaseWorld`. */
export function leaseWorld(root: Container): GroupTracker {
  const ownsGroup = !root.isRenderGroup;
  root.isRenderGroup = true;
  const tracker = trackerOf(root.renderGroup) ?? createTracker(root.renderGroup);
  tracker.ownsGroup ||= ownsGroup;
  tracker.leases++;
  return tracker;
}

/** The last release leaves the tree as it was found. */
export function releaseWorld(tracker: GroupTracker): void {
  if (--tracker.leases > 0 || tracker.isDisposed) return;
  const { node } = tracker.root;
  if (!tracker.outer) disposeTracker(tracker);
  if (tracker.ownsGroup && !node.isCachedAsTexture) dissolveGroup(node);
}

/** Starts following a node, with all below it, that has been added to a followed parent. */
export function adoptChild(tracker: GroupTracker, node: Container): void {
  const record = adopt(tracker, node);
  innerRecordOf(node.parent!)!.flags &= ~LEAF;
  placeAmongSiblings(record, true);
  record.mark(CHANGED);
}

export function dropChild(record: NodeRecord): void {
  const { tracker } = record;
  tracker.journal.allow(ENTRIES_PER_SUBTREE);
  drop(record);
  tracker.hasUnreportedEdits = true;
  tracker.prunePending();
  tracker.activate();
}

export function disposeTracker(tracker: GroupTracker): void {
  tracker.isDisposed = true;
  GroupTracker.activations++;
  tracker.journal.isMuted = true;
  unhookGroup(tracker);
  linkTracker(tracker.group, undefined);
  for (const record of tracker.slots.records) if (record) forget(record);
  tracker.pending = [];
}

function createTracker(group: RenderGroup): GroupTracker {
  const tracker = new GroupTracker(group);
  linkTracker(group, tracker);
  hookGroup(tracker);
  forgetInheritedState(group.root);
  inheritAnew(group);
  follow(tracker.root);
  tracker.root.mark(CHANGED);
  return tracker;
}

function adopt(tracker: GroupTracker, node: Container): NodeRecord {
  const record = tracker.createRecord(node);
  linkRecord(node, record);
  if (node.parentRenderLayer) recordOf(node.parentRenderLayer)?.tracker.activate();
  if (!node.isRenderGroup) {
    follow(record);
    return record;
  }
  const nested = (record.nested = trackerOf(node.renderGroup) ?? createTracker(node.renderGroup));
  nested.outer = record;
  nested.outerCursor = nested.journal.mark();
  nested.activate();
  for (const duty of DUTIES) nested.rosters[duty].reportToParent();
  return record;
}

function follow(record: NodeRecord): void {
  const { node, tracker } = record;
  const { children } = node;
  hookNode(node);
  if (isRenderLayer(node)) {
    record.flags |= LAYER;
    tracker.layers.add(record);
  }
  if (node.sortDirty) tracker.unsorted.add(record);
  for (let index = 0; index < children.length; index++) {
    const { id } = adopt(tracker, children[index]);
    tracker.slots.ranks[id] = index;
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

function forget(record: NodeRecord): void {
  const { node, tracker, nested } = record;
  // Its members are now attached to a layer that isn't there.
  for (const member of record.details?.layerRanks?.keys() ?? []) recordOf(member)?.mark(CHANGED);
  if (record !== tracker.root) linkRecord(node, undefined);
  if (!trackerOf(node.renderGroup) && !recordOf(node)) unhookNode(node);
  unwatchTextures(record);
  record.releaseContent();
  for (const duty of DUTIES) tracker.rosters[duty].set(record, false);
  tracker.layers.delete(record);
  tracker.unsorted.delete(record);
  tracker.stalePieces.delete(record);
  tracker.slots.freeId(record.id);
  tracker.index.update(record.id);
  record.flags = 0;
  record.piece = null;
  if (record.drawParent) record.drawParent.drawnMembers = null;
  if (!nested) return;

  nested.outer = null;
  tracker.activeNested.delete(nested);
  if (nested.leases === 0 && !nested.isDisposed) disposeTracker(nested);
  else nested.root.mark(CHANGED);
}
