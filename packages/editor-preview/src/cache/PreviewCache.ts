import { LRUCache } from 'lru-cache';

export type Bytes = Uint8Array<ArrayBuffer>;

/**
 * Storage that keeps the cache of a `PreviewService` between runs of the program. A store may drop any entry at any
 * time.
 */
export interface PreviewStore {
  /** Resolves to the bytes stored under a key, or to undefined if there are none. */
  get(key: string): Promise<Bytes | undefined>;
  /** Stores bytes under a key. */
  set(key: string, bytes: Bytes): Promise<void>;
}

/** Roughly what a key and the bookkeeping take, so that many tiny entries are bounded too. */
const ENTRY_BYTES = 256;

/** Bytes by key, in memory up to a bound, with an optional store behind. */
export class PreviewCache {
  private readonly memory: LRUCache<string, Bytes>;
  private readonly arriving = new Map<string, Promise<Bytes | undefined>>();

  /** @param onStoreError A store that fails is only a cache that misses, so its errors go here. */
  constructor(
    maxBytes: number,
    private readonly store: PreviewStore | undefined,
    private readonly onStoreError: (error: unknown) => void,
  ) {
    this.memory = new LRUCache({
      maxSize: Math.max(1, Math.floor(maxBytes)),
      sizeCalculation: (bytes) => bytes.length + ENTRY_BYTES,
    });
  }

  get bytes(): number {
    return this.memory.calculatedSize;
  }

  /** What is in memory or on its way there. */
  peek(key: string): Bytes | Promise<Bytes | undefined> | undefined {
    return this.memory.get(key) ?? this.arriving.get(key);
  }

  async get(key: string): Promise<Bytes | undefined> {
    const known = this.peek(key);
    if (known || !this.store) return known;
    const stored = await this.useStore((store) => store.get(key));
    if (stored) this.memory.set(key, stored);
    return stored;
  }

  /** Whoever asks for the key before `bytes` settles waits for it. */
  set(key: string, bytes: Promise<Bytes>): void {
    const keep = (value: Bytes): Bytes => {
      this.memory.set(key, value);
      if (this.store) void this.useStore((store) => store.set(key, value));
      return value;
    };
    this.arriving.set(
      key,
      bytes.then(keep, () => undefined).finally(() => this.arriving.delete(key)),
    );
  }

  clear(): void {
    this.memory.clear();
  }

  private async useStore<T>(use: (store: PreviewStore) => Promise<T>): Promise<T | undefined> {
    try {
      return await use(this.store!);
    } catch (error) {
      this.onStoreError(error);
      return undefined;
    }
  }
}
