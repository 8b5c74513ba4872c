import type { Renderer } from 'pixi.js';
import { noticeInput } from './inputSets';
import { NodeHooks } from '../pixi/NodeHooks';
import { parentGroupOf, uidOf } from '../pixi/nodeState';
import { updatePipeData } from '../pixi/pipeData';
import { innerRecordOf, recordOf, trackerOf } from './links';
import { movingSubtreeOf } from './MovingSubtree';
import { CHANGED, TOUCHED, type NodeRecord } from './NodeRecord';
import { placeAmongSiblings, reconcileOrder, swapRanks } from './order';
import { shownMembersOf } from './renderLayers';

/** Marks the records of the nodes that the program edits. */
export const nodeHooks = new NodeHooks({
  changed: (node) => innerRecordOf(node)?.mark(CHANGED),
  touched: (node) => innerRecordOf(node)?.mark(TOUCHED),
  placementChanged: (node) => recordOf(node)?.mark(CHANGED),
  inputChanged: noticeInput,
  reordered(child) {
    const record = recordOf(child);
    if (record && placeAmongSiblings(record, false)) record.mark(CHANGED);
  },
  swapped(first, second) {
    const [a, b] = [recordOf(first), recordOf(second)];
    if (a && b && a !== b) swapRanks(a, b);
  },
  sorted: (parent) => reconcileOrder(parent.children),
  needsSorting(parent) {
    const record = parent && innerRecordOf(parent);
    record?.tracker.unsorted.add(record);
    record?.tracker.activate();
  },
  layerChanged: (layer) => recordOf(layer)?.tracker.activate(),
  willDraw(node, renderer) {
    const record = innerRecordOf(node);
    if (record) updatePipe(record, renderer);
  },
  shownMembersOf,
  shiftOf(node) {
    // A hit test may ask this of every node, and fetching each one's record would slow it.
    if (!trackerOf(parentGroupOf(node))?.nodeSets.moving.members.size) return null;
    const record = recordOf(node);
    const moving = record && movingSubtreeOf(record);
    return moving?.isIntact && !moving.isApplied ? moving : null;
  },
});

/** Call before a render pipe takes a node: has the pipe read the node again if it changed since it last did. */
export function updatePipe(record: NodeRecord, renderer: Renderer): void {
  updatePipeData(record.node, renderer, record.pipedTo !== uidOf(renderer));
  record.pipedTo = uidOf(renderer);
}
