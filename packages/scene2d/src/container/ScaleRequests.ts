import type { Surface } from '@oriel/core';

interface Request {
  viewer: Surface;
  scale: number;
  frame: number;
}

/** The scales at which a container has lately been seen. Several views may show it, and the sharpest wins. */
export class ScaleRequests {
  private requests: Request[] = [];

  get isShared(): boolean {
    return this.requests.length > 1;
  }

  /** Notes one viewer's scale, and returns the largest of all. */
  request(viewer: Surface, scale: number): number {
    const frame = viewer.engine.frameNumber;
    const [only] = this.requests;
    if (this.requests.length === 1 && only.viewer === viewer) {
      only.frame = frame;
      return (only.scale = scale);
    }
    // A viewer that comes later in this frame still counts, by what it asked for in the last.
    this.requests = this.requests.filter(
      (other) => other.viewer !== viewer && !other.viewer.destroyed && other.frame >= frame - 1,
    );
    this.requests.push({ viewer, scale, frame });
    return Math.max(...this.requests.map((each) => each.scale));
  }

  withdraw(viewer: Surface): void {
    this.requests = this.requests.filter((other) => other.viewer !== viewer);
  }
}
