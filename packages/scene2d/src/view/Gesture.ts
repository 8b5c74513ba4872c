import type { Engine } from '@oriel/core';

/** For an engine: whether a person is turning a wheel or dragging. A view's first move is then known to be no single jump. */
export class Gesture {
  private frame = -1;

  constructor(private readonly engine: Engine) {}

  /** Whether such an event came just before this frame. */
  get isUnderWay(): boolean {
    return this.engine.isInFrame && this.frame === this.engine.frameNumber;
  }

  noteEvent(): void {
    this.frame = this.engine.frameNumber + 1;
  }
}
