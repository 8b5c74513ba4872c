import type Flatbush from 'flatbush';
import { emptyBox, type Box } from '../common/box';
import { THRESHOLDS } from '../common/thresholds';
import type { Slots } from './Slots';
import { loadTree, treeCode } from './treeCode';

// A slot's `filing`. Above 0, it is one more than its place in the list of loose boxes.
const UNFILED = 0;
const IN_TREE = -1;

/** A box this large would squeeze all the others into one corner of the tree's ordering. */
const MAX_FILED_SIZE = 1e15;

const scratch = emptyBox();

/**
 * Finds those of some boxes that touch an area. A packed tree holds the ones that have stayed put, and a plain list those
 * that changed since it was built. So a move costs next to nothing, and the tree is rebuilt only once scanning the list
 * has cost as much as rebuilding would.
 */
export class SpatialIndex {
  /** How many boxes it holds. */
  size = 0;
  private tree: Flatbush | null = null;
  /** Those that the tree was built from. Some have since become loose, or left. */
  private treeIds: number[] = [];
  private loose: number[] = [];
  /** The left and right of each loose box, close together, since a drawing of many areas scans them for each. */
  private readonly spans: number[] = [];
  private hasSpans = false;
  private isWaiting = false;
  private scanned = 0;
  private updates = 0;

  /** @param holds Whether a slot is one of its own. Several indexes share the slots, and one may have passed to another. */
  constructor(
    private readonly slots: Slots,
    private readonly holds: (id: number) => boolean,
  ) {}

  /** Call after a box has come, or has changed. */
  update(id: number): void {
    const { filing } = this.slots;
    this.hasSpans = false;
    this.updates++;
    if (filing[id] > 0) return;
    if (filing[id] === UNFILED) this.size++;
    filing[id] = this.loose.push(id);
  }

  remove(id: number): void {
    const { loose } = this;
    const { filing } = this.slots;
    const place = filing[id];
    if (place === UNFILED) return;
    if (place > 0) {
      const last = loose.pop()!;
      if (last !== id) filing[(loose[place - 1] = last)] = place;
      this.hasSpans = false;
    }
    filing[id] = UNFILED;
    this.size--;
  }

  /** Builds the tree if that is due. Returns whether it did. */
  settle(): boolean {
    const { loose, size } = this;
    // While most of the loose boxes keep moving, a new tree would be out of date before it had paid for itself.
    if (this.updates * 2 > loose.length) this.scanned = 0;
    this.updates = 0;
    const hasPaid = loose.length > THRESHOLDS.indexedBoxes && this.scanned > size * THRESHOLDS.filingCost;
    if (!hasPaid && !this.isUnfiled) return false;
    if (treeCode.Tree) this.rebuild(treeCode.Tree);
    else this.settleLater();
    return !!treeCode.Tree;
  }

  /** Visits, in no order, the id of each box that touches `area`. */
  search(area: Box, visit: (id: number) => void): void {
    this.tree?.search(area.minX, area.minY, area.maxX, area.maxY, (item) => {
      if (this.isInTree(this.treeIds[item])) visit(this.treeIds[item]);
      return false;
    });
    this.scanLoose(area, visit);
  }

  get ids(): number[] {
    return this.treeIds.filter((id) => this.isInTree(id)).concat(this.loose);
  }

  /** A scene that has just been built is filed at once, so that its first search is as cheap as any other. */
  get isUnfiled(): boolean {
    return this.loose.length > this.treeIds.length * 4 + THRESHOLDS.indexedBoxes * 16;
  }

  /** Settles after the frame, so that the first frame of a gesture doesn't have to build the tree. */
  settleLater(): void {
    if (this.isWaiting) return;
    this.isWaiting = true;
    void loadTree().then(() => {
      this.isWaiting = false;
      if (treeCode.Tree) this.settle();
    });
  }

  private isInTree(id: number): boolean {
    return this.slots.filing[id] === IN_TREE && this.holds(id);
  }

  private scanLoose(area: Box, visit: (id: number) => void): void {
    const { slots, loose, spans } = this;
    const { minX, maxX } = area;
    if (!this.hasSpans) this.gatherSpans();
    this.scanned += loose.length;
    for (let at = 0; at < loose.length; at++) {
      // One test for both sides, because the processor can't predict either alone.
      const isAbreast = (spans[at * 2] - maxX) * (spans[at * 2 + 1] - minX) <= 0;
      if (isAbreast && slots.touches(loose[at], area)) visit(loose[at]);
    }
  }

  private gatherSpans(): void {
    const { loose, spans } = this;
    const { boxes } = this.slots;
    this.hasSpans = true;
    for (let at = 0; at < loose.length; at++) {
      spans[at * 2] = boxes[loose[at] * 4];
      spans[at * 2 + 1] = boxes[loose[at] * 4 + 2];
    }
  }

  private rebuild(Tree: typeof Flatbush): void {
    const { slots, ids } = this;
    [this.treeIds, this.loose, this.hasSpans] = [[], [], false];
    this.scanned = this.spans.length = 0;
    for (const id of ids) {
      const { minX, minY, maxX, maxY } = slots.getBox(id, scratch);
      if (maxX - minX + maxY - minY > MAX_FILED_SIZE) slots.filing[id] = this.loose.push(id);
      else this.treeIds.push(id);
    }
    this.tree = this.treeIds.length > 0 ? new Tree(this.treeIds.length) : null;
    for (const id of this.treeIds) {
      const { minX, minY, maxX, maxY } = slots.getBox(id, scratch);
      this.tree!.add(minX, minY, maxX, maxY);
      slots.filing[id] = IN_TREE;
    }
    this.tree?.finish();
  }
}
