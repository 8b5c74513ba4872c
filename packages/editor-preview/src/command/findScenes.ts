import { readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, join, relative } from 'node:path';

const SCENE_NAME = /\.scene\.json$/i;

export const SVG_NAME = /\.svg$/i;

export interface FoundScene {
  file: string;
  /** Its path below the folder that was given, without the ending. */
  name: string;
}

/** The scene files and the SVG files that the arguments name, in a fixed order. */
export function findScenes(inputs: readonly string[], fail: (path: string, error: unknown) => void): FoundScene[] {
  const scenes: FoundScene[] = [];
  const add = (file: string, name: string): number =>
    scenes.push({ file, name: name.replace(/(\.scene)?\.json$/i, '') });

  const search = (root: string, folder: string, above: readonly string[]): void => {
    try {
      const real = realpathSync(folder);
      // A link back up would never end.
      if (above.includes(real)) return;
      for (const name of readdirSync(folder).toSorted()) {
        if (name.startsWith('.') || name === 'node_modules') continue;
        const path = join(folder, name);
        if (isFolder(path)) search(root, path, [...above, real]);
        else if (SCENE_NAME.test(name) || SVG_NAME.test(name)) add(path, relative(root, path));
      }
    } catch (error) {
      fail(folder, error);
    }
  };

  for (const input of inputs) {
    if (isFolder(input)) search(input, input, []);
    else add(input, basename(input));
  }
  // An SVG file keeps its ending where a scene has the same name.
  const taken = new Set(scenes.map(({ name }) => name));
  return scenes.map(({ file, name }) => {
    const short = name.replace(SVG_NAME, '');
    return { file, name: SVG_NAME.test(file) && !taken.has(short) ? short : name };
  });
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    // Reading it will tell why.
    return false;
  }
}
