/**
 * Returns the content of a file, or throws if the file can't be read. `file` is a URL if the scene was named by a URL,
 * and otherwise a path.
 */
export type ReadFile = (file: string, signal?: AbortSignal) => FileContent | Promise<FileContent>;
/** The content of a file, as text or as bytes. */
export type FileContent = string | Uint8Array | ArrayBuffer;

const isUrl = (file: string): boolean => /^[a-z][a-z\d+.-]+:\//i.test(file);

const encodePath = (path: string): string => path.split('/').map(encodeURIComponent).join('/');

/**
 * Resolves a relative path in a scene file against that file's own URL or path.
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
 * The default `ReadFile`. It uses `fetch`, so a path is relative to the page's address. It checks with the server each
 * time, so it never returns a stale copy from the browser's cache.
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
 * Returns a `ReadFile` that looks files up by path in a map or an object. Later changes to the map or the object are
 * seen by later reads.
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
