import { fromGridArea, type Changes, type Engine, type PixelGrid } from '@oriel/core';
import { Rectangle } from 'pixi.js';
import { addBox, clipBox, copyBox, emptyBox, overlaps, padBox, type Box } from '../common/box';

/** `lastDraw.causes` holds only a few, so there is no need to word the rest. */
const MAX_EXPLAINED = 16;

/** Collects what one `prepare` finds stale, in the view's units. */
export class Damage {
  isWhole = false;
  private readonly boxes: Box[] = [];
  private readonly backdrops: Box[] = [];

  constructor(private readonly engine: Engine) {}

  get isEmpty(): boolean {
    return !this.isWhole && this.boxes.length === 0;
  }

  everything(cause: string): void {
    this.isWhole = true;
    this.engine.explain(cause, true);
  }

  /** Takes the part of `box` that is inside `view`. */
  add(box: Box, view: Box, subject: string, happening: string): void {
    if (!overlaps(box, view)) return;
    if (this.boxes.length < MAX_EXPLAINED) this.engine.explain(`${subject} ${happening}`);
    this.boxes.push(clipBox(copyBox(emptyBox(), box), view));
  }

  /** Notes the area of a node that reads what is behind it. Outside a patch, it would read finished pixels. */
  addBackdrop(box: Box, view: Box): void {
    if (overlaps(box, view)) this.backdrops.push(clipBox(copyBox(emptyBox(), box), view));
  }

  toChanges(grid: PixelGrid): Changes {
    if (this.isWhole || this.isEmpty) return this.isWhole;
    if (this.backdrops.length > 0) this.coverBackdrops(1 / grid.scale);
    return this.boxes.map(({ minX, minY, maxX, maxY }) =>
      fromGridArea(new Rectangle(minX, minY, maxX - minX, maxY - minY), grid),
    );
  }

  /** The engine may merge areas, so a backdrop is taken in if it touches the box around all of them. */
  private coverBackdrops(pixel: number): void {
    const around = padBox(this.boxes.reduce(addBox, emptyBox()), pixel);
    for (let at = 0; at < this.backdrops.length; at++) {
      if (!overlaps(this.backdrops[at], around)) continue;
      const [backdrop] = this.backdrops.splice(at, 1);
      this.boxes.push(backdrop);
      addBox(around, padBox(copyBox(emptyBox(), backdrop), pixel));
      at = -1;
    }
  }
}
