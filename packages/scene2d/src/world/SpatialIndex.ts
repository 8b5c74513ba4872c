import Flatbush from 'flatbush';
import { emptyBox, isEmpty, type Box } from '../common/box';
import type { Slots } from './Slots';
import { THRESHOLDS } from '../common/thresholds';

const IN_TREE = 1;
const LOOSE = 2;

/** A box this large would squeeze all the others into one corner of the tree's ordering. */
const MAX_FILED_SIZE = 1e15;

const scratch = emptyBox();

/**
 * Finds the boxes that touch an area. A packed tree holds those that have stayed put, and a plain list those that
 * changed since it was built. So a move costs next to nothing, and the tree is rebuilt only once scanning the list
 * has cost as much as rebuilding would.
 */
export class SpatialIndex {
  private tree: Flatbush | null = null;
  private treeIds = new Uint32Array(0);
  private loose: number[] = [];
  /** The left and right of each loose box, close together, since a drawing of many areas scans them for each. */
  private readonly spans: number[] = [];
  private hasSpans = false;
  private scanned = 0;

  constructor(private readonly slots: Slots) {}

  /** Call after a box has changed. */
  update(id: number): void {
    const { filing } = this.slots;
    this.hasSpans = false;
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
    const hasPaid =
      this.loose.length > THRESHOLDS.indexedBoxes && this.scanned > this.slots.count * THRESHOLDS.filingCost;

    if (hasPaid || this.isUnfiled) this.rebuild();
    const { slots, treeIds } = this;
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
    this.scanLoose(area, visit);
  }

  private scanLoose(area: Box, visit: (id: number) => void): void {
    const { slots, loose, spans } = this;
    const { minX, maxX } = area;
    const isShifted = slots.shifts.some(Boolean);
    if (!this.hasSpans) this.gatherSpans();
    this.scanned += loose.length;
    for (let at = 0; at < loose.length; at++) {
      // One test for both sides, because the processor can't predict either alone.
      const isAbreast = (spans[at * 2] - maxX) * (spans[at * 2 + 1] - minX) <= 0;
      if ((isAbreast || isShifted) && slots.touches(loose[at], area)) visit(loose[at]);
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

  /** A scene that has just been built is filed at once, so that its first search is as cheap as any other. */
  private get isUnfiled(): boolean {
    return this.loose.length > this.treeIds.length * 4 + THRESHOLDS.indexedBoxes * 16;
  }

  private rebuild(): void {
    const { slots } = this;
    const ids = new Uint32Array(slots.records.length);
    let count = 0;
    this.loose = [];
    this.scanned = this.spans.length = 0;
    slots.filing.fill(0);
    for (let id = 0; id < ids.length; id++) {
      const box = slots.getStoredBox(id, scratch);
      if (isEmpty(box)) continue;
      if (box.maxX - box.minX + box.maxY - box.minY > MAX_FILED_SIZE) this.update(id);
      else ids[count++] = id;
    }
    this.treeIds = ids;
    this.tree = count > 0 ? new Flatbush(count) : null;
    for (let item = 0; item < count; item++) {
      const { minX, minY, maxX, maxY } = slots.getStoredBox(ids[item], scratch);
      this.tree!.add(minX, minY, maxX, maxY);
      slots.filing[ids[item]] = IN_TREE;
    }
    this.tree?.finish();
    slots.tightenExtent();
  }
}
