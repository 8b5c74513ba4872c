import { readFile as readBytes, stat } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';

/** Past every limit on the files of a scene, and short of filling the memory. */
const MAX_BYTES = 256 * 2 ** 20;

export const toPath = (file: string | URL): string => (`${file}`.startsWith('file:') ? fileURLToPath(file) : `${file}`);

/** Reads from anywhere, so it is only for paths that the program chose or that have been checked. */
export async function readFile(path: string): Promise<Uint8Array<ArrayBuffer>> {
  const stats = await stat(path).catch((cause: NodeJS.ErrnoException) => {
    throw cause.code === 'ENOENT' ? new Error('there is no such file', { cause }) : cause;
  });
  if (!stats.isFile()) throw new Error('it is not a file');
  if (stats.size > MAX_BYTES) throw new Error(`it has ${stats.size.toLocaleString('en-US')} bytes, which is too many`);
  return readBytes(path);
}
