import { Matrix } from 'pixi.js';
import { emptyBox, mapBox, padBox, type Box } from '../common/box';
import { placementOf } from '../pixi/nodeState';
import { reachOf } from './areas';
import type { GroupTracker } from './GroupTracker';
import { DRAWN, type NodeRecord } from './NodeRecord';
import type { NodeSetName } from './NodeSet';
import { DEFAULT_LAYERS } from './visibilityLayers';

/** A record as one view sees it. */
export interface Occurrence {
  record: NodeRecord;
  /** From the record's render group to the view. */
  toView: Matrix;
  /** Around all that it affects, in the view's units. */
  box: Box;
  /** Whether it is drawn straight into the view, and not through a filter or the like. */
  isDirect: boolean;
  layers: number;
}

/** Visits each drawn record on one of a world's nodeSets, in nested groups too. A cached group counts as one node. */
export function visitNodeSet(
  tracker: GroupTracker,
  setName: NodeSetName,
  toView: Matrix,
  visit: (occurrence: Occurrence) => void,
  groupLayers = DEFAULT_LAYERS,
  enclosing: Box | null = null,
): void {
  for (const record of tracker.nodeSets[setName].members) {
    if (!(record.flags & DRAWN)) continue;
    const { nested, node } = record;
    const layers = record.layers || groupLayers;
    const box = enclosing ?? viewReachOf(record, toView);
    const isSpread = isEnclosed(record);
    if (nested && !node.isCachedAsTexture) {
      const nestedToView = new Matrix().appendFrom(placementOf(node), toView);
      visitNodeSet(nested, setName, nestedToView, visit, layers, isSpread ? box : enclosing);
    } else visit({ record, toView, box, isDirect: !enclosing && !isSpread, layers });
  }
}

/** Around all that a record of a world affects in a view, through any render groups between. Empty if it has left. */
export function reachInView(record: NodeRecord, world: GroupTracker, worldToView: Matrix): Box {
  let outermost = record;
  const toView = new Matrix();
  for (let at: NodeRecord | null = record; at.tracker !== world;) {
    if (!(at.flags & DRAWN) || !(at = at.tracker.outer)) return emptyBox();
    toView.prepend(placementOf(at.node));
    if (!isEnclosed(at)) continue;
    outermost = at;
    toView.identity();
  }
  return outermost.flags & DRAWN ? viewReachOf(outermost, toView.prepend(worldToView)) : emptyBox();
}

/** Whether what a record draws may show elsewhere than where it draws it. */
const isEnclosed = ({ composite, scope }: NodeRecord): boolean => !!composite || !!scope?.hasReach || !!scope?.pad;

function viewReachOf(record: NodeRecord, toView: Matrix): Box {
  const { box, pad } = reachOf(record, emptyBox());
  return padBox(mapBox(box, box, toView), pad);
}
