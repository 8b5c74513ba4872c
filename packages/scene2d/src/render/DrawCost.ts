import type { Engine } from '@oriel/core';

/** An estimate from a slice falls by at most this factor at a time, since the next slice may hold much more. */
const MAX_FALL = 3;
/** Less of a view says nothing about the whole, and a frame that draws this little is taken to only resample. */
const SMALL_SHARE = 1 / 40;

/** What drawing all of one view takes, on the CPU and the GPU together. */
export class DrawCost {
  /** 0 until it has been measured. */
  wholeMs = 0;

  take(ms: number, share: number): void {
    if (share === 1) this.wholeMs = ms;
    else if (share >= SMALL_SHARE) this.wholeMs = Math.max(ms / share, this.wholeMs / MAX_FALL);
  }
}

/** What one view did in a frame. */
interface Work {
  cpuMs: number;
  /** How much of the view it drew. 0 for a patch, which is there to explain a part of the frame's time. */
  share: number;
  resampledPixels: number;
}

/**
 * For an engine: times the drawings of its views. Few browsers have GPU timers, so it waits for a fence after the frame,
 * and shares that wait among the views by their time on the CPU.
 */
export class DrawTimer {
  /** The least that a frame has taken for each pixel that it resampled, and how many frames did nothing else. */
  private leastMs = Infinity;
  private resamplings = 0;
  private readonly works = new Map<DrawCost, Work>();
  private idleAt = 0;

  constructor(private readonly engine: Engine) {
    engine.on('frame', () => this.works.size > 0 && void this.finish());
  }

  /** Null until it has been measured twice. The first time includes compiling a shader. */
  get msPerResampledPixel(): number | null {
    return this.resamplings > 1 ? this.leastMs : null;
  }

  time(cost: DrawCost, share: number, resampledPixels: number, draw: () => void): void {
    const { engine, works } = this;
    const start = performance.now();
    draw();
    if (!engine.isInFrame || engine.frameBudget === Infinity || !engine.backend.whenDone) return;
    const work = works.get(cost) ?? { cpuMs: 0, share: 0, resampledPixels: 0 };
    work.cpuMs += performance.now() - start;
    work.share = Math.max(work.share, share);
    work.resampledPixels += resampledPixels;
    works.set(cost, work);
  }

  private async finish(): Promise<void> {
    const works = [...this.works];
    this.works.clear();
    const sumOf = (key: keyof Work): number => works.reduce((sum, [, work]) => sum + work[key], 0);
    const pixels = sumOf('resampledPixels');
    if (sumOf('share') + pixels === 0 || this.engine.destroyed) return;
    const sentAt = performance.now();
    await this.engine.backend.whenDone!();
    // The GPU may have been busy with an earlier frame until later.
    let waitMs = -Math.max(sentAt, this.idleAt) + (this.idleAt = performance.now());
    if (pixels > 0 && works.every(([, work]) => !work.resampledPixels || work.share < SMALL_SHARE)) this.resamplings++;
    if (pixels > 0) {
      this.leastMs = Math.min(this.leastMs, waitMs / pixels);
      waitMs -= this.leastMs * pixels;
    }
    const waitPerMs = waitMs / (sumOf('cpuMs') || 1);
    for (const [cost, { cpuMs, share }] of works) cost.take(cpuMs * (1 + waitPerMs), share);
  }
}
