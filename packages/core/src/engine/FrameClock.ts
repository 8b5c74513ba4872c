/** A hidden tab gets no frames. Its first one afterwards must not move every animation by minutes. */
const MAX_DELTA_MS = 250;

/** Measures the time between frames. */
export class FrameClock {
  private last: number | null = null;

  /** Milliseconds since the previous call, or 0 for the first. */
  tick(): number {
    const now = performance.now();
    const delta = Math.min(now - (this.last ?? now), MAX_DELTA_MS);
    this.last = now;
    return delta;
  }

  reset(): void {
    this.last = null;
  }
}
