import { openDB, type IDBPDatabase } from 'idb';
import type { Content } from './ProjectFile';

const NAME = 'oriel-editor';
const TABLE = 'files';

/** The files that are saved in this browser, which all of its tabs share. */
export class Store {
  private readonly channel = new BroadcastChannel(NAME);
  private opening: Promise<IDBPDatabase> | undefined;

  /** @param onChange Hears of the files that another tab has written or deleted. */
  constructor(onChange: (names: string[]) => void) {
    this.channel.addEventListener('message', ({ data }) => onChange(data));
  }

  async names(): Promise<string[]> {
    return (await this.database).getAllKeys(TABLE) as Promise<string[]>;
  }

  async read(names: string[]): Promise<(Content | undefined)[]> {
    const { store } = (await this.database).transaction(TABLE);
    return Promise.all(names.map((name) => store.get(name)));
  }

  /** Writes all of the files, or none if `mayReplace` refuses one. No other tab can write in between. */
  async write(files: Map<string, Content>, mayReplace: (name: string, stored: Content) => boolean): Promise<boolean> {
    const { store, done } = (await this.database).transaction(TABLE, 'readwrite');
    const names = [...files.keys()];
    const stored: (Content | undefined)[] = await Promise.all(names.map((name) => store.get(name)));
    if (stored.some((content, at) => content !== undefined && !mayReplace(names[at], content))) return false;
    await Promise.all([...names.map((name) => store.put(files.get(name), name)), done]);
    this.channel.postMessage(names);
    return true;
  }

  async delete(name: string): Promise<void> {
    await (await this.database).delete(TABLE, name);
    this.channel.postMessage([name]);
  }

  private get database(): Promise<IDBPDatabase> {
    return (this.opening ??= openDB(NAME, 1, { upgrade: (database) => void database.createObjectStore(TABLE) }));
  }
}
