import { resolveScenePath } from '../scene';

/** One name for the ways to spell a path, such as `./art/a.png` and `art\a.png`. */
const canonical = (path: string): string => resolveScenePath(path, path.split(/[/\\]/).at(-1)!);

/** Which files each resource was made from, and what each file held when it was last read. */
export class FileLedger {
  private readonly files = new Map<string, { hash: string | null; at: number }>();
  private readonly resources = new Map<unknown, { paths: Set<string>; rank: number }>();
  private clock = 0;

  /** @param onStale Hears of each resource whose file turned out to have changed unannounced. */
  constructor(private readonly onStale: (resource: unknown) => void) {}

  /** Notes that an attempt has begun to read a file. Call the result with the hash, or with '' if the read failed. */
  beginRead(resource: unknown, rank: number, file: string): (hash: string) => void {
    const path = canonical(file);
    const known = this.resources.get(resource) ?? { paths: new Set<string>(), rank };
    this.resources.set(resource, { paths: known.paths.add(path), rank: Math.max(rank, known.rank) });
    const at = ++this.clock;
    return (hash) => {
      const last = this.files.get(path);
      if (last && last.at > at) return;
      this.files.set(path, { hash, at });
      if (last && last.hash !== null && last.hash !== hash) this.usersOf(path).forEach(this.onStale);
    };
  }

  /** Narrows a resource's files to those that an attempt needed, unless a later attempt has begun reading. */
  settle(resource: unknown, rank: number, paths: Iterable<string>): void {
    if (this.resources.get(resource)?.rank === rank)
      this.resources.set(resource, { paths: new Set([...paths].map(canonical)), rank });
  }

  /** Returns the resources that were made from the file. */
  markChanged(file: string): unknown[] {
    const path = canonical(file);
    if (this.files.has(path)) this.files.set(path, { hash: null, at: ++this.clock });
    return this.usersOf(path);
  }

  clear(): void {
    this.files.clear();
    this.resources.clear();
  }

  private usersOf(path: string): unknown[] {
    return [...this.resources].filter(([, { paths }]) => paths.has(path)).map(([resource]) => resource);
  }
}
