import { emptyBox, setBox, type Box } from '../common/box';
import type { NodeRecord } from './NodeRecord';

const nothing = emptyBox();

/** Four sides, a rank, a filing and a kind of edges. */
const SLOT_BYTES = 4 * 8 + 8 + 4 + 1;

/** A tracker's records and their numbers, by id. Typed arrays keep 100,000 sprites small and quick to scan. */
export class Slots {
  readonly records: (NodeRecord | null)[] = [];
  /** The area that each can draw on, in its own `space`. Empty for what draws nothing by itself. */
  boxes = new Float64Array(4);
  /** Rises from each child to its next sibling. */
  ranks = new Float64Array(1);
  /** The note that its space's index has made of where each is filed. */
  filing = new Int32Array(1);
  /** The kind of edges that each is counted with in its space. */
  edgeKinds = new Uint8Array(1);
  private readonly freeIds: number[] = [];

  get count(): number {
    return this.records.length - this.freeIds.length;
  }

  takeId(): number {
    const id = this.freeIds.pop() ?? this.records.push(null) - 1;
    // A small array costs more to make than to keep.
    if (id === this.ranks.length) this.grow(id * (id < 256 ? 16 : 2));
    this.setBox(id, nothing);
    return id;
  }

  /** Call once it has been taken out of its space. */
  freeId(id: number): void {
    this.records[id] = null;
    this.freeIds.push(id);
  }

  getBox(id: number, out: Box): Box {
    const { boxes } = this;
    return setBox(out, boxes[id * 4], boxes[id * 4 + 1], boxes[id * 4 + 2], boxes[id * 4 + 3]);
  }

  setBox(id: number, box: Box): void {
    const { boxes } = this;
    boxes[id * 4] = box.minX;
    boxes[id * 4 + 1] = box.minY;
    boxes[id * 4 + 2] = box.maxX;
    boxes[id * 4 + 3] = box.maxY;
  }

  touches(id: number, { minX, minY, maxX, maxY }: Box): boolean {
    const { boxes } = this;
    const at = id * 4;
    return boxes[at] <= maxX && boxes[at + 2] >= minX && boxes[at + 1] <= maxY && boxes[at + 3] >= minY;
  }

  private grow(capacity: number): void {
    const { boxes, ranks, filing, edgeKinds } = this;
    const memory = new ArrayBuffer(capacity * SLOT_BYTES);
    (this.boxes = new Float64Array(memory, 0, capacity * 4)).set(boxes);
    (this.ranks = new Float64Array(memory, capacity * 32, capacity)).set(ranks);
    (this.filing = new Int32Array(memory, capacity * 40, capacity)).set(filing);
    (this.edgeKinds = new Uint8Array(memory, capacity * 44, capacity)).set(edgeKinds);
  }
}
