import type { Engine } from './Engine';

/** A gesture pauses now and then, so it is over only after this many still frames. */
const STILL_FRAMES = 6;
/** Frames that have a longer sleep between them don't follow each other. */
const MAX_SLEEP_MS = 100;

/** Tells whether something keeps changing from frame to frame. A single jump doesn't count as a motion. */
export class Motion {
  /** The number of the frame in which the last change was noted. */
  lastFrame = -Infinity;
  private isUnderWay = false;

  /**
   * Notes a change in this frame, and returns whether the change is part of a motion. A call between frames ends the
   * motion.
   */
  note(engine: Engine): boolean {
    return engine.isInFrame ? this.noteForFrame(engine) : this.stop();
  }

  /** Like `note`, but a change between frames counts for the next frame. */
  noteForFrame(engine: Engine): boolean {
    const { sleptMs } = engine;
    const frameNumber = engine.frameNumber + (engine.isInFrame ? 0 : 1);
    if (frameNumber === this.lastFrame) return this.isUnderWay;
    this.isUnderWay = sleptMs <= MAX_SLEEP_MS && (frameNumber === this.lastFrame + 1 || this.isActive(engine));
    this.lastFrame = frameNumber;
    return this.isUnderWay;
  }

  /** Starts a motion at once. Call it after noting a change that is known to be the first of several. */
  begin(): true {
    return (this.isUnderWay = true);
  }

  /** Whether a motion is under way. It outlasts a pause of a few frames. */
  isActive({ frameNumber }: Engine): boolean {
    return this.isUnderWay && frameNumber - this.lastFrame <= STILL_FRAMES;
  }

  /** Whether the last change is so long ago that a new change would not continue it. */
  isOver(engine: Engine): boolean {
    return !this.isActive(engine) && engine.frameNumber > this.lastFrame + 1;
  }

  /** Ends the motion, and forgets the last change. */
  stop(): false {
    this.lastFrame = -Infinity;
    return (this.isUnderWay = false);
  }
}
