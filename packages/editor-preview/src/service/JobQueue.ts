/** No caller sees it. Shared, since making an error for each job is dear. */
const UNWANTED = new Error('The preview is no longer wanted.');

/** A job that has waited this long for something outside gives up its place. */
const STALL_MS = 500;

export interface QueueOptions {
  /** Requests of higher priority go first. Those of equal priority go in the order they were made. Default: 0. */
  priority?: number;
  /** Aborting this signal cancels the request, which then rejects. */
  signal?: AbortSignal;
}

/** How far a `PreviewService` has got with its requests, or `exportImage` with its tiles. */
export interface Progress {
  /**
   * For a service, how many requests have succeeded, failed or been aborted since its queue was last empty. For an
   * export, how many tiles are drawn.
   */
  done: number;
  /**
   * For a service, how many requests have been made since its queue was last empty. For an export, how many tiles the
   * picture has.
   */
  total: number;
}

/** One run of a job. */
export interface Attempt {
  /** Rises with each attempt that begins. */
  rank: number;
  /** Aborted when nobody wants its result any more. */
  signal: AbortSignal;
  /** Waits for what may never come, such as a file, without holding up other jobs for long. */
  waitFor<V>(outside: V | Promise<V>): Promise<V>;
}

interface Waiter<T> {
  priority: number;
  resolve(result: T): void;
  reject(reason: unknown): void;
}

interface Job<T> {
  resource: unknown;
  variant: string;
  work(attempt: Attempt): Promise<T>;
  waiters: Set<Waiter<T>>;
  priority: number;
  run: { rank: number; controller: AbortController } | null;
}

/** Runs a few jobs at a time, the most urgent first. Jobs are equal if their resource and variant are. */
export class JobQueue<T> {
  private readonly byResource = new Map<unknown, Set<Job<T>>>();
  private readonly byPriority = new Map<number, Set<Job<T>>>();
  /** Those that hold a place. */
  private readonly running = new Set<Job<T>>();
  /** Stalled jobs whose wait is over. They get the next places. */
  private readonly returning = new Map<Job<T>, (() => void)[]>();
  private attempts = 0;
  private done = 0;
  private total = 0;
  private isStartDue = false;

  constructor(
    private readonly maxRunning: () => number,
    private readonly onProgress: (progress: Progress) => void,
  ) {}

  async add(resource: unknown, variant: string, work: Job<T>['work'], options: QueueOptions = {}): Promise<T> {
    const { priority = 0, signal } = options;
    checkPriority(priority);
    signal?.throwIfAborted();
    const jobs = this.byResource.get(resource) ?? new Set();
    // One that has begun may have read what the caller has changed since, so it can't answer this request.
    let job = [...jobs].find((other) => other.variant === variant && !other.run);
    job ??= { resource, variant, work, waiters: new Set(), priority, run: null };
    this.byResource.set(resource, jobs.add(job));
    this.total++;

    let onAbort!: () => void;
    try {
      return await new Promise<T>((resolve, reject) => {
        const waiter = { priority, resolve, reject };
        onAbort = () => this.withdraw(job, waiter, signal!.reason);
        signal?.addEventListener('abort', onAbort);
        job.waiters.add(waiter);
        this.file(job);
      });
    } finally {
      signal?.removeEventListener('abort', onAbort);
      this.countDone();
    }
  }

  prioritize(resource: unknown, priority: number): void {
    checkPriority(priority);
    for (const job of this.byResource.get(resource) ?? []) {
      for (const waiter of job.waiters) waiter.priority = priority;
      if (job.run) job.priority = priority;
      else this.file(job);
    }
  }

  /** Begins a resource's running jobs anew, since what they have read is out of date. */
  restart(resource: unknown): void {
    for (const job of this.byResource.get(resource) ?? []) {
      if (!job.run) continue;
      job.run.controller.abort(UNWANTED);
      this.start(job);
    }
  }

  rejectAll(reason: unknown): void {
    for (const jobs of this.byResource.values()) {
      for (const job of jobs) this.settle(job, ({ reject }) => reject(reason));
    }
  }

