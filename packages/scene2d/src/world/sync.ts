import type { Engine } from '@oriel/core';
import type { Container } from 'pixi.js';
import { addBox, emptyBox, mapBox, padBox } from '../common/box';
import { Scan } from '../common/Snapshot';
import { THRESHOLDS } from '../common/thresholds';
import { curveCode } from '../paths/curveCode';
import { isOutlined } from '../pixi/graphicsKind';
import { clearViewFlag, placementOf, uidOf } from '../pixi/nodeState';
import { runCallbacks } from '../pixi/onRender';
import { restoreWorldTransforms } from '../pixi/renderGroups';
import { contentArea, compositeArea } from './areas';
import { countEdges } from './edgesOf';
import { reachOfEffects, scopeCode } from './EffectScope';
import type { GroupTracker } from './GroupTracker';
import { nodeHooks } from './hooks';
import { hasChanged } from './inspect';
import { visitParts } from './Journal';
import { journalOldArea, setArea } from './journalAreas';
import { innerRecordOf } from './links';
import { moveSpritesInBulk } from './moveSprites';
import { CHANGED, DRAWN, EFFECTS, MOVED, PENDING, TOUCHED, type NodeRecord } from './NodeRecord';
import { refresh } from './refresh';
import { reconcileLayers } from './renderLayers';
import { moveSpaces } from './spaces';
import { updateTransforms } from './transforms';
import { releaseIdleWatches } from './watches';

const box = emptyBox();

export const isBulkUpdate = ({ pending }: GroupTracker): boolean => pending.length > THRESHOLDS.separateChanges;

/** Runs a world's `onRender` callbacks if they haven't run in this frame, then finds every change. */
export function syncWorld(tracker: GroupTracker, engine: Engine): void {
  const { callbacks, polled } = tracker.nodeSets;
  tracker.syncedFrame = engine.frameNumber;
  if (callbacks.members.size > 0) runAllCallbacks(tracker, engine);

  if (polled.members.size > 0 && !tracker.isDisposed) {
    moveAll(tracker);
    compare(polled.members, engine);
  }
  flushWorld(tracker, engine);
}

/** Takes in the changes that have been reported. Costs nothing if there are none. */
export function flushWorld(tracker: GroupTracker, engine: Engine): void {
  if (!tracker.hasCurveCode && curveCode.loaded && !tracker.isDisposed) readCurvesAgain(tracker);
  if (tracker.isDisposed || !tracker.isActive) return;
  const scan = new Scan(engine);
  engine.settle(tracker, () => {
    moveAll(tracker);
    flush(tracker, scan);
    return !tracker.isActive || tracker.isDisposed;
  });
  if (!tracker.isDisposed) restoreWorldTransforms(tracker.group);
}

function readCurvesAgain(tracker: GroupTracker): void {
  tracker.hasCurveCode = true;
  for (const record of tracker.slots.records) {
    if (record?.nested) readCurvesAgain(record.nested);
    else if (record && curveCode.isWanted && (record.flags & EFFECTS || isOutlined(record.node))) record.mark(CHANGED);
  }
}

/** Takes in the edits made to a node's tree since the last frame, and to any larger tree that it is part of. */
export function flushTree(node: Container, engine: Engine): void {
  let tracker = innerRecordOf(node)?.tracker;
  while (tracker?.outer) tracker = tracker.outer.tracker;
  if (tracker) flushWorld(tracker, engine);
}

/** Marks those of some records that differ from their snapshots. One for a nested group stands for its polled ones. */
export function compare(records: Iterable<NodeRecord>, engine: Engine, scan = new Scan(engine)): void {
  for (const record of records) {
    if (record.nested) compare(record.nested.nodeSets.polled.members, engine, scan);
    else if (record.flags & DRAWN && !(record.flags & CHANGED) && hasChanged(record, scan)) record.mark(CHANGED);
  }
}

/** Runs a world's `onRender` callbacks, unless they have run in this frame. */
export function runAllCallbacks(tracker: GroupTracker, engine: Engine): void {
  const { renderer, frameNumber } = engine;
  if (tracker.callbacksFrame !== frameNumber || tracker.callbacksRenderer !== uidOf(renderer)) {
    tracker.callbacksFrame = frameNumber;
    tracker.callbacksRenderer = uidOf(renderer);
    runCallbacks(tracker.group, renderer);
  }
  for (const { nested } of tracker.nodeSets.callbacks.members) {
    if (nested && !nested.isDisposed) runAllCallbacks(nested, engine);
  }
}

