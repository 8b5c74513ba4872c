import type { Box } from '../common/box';

/** The picture is exact in this frame after the last move, at the latest. */
const LAST_FRAME = 10;
/** The first bands are narrower, since they pay for the rasters and the filters that they share with later ones. */
const FIRST_BANDS = [0.5, 0.7, 0.9];

/** Repaints a view in bands, from the top, over the frames that follow a motion. */
export class Sharpening {
  /** How much of the view's height is done. */
  private done = 0;
  private bands = 0;
  private readonly lastFrame: number;

  constructor(lastMove: number) {
    this.lastFrame = lastMove + LAST_FRAME;
  }

  get isDone(): boolean {
    return this.done === 1;
  }

  /** @param affordable The share of the view that fits the frame budget. */
  takeBand(view: Box, frame: number, affordable: number): Box {
    const band = this.restOf(view);
    const needed = ((1 - this.done) * (FIRST_BANDS[this.bands++] ?? 1)) / (this.lastFrame - frame + 1);
    this.done = frame >= this.lastFrame ? 1 : Math.min(1, this.done + Math.max(needed, affordable));
    return { ...band, maxY: view.maxY * this.done };
  }

  /** For when all of the view has been drawn anyway. */
  finish(): void {
    this.done = 1;
  }

  restOf(view: Box): Box {
    return { ...view, minY: view.maxY * this.done };
  }
}
