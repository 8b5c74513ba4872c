/** Calls a function on each animation frame, between `start()` and `stop()`. */
export class FrameLoop {
  private request: number | null = null;

  constructor(private readonly onFrame: () => void) {}

  get isRunning(): boolean {
    return this.request !== null;
  }

  start(): void {
    this.request ??= requestAnimationFrame(this.tick);
  }

  stop(): void {
    if (this.request !== null) cancelAnimationFrame(this.request);
    this.request = null;
  }

  private readonly tick = (): void => {
    this.request = requestAnimationFrame(this.tick);
    this.onFrame();
  };
}
