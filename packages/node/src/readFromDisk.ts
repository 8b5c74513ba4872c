import { realpath } from 'node:fs/promises';
import { basename, dirname, join, sep } from 'node:path';
import { readFile, toPath } from './readFile';

/**
 * Reads a file below the working directory, by its path or its `file:` URL: the `read` option for scene files on disk.
 * @example
 * const scene = await buildScene('levels/cave.scene.json', { engine, read: readFromDisk });
 */
export function readFromDisk(file: string, signal?: AbortSignal): Promise<Uint8Array<ArrayBuffer>> {
  return readFromFolders(['.'], 'read with readFromFolders([folder]) in place of readFromDisk')(file, signal);
}

/**
 * As `readFromDisk`, for the files below these folders and no others. Links count as where they lead.
 * @param remedy Ends the sentence "To allow it, …" of a refusal.
 * @example
 * const scene = await buildScene('levels/cave.scene.json', { engine, read: readFromFolders(['.', '../art']) });
 */
export function readFromFolders(
  folders: readonly (string | URL)[],
  remedy = 'add its folder to readFromFolders()',
): typeof readFromDisk {
  if (!Array.isArray(folders)) throw new TypeError(`readFromFolders: folders is ${folders}. Give a list of folders.`);
  const paths = folders.map(toPath);
  return async (file, signal) => {
    const [path, ...roots] = await Promise.all([toPath(file), ...paths].map(followLinks));
    if (!roots.some((root) => join(path, sep).startsWith(join(root, sep)))) {
      throw new Error(`"${path}" is outside the folders that may be read. To allow it, ${remedy}.`);
    }
    const bytes = await readFile(path);
    signal?.throwIfAborted();
    return bytes;
  };
}

/** A missing file gets the path that it would have, so that a refusal doesn't tell which files exist. */
function followLinks(path: string): Promise<string> {
  return realpath(path).catch(async (error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT' || dirname(path) === path) throw error;
    return join(await followLinks(dirname(path)), basename(path));
  });
}
