import type Flatbush from 'flatbush';
import { emptyBox, isEmpty, type Box } from '../common/box';
import type { Slots } from './Slots';

const IN_TREE = 1;
const LOOSE = 2;

/** Below this, a plain scan beats a tree. */
const MIN_TREE_SIZE = 256;
/** Filing one box costs about as much as scanning this many. */
const FILING_COST = 40;
/** A box this large would squeeze all the others into one corner of the tree's ordering. */
const MAX_FILED_SIZE = 1e15;

const scratch = emptyBox();

let Tree: typeof Flatbush | undefined;
let loading: Promise<unknown> | undefined;

/** Only large worlds need the tree's code. Until it has come, they are scanned, with the same results. */
export const loadTree = (): Promise<unknown> =>
  (loading ??= import('flatbush').then((module) => (Tree = module.default)));

/**
 * Finds the boxes that touch an area. A packed tree holds those that have stayed put, and a plain list those that
 * changed since it was built. So a move costs next to nothing, and the tree is rebuilt only once scanning the list
 * has cost as much as rebuilding would.
 */
export class SpatialIndex {
  private tree: Flatbush | null = null;
  private treeIds = new Uint32Array(0);
  private loose: number[] = [];
  private scanned = 0;

  constructor(private readonly slots: Slots) {}

  /** Call after a box has changed. */
  update(id: number): void {
    const { filing } = this.slots;
    if (filing[id] === LOOSE) return;
    filing[id] = LOOSE;
    this.loose.push(id);
  }

  /** Call after a batch of updates. */
  settle(updateCount: number): void {
    // When most things move, a new tree would be out of date before it had paid for itself.
    if (updateCount * 4 > this.slots.count) this.scanned = 0;
    if (this.isUnfiled) this.rebuild();
  }

  /** Visits, in no order, the id of each box that touches `area`. */
  search(area: Box, visit: (id: number) => void): void {
    const hasPaid = this.loose.length > MIN_TREE_SIZE && this.scanned > this.slots.count * FILING_COST;
    // The tree's code may have come since the scene was built.
    if (hasPaid || this.isUnfiled) this.rebuild();
    const { slots, loose, treeIds } = this;
    const { filing, shifts, shiftIndices } = slots;
    for (let index = 0; index < shifts.length; index++) {
      if (index > 0 && !shifts[index]) continue;
      const { x = 0, y = 0 } = shifts[index] ?? {};
      this.tree?.search(area.minX - x, area.minY - y, area.maxX - x, area.maxY - y, (item) => {
        const id = treeIds[item];
        if (filing[id] === IN_TREE && shiftIndices[id] === index) visit(id);
        return false;
      });
    }
    slots.visitTouching(loose, area, visit);
    this.scanned += loose.length;
  }

  /** A scene that has just been built is filed at once, so that its first search is as cheap as any other. */
  private get isUnfiled(): boolean {
    return this.loose.length > this.treeIds.length * 4 + MIN_TREE_SIZE * 16;
  }

  private rebuild(): void {
    if (!Tree) return void loadTree();
    const { slots } = this;
    const ids = new Uint32Array(slots.records.length);
    let count = 0;
    this.loose = [];
    this.scanned = 0;
    slots.filing.fill(0);
    for (let id = 0; id < ids.length; id++) {
      const box = slots.getStoredBox(id, scratch);
      if (isEmpty(box)) continue;
      if (box.maxX - box.minX + box.maxY - box.minY > MAX_FILED_SIZE) this.update(id);
      else ids[count++] = id;
    }
    this.treeIds = ids;
    this.tree = count > 0 ? new Tree(count) : null;
    for (let item = 0; item < count; item++) {
      const { minX, minY, maxX, maxY } = slots.getStoredBox(ids[item], scratch);
      this.tree!.add(minX, minY, maxX, maxY);
      slots.filing[ids[item]] = IN_TREE;
    }
    this.tree?.finish();
    slots.tightenExtent();
  }
}
