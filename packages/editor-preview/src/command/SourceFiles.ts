import { statSync } from 'node:fs';
import { readFromFolders } from '@oriel/node';
import type { ReadFile } from '../scene';

/** Reads files for one round, and remembers how each was, the missing ones too. */
export class SourceFiles {
  private readonly stamps = new Map<string, string>();
  readonly read: ReadFile;

  /** It reads only below `roots`. */
  constructor(roots: readonly string[]) {
    const read = readFromFolders(roots, 'give --root with a folder that holds it');
    this.read = (file, signal) => {
      // First, so that an edit during the read counts as a change.
      this.watch(file);
      return read(file, signal);
    };
  }

  watch(file: string): void {
    if (!this.stamps.has(file)) this.stamps.set(file, stampOf(file));
  }

  haveChanged(): boolean {
    return [...this.stamps].some(([file, stamp]) => stampOf(file) !== stamp);
  }
}

function stampOf(file: string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(file);
    return [ino, size, mtimeMs, ctimeMs].join();
  } catch {
    return 'missing';
  }
}