/** Takes in the reported changes of place and colour, which is the first part of a flush. */
export function moveAll(tracker: GroupTracker): void {
  if (!tracker.isActive) return;
  moveSpaces(tracker);
  if (isBulkUpdate(tracker)) moveSpritesInBulk(tracker);
  if (tracker.pending.length > 0) updateTransforms(tracker);

  for (const nested of tracker.activeNested) moveAll(nested);
}

function flush(tracker: GroupTracker, scan: Scan): void {
  if (!tracker.isActive) return;
  tracker.isActive = false;
  try {
    // A copy, or a group whose every scan causes another change would come round for ever.
    for (const nested of Array.from(tracker.activeNested)) {
      if (!tracker.activeNested.delete(nested)) continue;
      flush(nested, scan);
      takeInNested(nested.outer!);
    }
    for (const { node } of tracker.unsorted) nodeHooks.sortWhenAllowed(node);
    tracker.unsorted.clear();
    reconcileLayers(tracker);
    refreshPending(tracker, scan);
    refreshCarried(tracker, scan);
    settleScopes(tracker);
    settleComposites(tracker, scan);
    releaseIdleWatches(tracker);
    tracker.arrivals = 0;
  } catch (error) {
    // A declared callback or a broken node threw half way. Nothing is lost if everything is looked at again.
    tracker.pending = [];
    for (const record of tracker.slots.records) if (record) record.flags &= ~PENDING;
    for (const record of tracker.slots.records) record?.mark(CHANGED);
    throw error;
  }
}

function refreshPending(tracker: GroupTracker, scan: Scan): void {
  const { pending, journal } = tracker;
  const areMany = isBulkUpdate(tracker);
  tracker.pending = [];
  if (areMany) journal.allow(1);
  for (let index = 0; index < pending.length; index++) {
    const record = pending[index];
    if (!(record.flags & PENDING)) continue;
    if ((record.flags & PENDING) === TOUCHED && !hasChanged(record, scan)) {
      record.flags &= ~TOUCHED;
      record.pipedTo = -1;
      clearViewFlag(record.node);
      continue;
    }
    if (!areMany) journal.allow(THRESHOLDS.entriesPerSubtree);
    tracker.hasUnreportedEdits = true;
    refresh(record, false, scan, true);
  }
}

function refreshCarried({ carried, journal }: GroupTracker, scan: Scan): void {
  for (const record of carried) {
    journal.allow(THRESHOLDS.entriesPerSubtree);
    refresh(record, false, scan);
  }
  carried.clear();
}

function settleScopes({ staleScopes }: GroupTracker): void {
  for (const scope of staleScopes) if (scope.record.scope === scope) scopeCode()!.settleForm(scope);
  staleScopes.clear();
}

function settleComposites({ staleComposites, journal }: GroupTracker, { renderer }: Scan): void {
  for (const composite of staleComposites) {
    if (composite.composite !== composite) continue;
    journal.allow(2);
    journalOldArea(composite, 'changed');
    setArea(composite, compositeArea(composite, box, renderer));
  }
  staleComposites.clear();
}

/** Passes a nested group's news on to its parent's journal. */
function takeInNested(outer: NodeRecord): void {
  const { tracker, node, composite } = outer;
  const nested = outer.nested!;
  const cursor = nested.outerCursor;
  nested.outerCursor = nested.journal.mark();

  if (!nested.hasUnreportedEdits) return;
  nested.hasUnreportedEdits = false;
  tracker.hasUnreportedEdits = true;
  if (!(outer.flags & DRAWN)) return;
  countEdges(outer);
  // Even a node that draws nothing can change the area of a filter.
  if (composite) tracker.staleComposites.add(composite);
  outer.changeEnclosures();
  if (cursor === nested.outerCursor || node.isCachedAsTexture) return;
  // Its own move is about to repaint all of it, where it was and where it is.
  const isMoving = outer.flags & (MOVED | CHANGED);
  if (nested.maxPad > outer.details!.pad) return outer.mark(CHANGED);
  if (composite || isMoving) return;

  const transform = placementOf(node);
  const reach = reachOfEffects(outer);
  const pad = outer.scope?.pad ?? 0;
  const isComplete = nested.journal.read(cursor, (entry) => {
    const layers = entry.layers || outer.layers;
    tracker.journal.allow(1);
    visitParts(entry, box, () =>
      tracker.journal.add(
        padBox(mapBox(box, box, transform), reach),
        entry.pad + pad,
        layers,
        entry.name,
        entry.happening,
      ),
    );
  });
  if (!isComplete) return outer.mark(CHANGED);
  // An ancestor may have moved it too, and that repaints the box which is filed now. So this only ever widens it.
  const filed = tracker.slots.getBox(outer.id, emptyBox());
  outer.space.file(outer.id, addBox(filed, contentArea(outer, box)));
}
