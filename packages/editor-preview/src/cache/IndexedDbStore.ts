import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import type { Bytes, PreviewStore } from './PreviewCache';

export interface IndexedDbStoreOptions {
  /** The database's name. Default: `oriel-previews`. */
  name?: string;
  /** The most bytes to store. Past this, the least recently used entries are dropped. Default: 256 MiB. */
  maxBytes?: number;
}

// Uses are kept apart from the bytes, so that noting one doesn't write a picture again.
interface Schema extends DBSchema {
  bytes: { key: string; value: Bytes };
  uses: { key: string; value: { size: number; at: number }; indexes: { at: number } };
  totals: { key: 'bytes'; value: number };
}

const TABLES = ['bytes', 'uses', 'totals'] as const;
/** After this long, drawing a preview again is better than waiting for the database to open. */
const SLOW_OPEN_MS = 2000;
/** An open that waits behind another page's request gets no event. Only time tells it from one on a busy machine. */
const BLOCKED_OPEN_MS = 60_000;

type Transaction = IDBPTransaction<Schema, typeof TABLES, 'readwrite'>;

interface Connection {
  database: Promise<IDBPDatabase<Schema>>;
  /** Resolves when the database has been slow to open. */
  overdue: Promise<void>;
}

/**
 * Keeps previews in IndexedDB, so that they outlast the page. Several pages and workers can share one database.
 * @example
 * const previews = new PreviewService(engine, { store: new IndexedDbStore() });
 */
export class IndexedDbStore implements PreviewStore {
  private readonly name: string;
  private readonly maxBytes: number;
  private connection: Connection | null = null;

  constructor({ name = 'oriel-previews', maxBytes = 256 * 2 ** 20 }: IndexedDbStoreOptions = {}) {
    if (!(maxBytes >= 0)) throw new RangeError(`IndexedDbStore: maxBytes is ${maxBytes}. Give a number, 0 or more.`);
    this.name = name;
    this.maxBytes = maxBytes;
  }

  async get(key: string): Promise<Bytes | undefined> {
    const { database, overdue } = this.connect();
    const opened = await Promise.race([database, overdue]);
    if (!opened) return undefined;
    let bytes: Bytes | undefined;
    await transact(opened, async (transaction) => {
      bytes = await transaction.objectStore('bytes').get(key);
      if (bytes) await transaction.objectStore('uses').put({ size: bytes.length, at: now() }, key);
    }).catch((error) => {
      // There was only no room to note the use.
      if (!isOverQuota(error)) throw error;
    });
    return bytes;
  }

  async set(key: string, bytes: Bytes): Promise<void> {
    if (bytes.length > this.maxBytes) return;
    for (;;) {
      try {
        return await transact(await this.connect().database, async (transaction) => {
          const uses = transaction.objectStore('uses');
          const total = (await totalOf(transaction)) + bytes.length - ((await uses.get(key))?.size ?? 0);
          await transaction.objectStore('bytes').put(bytes, key);
          await uses.put({ size: bytes.length, at: now() }, key);
          await transaction.objectStore('totals').put(await dropOldest(transaction, total, this.maxBytes), 'bytes');
        });
      } catch (error) {
        if (!isOverQuota(error) || !(await transact(await this.connect().database, dropHalf))) throw error;
      }
    }
  }

  /** Closes the connection to the database, once pending writes are done. The next `get` or `set` opens a new one. */
  async close(): Promise<void> {
    const { connection } = this;
    this.connection = null;
    (await connection?.database.catch(() => null))?.close();
  }

  private connect(): Connection {
    if (this.connection) return this.connection;
    const forget = (): void => {
      if (this.connection?.database === database) this.connection = null;
    };
    const opening = openDB<Schema>(this.name, 1, {
      upgrade(database) {
        database.createObjectStore('bytes');
        database.createObjectStore('uses').createIndex('at', 'at');
        database.createObjectStore('totals');
      },
      // Another page wants to delete the database.
      blocking: () => void this.close(),
      terminated: forget,
    });
    // Once the database counts as blocked, uses fail at once until the wait is over.
    const database = new Promise<IDBPDatabase<Schema>>((resolve, reject) => {
      let isLate = false;
      const timer = setTimeout(() => {
        isLate = true;
        reject(new Error(`IndexedDbStore: "${this.name}" is blocked. Close the other pages that use it.`));
      }, BLOCKED_OPEN_MS);
      opening
        .then(
          (connection) => {
            if (!isLate) return resolve(connection);
            connection.close();
            forget();
          },
          (error) => {
            forget();
            reject(error);
          },
        )
        .finally(() => clearTimeout(timer));
    });
    return (this.connection = { database, overdue: new Promise((resolve) => setTimeout(resolve, SLOW_OPEN_MS)) });
  }
}

async function transact<T>(database: IDBPDatabase<Schema>, work: (transaction: Transaction) => Promise<T>): Promise<T> {
  const transaction = database.transaction(TABLES, 'readwrite');
  const [result] = await Promise.all([work(transaction), transaction.done]).catch((error) => {
    // A request only says that its transaction was aborted.
    throw transaction.error ?? error;
  });
  return result;
}

const isOverQuota = (error: unknown): boolean => (error as Error | null)?.name === 'QuotaExceededError';

async function totalOf(transaction: Transaction): Promise<number> {
  const known = await transaction.objectStore('totals').get('bytes');
  return known ?? (await transaction.objectStore('uses').getAll()).reduce((sum, { size }) => sum + size, 0);
}

/** Returns the bytes that are left. */
async function dropOldest(transaction: Transaction, total: number, limit: number): Promise<number> {
  while (total > limit) {
    const oldest = (await transaction.objectStore('uses').index('at').openCursor())!;
    total -= oldest.value.size;
    await Promise.all([transaction.objectStore('bytes').delete(oldest.primaryKey), oldest.delete()]);
  }
  return total;
}

/** At its quota a browser allows nothing but deleting, so the total is dropped too. False if there was nothing. */
async function dropHalf(transaction: Transaction): Promise<boolean> {
  const total = await totalOf(transaction);
  await dropOldest(transaction, total, total / 2);
  await transaction.objectStore('totals').delete('bytes');
  return total > 0;
}

let lastUse = 0;
/** The time, kept rising so that uses within one millisecond stay in order. */
const now = (): number => (lastUse = Math.max(Date.now(), lastUse + 0.01));
