import { Point, type Container, type Matrix, type PointData } from 'pixi.js';
import { emptyBox, padBox, setBox, widestReach } from '../common/box';
import { THRESHOLDS } from '../common/thresholds';
import { loadedCurves } from '../render/loadedCurves';
import type { GroupTracker } from '../world/GroupTracker';
import type { HitAreaIndex } from '../world/HitAreaIndex';
import { recordOf, worldTrackerOf } from '../world/links';
import { DRAWN, type NodeRecord } from '../world/NodeRecord';
import type { NodeSetName } from '../world/NodeSet';

const NONE: readonly Container[] = [];
/** The index holds 32-bit floats, and a point on a box's very edge must still find it. */
const SLACK = 1e-5;
const FEW = 64;
const local = new Point();
const box = emptyBox();

/** The few nodes of a render group that a walk has to visit, with their ancestors. */
export class Candidates {
  private readonly children = new Map<Container, Container[]>();
  /** Nodes below which everything has to be visited. */
  private readonly whole = new Set<Container>();

  /**
   * The nodes of `root`'s render group that a point, in the world's space, may hit. Null if it has no tracked group.
   * @param reach How far off they may lie, once `toWindow` has placed the world.
   */
  static under(root: Container, point: PointData, reach: number, toWindow: Matrix): Candidates | null {
    const tracker = worldTrackerOf(root);
    if (!tracker) return null;
    const list = new Candidates(tracker);
    const hitAreas = hitAreasOf(tracker);
    const asked = hitAreas?.unfiled ?? tracker.nodeSets.unindexed.members;
    // A plain walk stops at the first hit, so it beats asking this many nodes ahead of it.
    if (asked.size > FEW && asked.size * 4 > tracker.slots.count) {
      list.whole.add(root);
      return list;
    }
    const add = (record: NodeRecord): void => {
      list.add(record.node);
      if (record.composite || !(record.flags & DRAWN)) list.whole.add(record.node);
    };
    const { x, y } = root.worldTransform.applyInverse(point, local);
    const pad = reach && reach * widestReach(root.worldTransform.clone().prepend(toWindow).invert());
    padBox(setBox(box, x, y, x, y), pad + (1 + Math.abs(x) + Math.abs(y)) * SLACK);
    tracker.space.search(box, add);
    hitAreas?.search(box, add);
    for (const record of asked) {
      const { hitArea } = record.node;
      if (hitArea) record.node.worldTransform.applyInverse(point, local);
      if (!hitArea || hitArea.contains(local.x, local.y)) add(record);
    }
    return list;
  }

  /** The nodes of `root`'s render group that are on any of some sets. Null if it has no tracked group. */
  static inNodeSets(root: Container, setNames: readonly NodeSetName[]): Candidates | null {
    const tracker = worldTrackerOf(root);
    if (!tracker) return null;
    const list = new Candidates(tracker);
    for (const setName of setNames) for (const { node } of tracker.nodeSets[setName].members) list.add(node);
    return list;
  }

  private constructor({ root }: GroupTracker) {
    this.children.set(root.node, []);
  }

  /** The list that holds for what is below `node`: this one, or null for everything. */
  below(node: Container): Candidates | null {
    return this.whole.has(node) ? null : this;
  }

  /** The listed children of a node, in their order. */
  childrenOf(node: Container): readonly Container[] {
    return this.children.get(node)?.sort((a, b) => rankOf(a) - rankOf(b)) ?? NONE;
  }

  private add(node: Container): void {
    if (this.children.has(node)) return;
    this.children.set(node, []);
    this.add(node.parent!);
    this.children.get(node.parent!)!.push(node);
  }
}

/** Null while a render group has few hit areas, or the code for many has yet to arrive. */
function hitAreasOf(tracker: GroupTracker): HitAreaIndex | null {
  const curves = loadedCurves();
  if (curves && tracker.nodeSets.unindexed.members.size > THRESHOLDS.indexedBoxes)
    tracker.hitAreas ??= new curves.HitAreaIndex(tracker);
  tracker.hitAreas?.catchUp();
  return tracker.hitAreas;
}

function rankOf(node: Container): number {
  const { tracker, id } = recordOf(node)!;
  return tracker.slots.ranks[id];
}
