import type { Container, Renderer } from 'pixi.js';
import { inherit } from '../pixi/inheritedState';
import { NodeHooks } from '../pixi/NodeHooks';
import { uidOf } from '../pixi/nodeState';
import { updatePipeData } from '../pixi/pipeData';
import { noticeInput } from './inputSets';
import { innerRecordOf, recordOf } from './links';
import { CHANGED, TOUCHED, type NodeRecord } from './NodeRecord';
import { placeAmongSiblings, reconcileOrder, swapRanks } from './order';
import { noticeLayer, shownMembersOf } from './renderLayers';

/** Marks the records of the nodes that the program edits. */
export const nodeHooks = new NodeHooks({
  changed: (node) => innerRecordOf(node)?.mark(CHANGED),
  touched: (node) => innerRecordOf(node)?.mark(TOUCHED),
  placementChanged: (node) => recordOf(node)?.mark(CHANGED),
  inputChanged: noticeInput,
  willInsert(parent, index) {
    const tracker = innerRecordOf(parent)?.tracker;
    if (tracker) tracker.lastInsertion = index;
  },
  reordered(child) {
    const record = recordOf(child);
    if (record && placeAmongSiblings(record, false)) record.mark(CHANGED);
  },
  swapped(first, second) {
    const a = recordOf(first);
    const b = recordOf(second);
    if (a && b && a !== b) swapRanks(a, b);
  },
  sorted: (parent) => reconcileOrder(parent.children),
  needsSorting(parent) {
    const record = parent && innerRecordOf(parent);
    record?.tracker.unsorted.add(record);
    record?.tracker.activate();
  },
  layerChanged: noticeLayer,
  willDraw(node, renderer) {
    const record = innerRecordOf(node);
    if (record) updatePipe(record, renderer);
  },
  shownMembersOf,
  willRead: bringUpToDate,
});

/** Works out what a node inherits, if it or any space of its render group has moved since that was last done. */
export function bringUpToDate(node: Container): void {
  const record = recordOf(node);
  if (!record || record.inheritedAt === record.tracker.spaceMoves || !node.parent) return;
  record.inheritedAt = record.tracker.spaceMoves;
  inherit(node);
}

/** Call before a render pipe takes a node: has the pipe read the node again if it changed since it last did. */
export function updatePipe(record: NodeRecord, renderer: Renderer): void {
  // The pipe keeps the node's matrix, and so would read it unseen.
  bringUpToDate(record.node);
  updatePipeData(record.node, renderer, record.pipedTo !== uidOf(renderer));
  record.pipedTo = uidOf(renderer);
}
