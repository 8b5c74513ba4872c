import { realpath } from 'node:fs/promises';
import { basename, dirname, join, sep } from 'node:path';
import { readFile, toPath } from './readFile';

/**
 * Reads a file from disk, by its path or its `file:` URL. Pass it as the `read` option to load scene files in Node. It
 * refuses files outside the working directory and its subfolders.
 * @example
 * const scene = await buildScene('levels/cave.scene.json', { engine, read: readFromDisk });
 */
export function readFromDisk(file: string, signal?: AbortSignal): Promise<Uint8Array<ArrayBuffer>> {
  return readFromFolders(['.'], 'read with readFromFolders([folder]) in place of readFromDisk')(file, signal);
}

/**
 * Returns a function like `readFromDisk` that reads only the files in these folders and their subfolders. A symbolic
 * link counts as the place that it leads to.
 * @param remedy The advice in the error for a refused file. It completes the sentence "To allow it, …".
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
