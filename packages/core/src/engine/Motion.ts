import type { Engine } from './Engine';

/** A gesture pauses now and then, so it is over only after this many still frames. */
const STILL_FRAMES = 6;
/** Frames that have a longer sleep between them don't follow each other. */
const MAX_SLEEP_MS = 100;

/** Tells whether something keeps changing from frame to frame. A single jump is not motion. */
export class Motion {
  /** The frame of the last change. */
  lastFrame = -Infinity;
  private isUnderWay = false;

  /** Notes a change in this frame, and returns whether it is part of a motion. Between frames, none is. */
  note(engine: Engine): boolean {
    return engine.isInFrame ? this.noteForFrame(engine) : this.stop();
  }

  /** Like `note`, but a change between frames belongs to the next. */
  noteForFrame(engine: Engine): boolean {
    const { sleptMs } = engine;
    const frameNumber = engine.frameNumber + (engine.isInFrame ? 0 : 1);
    if (frameNumber === this.lastFrame) return this.isUnderWay;
    this.isUnderWay = sleptMs <= MAX_SLEEP_MS && (frameNumber === this.lastFrame + 1 || this.isActive(engine));
    this.lastFrame = frameNumber;
    return this.isUnderWay;
  }

  /** For a change that has just been noted, and is known to be the first of several. */
  begin(): true {
    return (this.isUnderWay = true);
  }

  isActive({ frameNumber }: Engine): boolean {
    return this.isUnderWay && frameNumber - this.lastFrame <= STILL_FRAMES;
  }

  /** Whether no later change can continue what it has noted. */
  isOver(engine: Engine): boolean {
    return !this.isActive(engine) && engine.frameNumber > this.lastFrame + 1;
  }

  stop(): false {
    this.lastFrame = -Infinity;
    return (this.isUnderWay = false);
  }
}
