import { checkDocument } from '../format/checkDocument';
import { parseScene, toBytes } from '../format/parseScene';
import type { SceneDocument } from '../format/schema';
import { withNeededVersion } from '../format/versions';
import { describeExcess, formatCount, SCENE_LIMITS } from '../limits';
import { messageOf, SceneError } from '../SceneError';
import { checkInstancing } from './checkInstancing';
import { fetchFile, type ReadFile } from './files';
import { referencesOf, type Reference } from './references';

const READS_AT_ONCE = 32;

export interface LoadSceneOptions {
  /** How to read files. Default: `fetchFile`. */
  read?: ReadFile;
  /** A document to use in place of the content of the scene's file: one with unsaved edits, say. It is copied. */
  document?: SceneDocument;
  /** Aborting this signal cancels the loading, which then rejects. */
  signal?: AbortSignal;
}

/** A scene together with every file that it needs. It is plain data, so it can be posted to a worker. */
export interface LoadedScene {
  /** The URL or path of the scene's file. */
  readonly file: string;
  /** The parsed content of the scene's file. */
  readonly document: SceneDocument;
  /**
   * The bytes of the scene's own file and then of each file that it needs, by URL or path, in a fixed order. Together
   * they determine how the scene looks.
   */
  readonly files: ReadonlyMap<string, Uint8Array>;
  /** The scene's own document, and the document of every scene that it instances at any depth, by URL or path. */
  readonly documents: ReadonlyMap<string, SceneDocument>;
}

/**
 * Reads and checks a scene file and every scene, image and font that it needs, each once. It makes no Pixi objects.
 * @param location The URL or path of the scene's file. The files that the scene names are resolved against it.
 * @throws SceneError
 * @example
 * const loaded = await loadScene('levels/cave.scene.json');
 * const dependencies = [...loaded.files.keys()];
 */
export async function loadScene(location: string | URL, options: LoadSceneOptions = {}): Promise<LoadedScene> {
  const { read = fetchFile, signal } = options;
  const file = String(location);
  const files = new Map<string, Uint8Array>();
  const documents = new Map<string, SceneDocument>();
  signal?.throwIfAborted();

  const given = options.document && JSON.stringify(withNeededVersion(checkDocument(options.document, file)));
  const own = given ? toBytes(given) : await readBytes({ kind: 'scene', file, from: file, keys: [] }, read, signal);
  files.set(file, own);
  documents.set(file, parseScene(own, file));

  // A map's iterator also reaches the entries that are added on the way.
  for (const [from, document] of documents) {
    const references = referencesOf(document, from);
    for (let start = 0; start < references.length; start += READS_AT_ONCE) {
      const batch = references.slice(start, start + READS_AT_ONCE);
      // Settled in order, so that the same fault is told whichever read ends first.
      const results = await Promise.allSettled(
        batch.map((next) => files.get(next.file) ?? readBytes(next, read, signal)),
      );
      results.forEach((result, index) => {
        if (result.status === 'rejected') throw result.reason;
        const { kind, file: needed } = batch[index];
        files.set(needed, result.value);
        if (kind === 'scene' && !documents.has(needed)) documents.set(needed, parseScene(result.value, needed));
      });
      if (files.size > SCENE_LIMITS.files) {
        throw new SceneError(file, [], `it needs over ${formatCount(SCENE_LIMITS.files)} files. Use fewer.`);
      }
    }
  }
  checkInstancing(file, documents);
  return { file, document: documents.get(file)!, files, documents };
}

async function readBytes(
  { kind, file, from, keys }: Reference,
  read: ReadFile,
  signal?: AbortSignal,
): Promise<Uint8Array> {
  try {
    const bytes = toBytes(await read(file, signal));
    signal?.throwIfAborted();
    const limit = SCENE_LIMITS.assetBytes;
    if (kind !== 'scene' && bytes.length > limit) throw new Error(describeExcess(bytes.length, limit));
    return bytes;
  } catch (cause) {
    signal?.throwIfAborted();
    const what = keys.length > 0 ? `the ${kind} "${file}"` : 'it';
    throw new SceneError(from, keys, `can't read ${what}: ${messageOf(cause)}`, { cause });
  }
}
