import { createHash, randomUUID } from 'node:crypto';
import { existsSync, lstatSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Pixels } from '@oriel/core';
import { decode, encode } from 'fast-png';
import { version } from '../../../../package.json';
import { pngChunk } from '../scene/images/pngChunk';
import { messageOf } from '../scene/SceneError';
import { uninterrupted } from './uninterrupted';

/** Each picture carries, as a text chunk, a hash of what it was drawn from. So no other file has to be kept in step. */
const KEY = 'oriel-preview';
/** And a hash of its pixels, since an image editor may keep text chunks. Release 0.1.0 wrote none. */
const SEAL = 'oriel-preview pixels';
/** Or of its file up to that chunk, if its pixels may not fit in memory. */
const FILE_SEAL = 'oriel-preview file';

export function keyOf(parts: Iterable<string | Uint8Array>): string {
  const hash = createHash('sha256').update(version);
  for (const part of parts) hash.update(`\0${part.length}\0`).update(part);
  return hash.digest('hex');
}

/** The key of a whole picture that this command wrote. */
export function readKey(file: string): string | undefined {
  try {
    // Reading a pipe would never end.
    const content = statSync(file).isFile() ? readFileSync(file, 'latin1') : '';
    return content.slice(-8, -4) === 'IEND' ? hashIn(content, KEY) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Writes beside the file and then renames, so that a reader finds the old picture or the new one. It replaces only a
 * file that it wrote.
 */
export async function writePicture(file: string, picture: Pixels | Blob, key: string): Promise<void> {
  const content =
    picture instanceof Blob
      ? await sealFile(picture, key)
      : encode({ ...picture, text: { [KEY]: key, [SEAL]: sealOf(picture.data) } });
  const draft = join(dirname(file), `.${KEY}-${randomUUID()}.tmp`);
  await uninterrupted(() => {
    try {
      mkdirSync(dirname(file), { recursive: true });
      checkReplaceable(file);
      writeFileSync(draft, content);
      renameSync(draft, file);
    } catch (cause) {
      if (existsSync(draft)) rmSync(draft);
      throw new Error(`can't write "${file}": ${messageOf(cause)}`, { cause });
    }
  });
}

async function sealFile(png: Blob, key: string): Promise<Buffer> {
  const end = pngChunk('IEND');
  const body = new Uint8Array(await png.slice(0, -end.length).arrayBuffer());
  const text = (keyword: string, hash: string): Uint8Array => pngChunk('tEXt', Buffer.from(`${keyword}\0${hash}`));
  return Buffer.concat([body, text(FILE_SEAL, sealOf(body)), text(KEY, key), end]);
}

function checkReplaceable(file: string): void {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (!stats || (stats.isFile() && isOwnPicture(readFileSync(file)))) return;
  throw new Error("oriel-preview didn't write what is there, so it is left as it is. Move it, or write elsewhere.");
}

function isOwnPicture(bytes: Buffer): boolean {
  const content = bytes.toString('latin1');
  if (!content.startsWith('\x89PNG') || !hashIn(content, KEY)) return false;
  const fileSeal = hashIn(content, FILE_SEAL);
  // The chunk starts with its length, in four bytes.
  if (fileSeal) return sealOf(bytes.subarray(0, content.indexOf(`tEXt${FILE_SEAL}`) - 4)) === fileSeal;
  const seal = hashIn(content, SEAL);
  // One that was cut short holds nobody's edits.
  if (!seal || !content.includes('IEND\xae\x42\x60\x82')) return true;
  try {
    return sealOf(decode(bytes).data) === seal;
  } catch {
    return false;
  }
}

const hashIn = (content: string, keyword: string): string | undefined =>
  new RegExp(`tEXt${keyword}\0([\\da-f]{64})`).exec(content)?.[1];

const sealOf = (pixels: NodeJS.TypedArray): string => createHash('sha256').update(pixels).digest('hex');
