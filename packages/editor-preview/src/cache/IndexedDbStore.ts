import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Bytes, PreviewStore } from './PreviewCache';

export interface IndexedDbStoreOptions {
  /** The database's name. Default: `oriel-previews`. */
  name?: string;
  /** Past this, the entries that were used longest ago are dropped. Default: 256 MiB. */
  maxBytes?: number;
}

// Uses are kept apart from the bytes, so that noting one doesn't write a picture again.
interface Schema extends DBSchema {
  bytes: { key: string; value: Bytes };
  uses: { key: string; value: { size: number; at: number }; indexes: { at: number } };
  totals: { key: 'bytes'; value: number };
}

const TABLES = ['bytes', 'uses', 'totals'] as const;

/**
 * Keeps previews in IndexedDB, so that they outlast the page. Pages and workers can share one.
 * @example
 * const previews = new PreviewService(engine, { store: new IndexedDbStore() });
 */
export class IndexedDbStore implements PreviewStore {
  private readonly name: string;
  private readonly maxBytes: number;
  private database: Promise<IDBPDatabase<Schema>> | null = null;

  constructor({ name = 'oriel-previews', maxBytes = 256 * 2 ** 20 }: IndexedDbStoreOptions = {}) {
    if (!(maxBytes >= 0)) throw new RangeError(`IndexedDbStore: maxBytes is ${maxBytes}. Give a number, 0 or more.`);
    this.name = name;
    this.maxBytes = maxBytes;
  }

  async get(key: string): Promise<Bytes | undefined> {
    const transaction = (await this.open()).transaction(TABLES, 'readwrite');
    const read = async (): Promise<Bytes | undefined> => {
      const bytes = await transaction.objectStore('bytes').get(key);
      if (bytes) await transaction.objectStore('uses').put({ size: bytes.length, at: now() }, key);
      return bytes;
    };
    return (await Promise.all([read(), transaction.done]))[0];
  }

  async set(key: string, bytes: Bytes): Promise<void> {
    if (bytes.length > this.maxBytes) return;
    const transaction = (await this.open()).transaction(TABLES, 'readwrite');
    const write = async (): Promise<void> => {
      const contents = transaction.objectStore('bytes');
      const uses = transaction.objectStore('uses');
      const totals = transaction.objectStore('totals');
      let total = ((await totals.get('bytes')) ?? 0) + bytes.length - ((await uses.get(key))?.size ?? 0);
      await Promise.all([contents.put(bytes, key), uses.put({ size: bytes.length, at: now() }, key)]);
      while (total > this.maxBytes) {
        const oldest = (await uses.index('at').openCursor())!;
        total -= oldest.value.size;
        await Promise.all([contents.delete(oldest.primaryKey), oldest.delete()]);
      }
      await totals.put(total, 'bytes');
    };
    await Promise.all([write(), transaction.done]);
  }

  /** Closes its connection, once what is being written is done. The next use opens another. */
  async close(): Promise<void> {
    const { database } = this;
    this.database = null;
    (await database)?.close();
  }

  private open(): Promise<IDBPDatabase<Schema>> {
    return (this.database ??= openDB<Schema>(this.name, 1, {
      upgrade(database) {
        database.createObjectStore('bytes');
        database.createObjectStore('uses').createIndex('at', 'at');
        database.createObjectStore('totals');
      },
      // Another page wants to delete the database.
      blocking: () => void this.close(),
      terminated: () => void (this.database = null),
    }));
  }
}

let lastUse = 0;
/** The time, kept rising so that uses within one millisecond stay in order. */
const now = (): number => (lastUse = Math.max(Date.now(), lastUse + 0.01));
