import { parseScene, SCENE_LIMITS, type SceneDocument } from 'oriel/editor-preview';
import { messageOf } from '../../shared/dom';
import { isUsable } from '../model/assets';
import { confine } from '../model/names';
import { explain } from '../ui/status';
import { unpack } from './archive';

/** A file from disk that has been read and checked. */
export interface Arrival {
  /** Just a name unless it is from an archive: a browser doesn't tell which folder a file was in. */
  path: string;
  archive?: File;
  content: SceneDocument | ArrayBuffer;
}

/** Reads scenes, images, fonts and ZIP files of them. Each that is none of those gives a problem, and no arrival. */
export async function readFiles(files: File[]): Promise<{ arrivals: Arrival[]; problems: string[] }> {
  const arrivals: Arrival[] = [];
  const problems: string[] = [];
  for (const file of files) {
    const archive = /\.zip$/i.test(file.name) ? file : undefined;
    const entries = await entriesOf(file, !!archive).catch((error) => {
      problems.push(`Can't open ${file.name}: ${messageOf(error).replace(/\.$/, '')}.`);
      return [];
    });
    for (const [path, bytes] of entries) {
      try {
        arrivals.push({ path: confine(path), archive, content: await check(path, bytes) });
      } catch (error) {
        problems.push(explain(error));
      }
    }
  }
  return { arrivals, problems };
}

async function entriesOf(file: File, isArchive: boolean): Promise<[path: string, bytes: ArrayBuffer][]> {
  const limit = SCENE_LIMITS.assetBytes;
  if (!isArchive && file.size > limit) throw new Error(`it is over ${limit / 2 ** 20} MiB. Shrink it`);
  const bytes = await file.arrayBuffer();
  const entries: [string, ArrayBuffer][] = isArchive ? unpack(bytes) : [[file.name, bytes]];
  if (entries.length === 0) throw new Error('it holds no files');
  return entries;
}

async function check(path: string, bytes: ArrayBuffer): Promise<Arrival['content']> {
  if (/\.json$/i.test(path)) return parseScene(bytes, path);
  if (await isUsable(path, bytes)) return bytes;
  throw new Error(`Can't open ${path}: it is damaged, or is not a scene, an image, a font or a ZIP file of those.`);
}
