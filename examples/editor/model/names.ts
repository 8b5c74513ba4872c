import { resolveScenePath } from 'oriel/editor-preview';

const EXTENSION = /(\.scene)?\.[^./]*$|$/i;

export const baseName = (file: string): string => file.slice(file.lastIndexOf('/') + 1);
export const titleOf = (file: string): string => baseName(file).replace(/\.scene\.json$/i, '');

/** A path that stays inside the project's folder, and that no scene would take for a URL. */
export const confine = (path: string): string =>
  resolveScenePath('', path.replaceAll(':', '_')).replace(/^(\.\.\/)+/, '');

/** The name itself if it is free, or else with the first number that is. */
export function freeName(name: string, isTaken: (name: string) => boolean): string {
  let free = name;
  for (let number = 2; isTaken(free); number++) free = name.replace(EXTENSION, ` ${number}$&`);
  return free;
}

/** How the scene `from` writes the name `to`. */
export function relativePath(from: string, to: string): string {
  const [folders, parts] = [from.split('/').slice(0, -1), to.split('/')];
  while (parts.length > 1 && folders[0] === parts[0]) {
    folders.shift();
    parts.shift();
  }
  return '../'.repeat(folders.length) + parts.join('/');
}
