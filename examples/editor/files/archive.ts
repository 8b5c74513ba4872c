import { strToU8, unzipSync, zipSync } from 'fflate';
import { resolveScenePath, SCENE_LIMITS, serializeScene } from 'oriel/editor-preview';
import { confine, freeName } from '../model/names';
import type { ProjectFile } from '../model/ProjectFile';
import { relink } from '../model/references';
import { SceneFile } from '../model/SceneFile';

const MAX_UNPACKED_MIB = 1024;
/** Folders, and what file managers add. */
const CLUTTER = /\/$|(^|\/)(__MACOSX\/|\._|\.DS_Store$|Thumbs\.db$)/;

/** A ZIP file of the files, in their folders. */
export function pack(files: ProjectFile[]): Blob {
  // A file above the project's folder moves into it, since no tool unpacks one with `..` in its path.
  const taken = new Set(files.map(({ name }) => name));
  const names = new Map<string, string>();
  for (const { name } of files) {
    const inside = confine(name) === name ? name : freeName(confine(name), (each) => taken.has(each));
    names.set(name, inside);
    taken.add(inside);
  }
  const bytesOf = (file: ProjectFile): Uint8Array => {
    if (!(file instanceof SceneFile)) return new Uint8Array(file.content as ArrayBuffer);
    const targetOf = (path: string): string => {
      const target = resolveScenePath(file.name, path);
      return names.get(target) ?? target;
    };
    return strToU8(serializeScene(relink(file.document, names.get(file.name)!, targetOf), file.name));
  };
  const zip = zipSync(Object.fromEntries(files.map((file) => [names.get(file.name), bytesOf(file)])));
  return new Blob([zip as Uint8Array<ArrayBuffer>], { type: 'application/zip' });
}

export function unpack(zip: ArrayBuffer): [path: string, bytes: ArrayBuffer][] {
  const bytes = new Uint8Array(zip);
  let [count, size] = [0, 0];
  // The list alone is read first, so that too much is refused before any of it is unpacked.
  unzipSync(bytes, {
    filter({ originalSize }) {
      if (++count > SCENE_LIMITS.files || (size += originalSize) > MAX_UNPACKED_MIB * 2 ** 20)
        throw new Error(`it holds over ${SCENE_LIMITS.files} files or ${MAX_UNPACKED_MIB} MiB. Split it`);
      return false;
    },
  });
  const entries = unzipSync(bytes, { filter: ({ name }) => !CLUTTER.test(name) });
  return Object.entries(entries).map(([path, content]) => [path, content.slice().buffer]);
}