  /** Puts a waiting job in the line for its most urgent request. */
  private file(job: Job<T>): void {
    let priority = -Infinity;
    for (const waiter of job.waiters) priority = Math.max(priority, waiter.priority);
    if (priority !== job.priority) this.unfile(job);
    job.priority = priority;
    this.byPriority.set(priority, (this.byPriority.get(priority) ?? new Set()).add(job));
    this.startSoon();
  }

  private unfile(job: Job<T>): void {
    removeFrom(this.byPriority, job.priority, job);
  }

  /** Not at once, so that requests made together are sorted and merged together. */
  private startSoon(): void {
    if (this.isStartDue) return;
    this.isStartDue = true;
    queueMicrotask(() => {
      this.isStartDue = false;
      for (const job of this.returning.keys()) if (this.hasPlaceFor(job.priority)) this.takePlace(job);
      while (this.byPriority.size > 0) {
        let highest = -Infinity;
        for (const priority of this.byPriority.keys()) highest = Math.max(highest, priority);
        if (!this.hasPlaceFor(highest)) return;
        const [job] = this.byPriority.get(highest)!;
        this.unfile(job);
        this.start(job);
      }
    });
  }

  /** Jobs that are less urgent don't count, up to as many again. */
  private hasPlaceFor(priority: number): boolean {
    const [{ size }, max] = [this.running, this.maxRunning()];
    if (size < max || size >= 2 * max) return size < max;
    return [...this.running].filter((job) => job.priority >= priority).length < max;
  }

  private takePlace(job: Job<T>): void {
    this.running.add(job);
    this.endReturn(job);
  }

  private endReturn(job: Job<T>): void {
    for (const resume of this.returning.get(job) ?? []) resume();
    this.returning.delete(job);
  }

  private async waitFor<V>(job: Job<T>, signal: AbortSignal, outside: V | Promise<V>): Promise<V> {
    const timer = setTimeout(() => !signal.aborted && this.running.delete(job) && this.startSoon(), STALL_MS);
    try {
      return await outside;
    } finally {
      clearTimeout(timer);
      if (!signal.aborted && !this.running.has(job)) {
        await new Promise<void>((resume) => {
          this.returning.set(job, [...(this.returning.get(job) ?? []), resume]);
          this.startSoon();
        });
      }
    }
  }

  private start(job: Job<T>): void {
    const { rank, controller } = (job.run = { rank: ++this.attempts, controller: new AbortController() });
    const finish = (answer: (waiter: Waiter<T>) => void): void => {
      if (controller.signal.aborted) return;
      // It answers the equal jobs that it overtook, so that an older result never arrives after a newer one.
      for (const other of this.byResource.get(job.resource)!) {
        if (other.variant === job.variant && other.run && other.run.rank <= rank) this.settle(other, answer);
      }
    };
    const { signal } = controller;
    this.takePlace(job);
    job.work({ rank, signal, waitFor: (outside) => this.waitFor(job, signal, outside) }).then(
      (result) => finish(({ resolve }) => resolve(result)),
      (reason) => finish(({ reject }) => reject(reason)),
    );
  }

  private withdraw(job: Job<T>, waiter: Waiter<T>, reason: unknown): void {
    if (!job.waiters.delete(waiter)) return;
    waiter.reject(reason);
    if (job.waiters.size === 0) this.settle(job, () => {});
    else if (!job.run) this.file(job);
  }

  private settle(job: Job<T>, answer: (waiter: Waiter<T>) => void): void {
    removeFrom(this.byResource, job.resource, job);
    this.unfile(job);
    job.run?.controller.abort(UNWANTED);
    this.endReturn(job);
    this.running.delete(job);
    job.waiters.forEach(answer);
    job.waiters.clear();
    this.startSoon();
  }

  private countDone(): void {
    const progress = { done: ++this.done, total: this.total };
    if (this.done === this.total) this.done = this.total = 0;
    this.onProgress(progress);
  }
}

function removeFrom<K, V>(groups: Map<K, Set<V>>, key: K, value: V): void {
  const group = groups.get(key);
  if (group?.delete(value) && group.size === 0) groups.delete(key);
}

function checkPriority(priority: number): void {
  if (typeof priority !== 'number' || Number.isNaN(priority)) {
    throw new RangeError(`PreviewService: priority is ${priority}. Give a number: higher goes first.`);
  }
}
