/** Something that a picture can depend on. `notify()` marks the observers that read it last time they ran. */
export class Signal {
  /** Each observer, and the run in which it last depended on this. */
  readonly observers = new Map<Observer, number>();

  /** @param onUnsubscribe Called when an observer has stopped depending on it. */
  constructor(readonly onUnsubscribe?: () => void) {}

  notify(): void {
    if (this.observers.size === 0) return;
    // One that is running has yet to read this, so it will see the change.
    for (const [observer, run] of this.observers) if (run === observer.runs) observer.mark();
  }
}

/** A check for a change that nothing reports. */
export interface Poll {
  reason: string;
  check(): void;
}

/** Code, such as a `prepare`, that need run again only when something that it read has changed. */
export class Observer {
  /** While it is clear, nothing that the last run depended on has changed. */
  isStale = true;
  runs = 0;
  polls: Poll[] = [];
  /** What a poll threw, for the next run to throw. */
  private fault: { cause: unknown } | null = null;
  private readonly signals = new Set<Signal>();

  /** @param polling The engine's observers that have polls. It is among them while it has any. */
  constructor(
    private readonly polling: Set<Observer>,
    private readonly onStale: () => void,
  ) {}

  mark(): void {
    if (this.isStale) return;
    this.isStale = true;
    this.onStale();
  }

  dependOn(signal: Signal): void {
    signal.observers.set(this, this.runs);
    this.signals.add(signal);
  }

  /** What `task` depends on and polls takes the place of what the last one did. */
  run<T>(task: () => T): T {
    const { fault } = this;
    this.runs++;
    this.isStale = false;
    this.polls = [];
    this.fault = null;
    try {
      if (fault) throw fault.cause;
      return task();
    } finally {
      this.dropUnused();
    }
  }

  /** Adds to the polls of its last run, which may be over. */
  addPoll(poll: Poll): void {
    this.polls.push(poll);
    this.polling.add(this);
  }

  poll(): void {
    try {
      for (const { check } of this.polls) if (!this.isStale) check();
    } catch (cause) {
      this.fault = { cause };
      this.mark();
    }
  }

  /** Stops listening, and so counts as stale until its next run. */
  suspend(): void {
    this.runs++;
    this.isStale = true;
    this.polls = [];
    this.dropUnused();
  }

  private dropUnused(): void {
    if (this.polls.length > 0) this.polling.add(this);
    else this.polling.delete(this);
    for (const signal of this.signals) {
      if (signal.observers.get(this) === this.runs) continue;
      signal.observers.delete(this);
      this.signals.delete(signal);
      signal.onUnsubscribe?.();
    }
  }
}
