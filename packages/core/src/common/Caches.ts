/** GPU memory that only saves work: what is in it can be made again at any time. */
export interface Cached {
  readonly bytes: number;
  /** The round in which it was last used. */
  usedIn: number;
  /** Never called in the middle of a drawing that has used it. */
  free(): void;
}

/** An engine's cached memory, which shares the memory budget with its targets. */
export class Caches {
  private readonly entries = new Set<Cached>();

  constructor(private readonly clock: { readonly lastRound: number }) {}

  get round(): number {
    return this.clock.lastRound;
  }

  get bytes(): number {
    let bytes = 0;
    for (const entry of this.entries) bytes += entry.bytes;
    return bytes;
  }

  use(entry: Cached): void {
    entry.usedIn = this.clock.lastRound;
    this.entries.add(entry);
  }

  /** For an owner that has freed an entry itself. */
  delete(entry: Cached): void {
    this.entries.delete(entry);
  }

  /**
   * Frees entries that were last used before a round, the least recently used first.
   * @returns What is left of `excess`, the bytes to be freed.
   */
  free(excess: number, before: number, among: Iterable<Cached> = this.entries): number {
    if (excess <= 0) return excess;
    for (const entry of [...among].sort((a, b) => a.usedIn - b.usedIn)) {
      if (excess <= 0 || entry.usedIn >= before) break;
      excess -= entry.bytes;
      this.entries.delete(entry);
      entry.free();
    }
    return excess;
  }

  clear(): void {
    this.free(Infinity, Infinity);
  }
}
