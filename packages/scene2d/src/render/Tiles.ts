import type { Box } from '../common/box';

/** Which squares of a view are stale, for when there are too many changes to keep apart. */
export class Tiles {
  private readonly columns: number;
  private readonly rows: number;
  private readonly marks: Uint8Array;
  private count = 0;

  /** @param view It begins at the origin. */
  constructor(
    private readonly view: Box,
    private readonly side: number,
  ) {
    this.columns = Math.ceil(view.maxX / side);
    this.rows = Math.ceil(view.maxY / side);
    this.marks = new Uint8Array(this.columns * this.rows);
  }

  get share(): number {
    return this.count / this.marks.length;
  }

  /** The box must be inside the view. */
  add({ minX, minY, maxX, maxY }: Box): void {
    const { side, columns, marks } = this;
    const left = Math.floor(minX / side);
    const right = Math.min(Math.ceil(maxX / side), columns);
    for (let row = Math.floor(minY / side); row * side < maxY && row < this.rows; row++) {
      for (let at = row * columns + left; at < row * columns + right; at++) {
        this.count += 1 - marks[at];
        marks[at] = 1;
      }
    }
  }

  /** Covers the stale tiles with at most `most` boxes, of coarser tiles if need be. */
  toBoxes(most: number): Box[] {
    const { side, columns, rows, marks } = this;
    const boxes: Box[] = [];
    let above = new Map<number, Box>();
    for (let row = 0; row < rows; row++) {
      const runs = new Map<number, Box>();
      for (let start = 0, end = 0; start < columns; start = ++end) {
        while (end < columns && marks[row * columns + end]) end++;
        if (end === start) continue;
        const key = start * (columns + 1) + end;
        const box = above.get(key) ?? { minX: start * side, minY: row * side, maxX: end * side, maxY: 0 };
        box.maxY = (row + 1) * side;
        if (!above.has(key)) boxes.push(box);
        runs.set(key, box);
      }
      above = runs;
    }
    if (boxes.length <= most) return boxes;
    const coarser = new Tiles(this.view, side * 2);
    for (const box of boxes) coarser.add(box);
    return coarser.toBoxes(most);
  }
}
