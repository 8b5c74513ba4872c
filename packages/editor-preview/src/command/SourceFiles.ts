import { realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { readFromDisk } from '@oriel/node';
import type { ReadFile } from '../scene';

/** Reads files for one round, and remembers how each was, the missing ones too. */
export class SourceFiles {
  private readonly stamps = new Map<string, string>();
  private readonly realPaths = new Set<string>();

  readonly read: ReadFile = (file, signal) => {
    // Taken first, so that an edit during the read counts as a change.
    if (!this.stamps.has(file)) {
      this.stamps.set(file, stampOf(file));
      this.realPaths.add(realPathOf(file));
    }
    return readFromDisk(file, signal);
  };

  includes(file: string): boolean {
    return this.realPaths.has(realPathOf(file));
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

function realPathOf(file: string): string {
  try {
    return realpathSync.native(file);
  } catch {
    return resolve(file);
  }
}
