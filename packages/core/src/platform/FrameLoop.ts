/** A hidden tab gets no frames. Its first one afterwards must not move every animation by minutes. */
const MAX_DELTA_MS = 250;
const ONE_FRAME_MS = 1000 / 60;

type FrameSource = Pick<Window, 'requestAnimationFrame' | 'cancelAnimationFrame'>;

/** Asks for an animation frame when it is woken, between `start()` and `stop()`, and times the frames. */
export class FrameLoop {
  isRunning = false;
  private lastSleepMs = 0;
  private source: FrameSource = globalThis;
  private request: number | null = null;
  private lastFrameAt: number | null = null;
  private asleepSince: number | null = null;

  constructor(private readonly onFrame: () => void) {}

  /** How long it has slept, or slept before the latest frame. */
  get sleptMs(): number {
    return this.asleepSince === null ? this.lastSleepMs : performance.now() - this.asleepSince;
  }

  start(): void {
    if (!this.isRunning) this.lastFrameAt = null;
    this.isRunning = true;
    this.wake();
  }

  stop(): void {
    this.isRunning = false;
    this.sleep();
  }

  wake(): void {
    if (!this.isRunning) return;
    this.request ??= this.source.requestAnimationFrame(() => {
      this.request = null;
      this.onFrame();
    });
  }

  sleep(): void {
    if (this.request !== null) this.source.cancelAnimationFrame(this.request);
    this.request = null;
    this.asleepSince = this.isRunning ? performance.now() : null;
  }

  /** Takes its animation frames from another window. */
  setSource(source: FrameSource): void {
    const isAwake = this.request !== null;
    if (source === this.source) return;
    if (isAwake) this.sleep();
    this.source = source;
    if (isAwake) this.wake();
  }

  /** Milliseconds since the previous call, or 0 for the first. A sleep counts as one frame. */
  tick(): number {
    const now = performance.now();
    const delta = Math.min(now - (this.lastFrameAt ?? now), this.asleepSince === null ? MAX_DELTA_MS : ONE_FRAME_MS);
    this.lastFrameAt = now;
    this.lastSleepMs = now - (this.asleepSince ?? now);
    this.asleepSince = null;
    return delta;
  }
}
