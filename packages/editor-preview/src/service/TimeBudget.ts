import type { Engine } from '@oriel/core';

const FRAME_MS = 16;
/** A hidden tab has no frames to wait for. */
const LONGEST_REST_MS = 100;

interface Waiter {
  rank: number;
  resume(): void;
}

/**
 * Lets async code go on one step at a time, each caller in a task of its own, for so many milliseconds in a frame. A step
 * is all that runs until the code next awaits a turn or real I/O.
 */
export class TimeBudget {
  private readonly waiters: Waiter[] = [];
  private isRunning = false;
  private frameBegan = -Infinity;
  private spentMs = 0;
  private lastFrame = { number: 0, noticed: -Infinity };
  /** Whose task is running, and since when. */
  private task: { rank: number; began: number; isResuming: boolean } | null = null;

  constructor(
    private readonly engine: Pick<Engine, 'isRunning' | 'frameNumber' | 'requestFrame' | 'once' | 'off'>,
    private readonly budgetMs: number,
  ) {}

  /** Resolves when it is the caller's turn. The lowest rank goes first, and keeps its task while there is time left. */
  turn(rank: number): Promise<void> {
    const { task } = this;
    // Steps that ask side by side would all find time left, before any had used it.
    if (task?.rank === rank && !task.isResuming && this.spentMs + performance.now() - task.began < this.budgetMs) {
      task.isResuming = true;
      return Promise.resolve().then(() => void (task.isResuming = false));
    }
    return new Promise((resume) => {
      this.waiters.splice(this.waiters.findLastIndex((other) => other.rank <= rank) + 1, 0, { rank, resume });
      if (!this.isRunning) void this.run();
    });
  }

  /** Whether there are frames to leave room for. A worker or a command has none. */
  get hasFrames(): boolean {
    const { isRunning, frameNumber } = this.engine;
    const now = performance.now();
    if (frameNumber !== this.lastFrame.number) this.lastFrame = { number: frameNumber, noticed: now };
    return isRunning || now - this.lastFrame.noticed < LONGEST_REST_MS;
  }

  private async run(): Promise<void> {
    // Nested timers are held back by 4 ms each, and messages aren't.
    const { port1, port2 } = new MessageChannel();
    const nextTask = (): Promise<unknown> =>
      new Promise((resume) => {
        port1.addEventListener('message', resume, { once: true });
        port2.postMessage(null);
      });
    this.isRunning = true;
    port1.start();
    await nextTask();
    while (this.waiters.length > 0) {
      const isSpent = this.spentMs >= this.budgetMs;
      if (isSpent && this.hasFrames) await this.nextFrame().then(nextTask);
      const began = performance.now();
      if (isSpent || began - this.frameBegan > Math.max(FRAME_MS, this.budgetMs)) {
        this.frameBegan = began;
        this.spentMs = 0;
      }
      const { rank, resume } = this.waiters.shift()!;
      this.task = { rank, began, isResuming: false };
      resume();
      await nextTask();
      this.task = null;
      this.spentMs += performance.now() - began;
    }
    this.isRunning = false;
    // An open port would keep Node from exiting.
    port1.close();
  }

  private nextFrame(): Promise<void> {
    const { engine } = this;
    return new Promise((resolve) => {
      const resume = (): void => {
        clearTimeout(timer);
        engine.off('frame', resume);
        resolve();
      };
      const restMs = engine.isRunning ? LONGEST_REST_MS : this.frameBegan + FRAME_MS - performance.now();
      const timer = setTimeout(resume, Math.max(restMs, 0));
      engine.once('frame', resume);
      // A still engine is asleep, and would leave each rest to the timer.
      if (engine.isRunning) engine.requestFrame();
    });
  }
}
