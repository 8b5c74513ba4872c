import { describeExcess, SCENE_LIMITS } from '../limits';
import { SceneError } from '../SceneError';
import { checkDocument } from './checkDocument';
import { parseJson } from './parseJson';
import type { SceneDocument } from './schema';
import { findNewerKey } from './versions';

/** What errors call a scene that was given no file name. */
export const UNNAMED = 'untitled.scene.json';

/** A byte order mark, what is left of one that was read as UTF-8, or a first character of two bytes. */
// oxlint-disable-next-line no-control-regex
const UTF_16_START = /^(\xff\xfe|\xfe\xff|(\xef\xbf\xbd){2}|\0?[\s{]\0)/;

/**
 * Parses and validates the text or the bytes of one scene file.
 * @param file The file's name in error messages.
 * @throws SceneError
 * @example
 * const document = parseScene(await picked.text(), picked.name);
 */
export function parseScene(content: string | Uint8Array | ArrayBuffer, file: string = UNNAMED): SceneDocument {
  const bytes = toBytes(content);
  checkSceneBytes(bytes, file);
  const document = checkDocument(parseJson(decode(bytes, file), file), file);
  const newer = findNewerKey(document);
  if (!newer) return document;
  const reason = `this key came with version ${newer.version} of the format. Set "version" to ${newer.version}.`;
  throw new SceneError(file, newer.keys, reason);
}

export function toBytes(content: string | Uint8Array | ArrayBuffer): Uint8Array {
  if (typeof content === 'string') return new TextEncoder().encode(content);
  if (ArrayBuffer.isView(content)) return content;
  if (content?.byteLength !== undefined) return new Uint8Array(content);
  throw new TypeError(`A file's content is ${content}. Give a string, a Uint8Array or an ArrayBuffer.`);
}

export function checkSceneBytes({ length }: Uint8Array, file: string): void {
  const limit = SCENE_LIMITS.sceneBytes;
  if (length > limit) throw new SceneError(file, [], `${describeExcess(length, limit)}. Split it.`);
}

function decode(bytes: Uint8Array, file: string): string {
  if (UTF_16_START.test(String.fromCharCode(...bytes.subarray(0, 6)))) {
    throw new SceneError(file, [], 'it is UTF-16 text. Save it with the encoding UTF-8.');
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new SceneError(file, [], 'it is not UTF-8 text. Save it with the encoding UTF-8.', { cause });
  }
}
