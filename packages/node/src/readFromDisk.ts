import { readFile, stat } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';

/** Past every limit on the files of a scene, and short of filling the memory. */
const MAX_BYTES = 256 * 2 ** 20;

/**
 * Reads a file by its path or its `file:` URL: the `read` option for scene files on disk.
 * @example
 * const scene = await buildScene('levels/cave.scene.json', { engine, read: readFromDisk });
 */
export async function readFromDisk(file: string, signal?: AbortSignal): Promise<Uint8Array<ArrayBuffer>> {
  const path = file.startsWith('file:') ? fileURLToPath(file) : file;
  const stats = await stat(path).catch((cause: NodeJS.ErrnoException) => {
    throw cause.code === 'ENOENT' ? new Error('there is no such file', { cause }) : cause;
  });
  if (!stats.isFile()) throw new Error('it is not a file');
  if (stats.size > MAX_BYTES) throw new Error(`it has ${stats.size.toLocaleString('en-US')} bytes, which is too many`);
  const bytes = await readFile(path);
  signal?.throwIfAborted();
  return bytes;
}
