/** Gives the content of a file, or throws if there is none. `file` is a URL or a path, like the scene's own name. */
export type ReadFile = (file: string, signal?: AbortSignal) => FileContent | Promise<FileContent>;
export type FileContent = string | Uint8Array | ArrayBuffer;

const isUrl = (file: string): boolean => /^[a-z][a-z\d+.-]+:\//i.test(file);

const encodePath = (path: string): string => path.split('/').map(encodeURIComponent).join('/');

/**
 * The name of the file that a scene refers to.
 * @example
 * resolveScenePath('levels/cave.scene.json', '../art/bat.png'); // 'art/bat.png'
 */
export function resolveScenePath(sceneFile: string, reference: string): string {
  const relative = reference.replaceAll('\\', '/');
  if (isUrl(sceneFile)) return new URL(encodePath(relative), sceneFile).href;
  const folders = sceneFile.split(/[/\\]/).slice(0, -1);
  const root = /^[/\\]{0,2}/.exec(sceneFile)![0].replaceAll('\\', '/');
  const parts: string[] = [];
  for (const part of [...folders, ...relative.split('/')]) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return root + parts.join('/');
}

/** The reverse of `resolveScenePath`. */
export function relativeScenePath(sceneFile: string, file: string): string {
  const folders = resolveScenePath(sceneFile, 'any').split('/').slice(0, -1);
  const parts = file.split('/');
  while (folders.length > 0 && parts.length > 1 && folders[0] === parts[0]) {
    folders.shift();
    parts.shift();
  }
  return [...folders.map(() => '..'), ...(isUrl(file) ? parts.map(decodeURIComponent) : parts)].join('/');
}

/**
 * The default way to read: `fetch`, with a path taken from the page's address. The server is asked each time.
 * @example
 * const read: ReadFile = (file, signal) => unsaved.get(file) ?? fetchFile(file, signal);
 */
export async function fetchFile(file: string, signal?: AbortSignal): Promise<Uint8Array> {
  const response = await fetch(isUrl(file) ? file : encodePath(file), { signal, cache: 'no-cache' });
  if (!response.ok) throw new Error(`${response.status} ${response.statusText}`.trim());
  // Development servers answer an unknown path with the program's own page.
  if (response.headers.get('content-type')?.startsWith('text/html')) {
    throw new Error('the server sent a web page in its place');
  }
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * Reads files from a map or an object, by path, as they are at each read.
 * @example
 * const scene = await loadScene('a.scene.json', { read: readFromMemory({ 'a.scene.json': text, 'b.png': bytes }) });
 */
export function readFromMemory(files: ReadonlyMap<string, FileContent> | Record<string, FileContent>): ReadFile {
  return (file) => {
    const content = files instanceof Map ? files.get(file) : Object.getOwnPropertyDescriptor(files, file)?.value;
    if (content === undefined) throw new Error('there is no such file');
    return content;
  };
}
