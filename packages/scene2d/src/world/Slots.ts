import { addBox, clearBox, emptyBox, setBox, shiftBox, type Box } from '../common/box';
import type { NodeRecord } from './NodeRecord';

/** How far some records really are from where their boxes, and Pixi's transforms, have them. */
export interface Shift {
  x: number;
  y: number;
  /** Around their boxes as those are stored. */
  readonly extent: Box;
}

const scratch = emptyBox();
const moved = emptyBox();

function grown<T extends Float64Array | Uint8Array>(array: T, factor: number): T {
  const larger = new (array.constructor as new (length: number) => T)(array.length * factor);
  larger.set(array);
  return larger;
}

/** A tracker's records and their numbers, by id. Typed arrays keep 100,000 sprites small and quick to scan. */
export class Slots {
  readonly records: (NodeRecord | null)[] = [];
  /** The area that each can draw on, in the group's space. Empty for what draws nothing by itself. */
  boxes = new Float64Array(4 * 4);
  /** Rises from each child to its next sibling. */
  ranks = new Float64Array(4);
  /** The spatial index's note of where each is filed. */
  filing = new Uint8Array(4);
  /** Each one's place in `shifts`. */
  shiftIndices = new Uint8Array(4);
  readonly shifts: (Shift | null)[] = [null];
  private readonly freeIds: number[] = [];
  private readonly looseExtent = emptyBox();

  get count(): number {
    return this.records.length - this.freeIds.length;
  }

  /** Holds every box. It only grows, until `tightenExtent` is called. */
  get extent(): Readonly<Box> {
    return this.looseExtent;
  }

  takeId(): number {
    const id = this.freeIds.pop() ?? this.records.push(null) - 1;
    if (id === this.ranks.length) {
      // A small array costs more to make than to keep.
      const factor = id < 256 ? 8 : 2;
      this.boxes = grown(this.boxes, factor);
      this.ranks = grown(this.ranks, factor);
      this.filing = grown(this.filing, factor);
      this.shiftIndices = grown(this.shiftIndices, factor);
    }
    this.setBox(id, clearBox(scratch));
    return id;
  }

  freeId(id: number): void {
    this.records[id] = null;
    this.shiftIndices[id] = 0;
    this.setBox(id, clearBox(scratch));
    this.freeIds.push(id);
  }

  shiftOf(id: number): Shift | null {
    return this.shifts[this.shiftIndices[id]];
  }

  /** Where it really is. */
  getBox(id: number, out: Box): Box {
    const shift = this.shiftOf(id);
    this.getStoredBox(id, out);
    return shift ? shiftBox(out, shift) : out;
  }

  getStoredBox(id: number, out: Box): Box {
    const { boxes } = this;
    return setBox(out, boxes[id * 4], boxes[id * 4 + 1], boxes[id * 4 + 2], boxes[id * 4 + 3]);
  }

  setBox(id: number, box: Box): void {
    const { boxes } = this;
    boxes[id * 4] = box.minX;
    boxes[id * 4 + 1] = box.minY;
    boxes[id * 4 + 2] = box.maxX;
    boxes[id * 4 + 3] = box.maxY;
    const shift = this.shiftOf(id);
    if (shift) addBox(shift.extent, box);
    addBox(this.looseExtent, shift ? this.getBox(id, moved) : box);
  }

  growExtent(box: Box): void {
    addBox(this.looseExtent, box);
  }

  touches(id: number, { minX, minY, maxX, maxY }: Box): boolean {
    const { boxes } = this;
    const shift = this.shiftOf(id);
    const x = shift ? shift.x : 0;
    const y = shift ? shift.y : 0;
    const at = id * 4;
    return boxes[at] + x <= maxX && boxes[at + 2] + x >= minX && boxes[at + 1] + y <= maxY && boxes[at + 3] + y >= minY;
  }

  tightenExtent(): void {
    clearBox(this.looseExtent);
    for (let id = 0; id < this.records.length; id++) addBox(this.looseExtent, this.getBox(id, scratch));
  }
}
