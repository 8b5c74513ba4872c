import { addBox, copyBox, emptyBox, isEmpty, setBox, type Box } from './box';
import { THRESHOLDS } from './thresholds';

/** Many boxes, packed. Past a limit it keeps only the one around them. */
export class BoxList {
  readonly around = emptyBox();
  /** Whether the last visit was cut short, as it is when they come to most of a picture. */
  areEverywhere = false;
  private sides: Float64Array | null;
  private length = 0;

  constructor(expected: number) {
    this.sides = expected > THRESHOLDS.listedBoxes ? null : new Float64Array(expected * 4);
  }

  get bytes(): number {
    return this.sides?.byteLength ?? 0;
  }

  add(box: Box): void {
    if (isEmpty(box)) return;
    addBox(this.around, box);
    if (this.length === this.sides?.length) this.grow();
    const { sides, length } = this;
    if (!sides) return;
    sides[length] = box.minX;
    sides[length + 1] = box.minY;
    sides[length + 2] = box.maxX;
    sides[length + 3] = box.maxY;
    this.length += 4;
  }

  /** Visits each, in `box`, until `visit` returns false. */
  visit(box: Box, visit: (box: Box) => unknown): void {
    const { sides, length } = this;
    if (!sides) return void visit(copyBox(box, this.around));
    for (let at = 0; at < length; at += 4) {
      this.areEverywhere = visit(setBox(box, sides[at], sides[at + 1], sides[at + 2], sides[at + 3])) === false;
      if (this.areEverywhere) return;
    }
  }

  collapse(): void {
    this.sides = null;
  }

  private grow(): void {
    const sides = this.sides!;
    this.sides = this.length < THRESHOLDS.listedBoxes * 4 ? new Float64Array(this.length * 2) : null;
    this.sides?.set(sides);
  }
}
