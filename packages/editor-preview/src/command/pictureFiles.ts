import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Pixels } from '@oriel/core';
import { encode } from 'fast-png';
import { version } from '../../../../package.json';

/** Each picture carries, as a text chunk, a hash of what it was drawn from. So no other file has to be kept in step. */
const KEYWORD = 'oriel-preview';
const KEY_CHUNK = new RegExp(`tEXt${KEYWORD}\0([\\da-f]{64})`);

export function keyOf(parts: Iterable<string | Uint8Array>): string {
  const hash = createHash('sha256').update(version);
  for (const part of parts) hash.update(`\0${part.length}\0`).update(part);
  return hash.digest('hex');
}

/** The key of a whole picture that this command wrote. */
export function readKey(file: string): string | undefined {
  try {
    const content = readFileSync(file, 'latin1');
    return content.slice(-8, -4) === 'IEND' ? KEY_CHUNK.exec(content)?.[1] : undefined;
  } catch {
    return undefined;
  }
}

/** Writes beside the file and then renames, so that a reader finds the old picture or the new one. */
export function writePicture(file: string, { data, width, height }: Pixels, key: string): void {
  const draft = join(dirname(file), `.${KEYWORD}-${process.pid}.tmp`);
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(draft, encode({ data, width, height, text: { [KEYWORD]: key } }));
    renameSync(draft, file);
  } catch (cause) {
    if (existsSync(draft)) rmSync(draft);
    throw new Error(`can't write "${file}": ${(cause as Error).message}`, { cause });
  }
}
