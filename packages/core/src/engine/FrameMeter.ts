import type { GpuCounters } from '../pixi/Backend';
import type { FrameCounts } from './EngineStats';

/** Counts what each frame costs, apart from what is done between frames. */
export class FrameMeter {
  last: FrameCounts = { targetsDrawn: 0, drawCalls: 0, pixelsRepainted: 0, bytesUploaded: 0 };
  targetsDrawn = 0;
  pixelsRepainted = 0;
  private uploadedAhead = 0;

  constructor(private readonly counters: GpuCounters) {}

  begin(): void {
    const { counters } = this;
    this.uploadedAhead = counters.bytesUploaded;
    this.targetsDrawn = this.pixelsRepainted = counters.drawCalls = counters.bytesUploaded = 0;
  }

  end(): void {
    const { counters, targetsDrawn, pixelsRepainted } = this;
    // Pixi uploads an image as soon as it is updated, often between frames. That counts for a frame that draws.
    const bytesUploaded = counters.bytesUploaded + (pixelsRepainted > 0 ? this.uploadedAhead : 0);
    this.last = { targetsDrawn, pixelsRepainted, drawCalls: counters.drawCalls, bytesUploaded };
    this.forgetUploads();
  }

  /** Keeps what has been uploaded so far from counting for the next frame. */
  forgetUploads(): void {
    this.counters.bytesUploaded = 0;
  }
}
