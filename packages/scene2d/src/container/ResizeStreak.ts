import type { Engine } from '@oriel/core';

/** This many frames in a row with a new size are a drag or an animation. */
const STREAK = 3;
/** A drag pauses now and then, so it counts as over only after this many still frames. */
const REST = 30;

/** Tells when a container is resized so often that its target should keep memory to spare. */
export class ResizeStreak {
  hasSlack = false;
  private lastFrame = -Infinity;
  private length = 0;

  /** Notes a fitting of the target, to a new size or the same one. */
  wantsSlack(engine: Engine, isNewSize: boolean): boolean {
    if (this.isOver(engine)) this.hasSlack = false;
    // A size that is set between frames belongs to the next.
    const frame = engine.frameNumber + (engine.isInFrame ? 0 : 1);
    if (isNewSize && frame !== this.lastFrame) {
      this.length = frame === this.lastFrame + 1 ? this.length + 1 : 1;
      this.lastFrame = frame;
      this.hasSlack ||= this.length >= STREAK;
    }
    return this.hasSlack;
  }

  /** Whether it is time to give the spare memory back. */
  isOver(engine: Engine): boolean {
    return this.hasSlack && engine.frameNumber - this.lastFrame > REST;
  }
}
