import { hashBytes } from '../cache/hash';
import type { FileContent } from '../scene';
import { toBytes } from '../scene/format/parseScene';

interface FileState {
  bytes?: Uint8Array;
  error?: unknown;
  /** Empty for a file that could not be read. */
  hash: string;
}

export interface ReadingOptions {
  readFile(path: string): FileContent | Promise<FileContent>;
  pause(): Promise<void>;
  /** Called as each read begins. Its result is called with the hash. */
  onRead(path: string): (hash: string) => void;
}

/** The files that one attempt at a preview reads. Each is read once, so the picture and its key can't disagree. */
export class Reading {
  /** Those that the generator asked for. */
  readonly used = new Set<string>();
  private readonly files = new Map<string, Promise<FileState>>();

  constructor(private readonly options: ReadingOptions) {}

  async read(path: string): Promise<Uint8Array> {
    this.used.add(path);
    const { bytes, error } = await this.fileAt(path);
    await this.options.pause();
    if (!bytes) throw error;
    return bytes;
  }

  /** Each path with the hash of what it holds now, in a fixed order. */
  hashes(paths: Iterable<string>): Promise<string[][]> {
    return Promise.all([...paths].sort().map(async (path) => [path, (await this.fileAt(path)).hash]));
  }

  private fileAt(path: string): Promise<FileState> {
    let file = this.files.get(path);
    if (!file) this.files.set(path, (file = this.load(path)));
    return file;
  }

  private async load(path: string): Promise<FileState> {
    const { readFile, pause, onRead } = this.options;
    const report = onRead(path);
    let bytes: Uint8Array;
    try {
      bytes = toBytes(await readFile(path));
    } catch (error) {
      // Throws if the read failed only because it was aborted, which says nothing about the file.
      await pause();
      report('');
      return { error, hash: '' };
    }
    const hash = await hashBytes(bytes, pause);
    report(hash);
    return { bytes, hash };
  }
}
