import type { KeyPath } from '../SceneError';
import { keysOf, visitNodes } from './nodePaths';
import type { SceneDocument } from './schema';

type Version = SceneDocument['version'];

export const EFFECT_KEYS = ['shadow', 'opacity', 'blur', 'backdropBlur'] as const;

/** The keys that came after version 1, and the version that brought each. */
const NEWER_KEYS: readonly (readonly [key: string, version: Version])[] = [
  ['fillRule', 2],
  ...[...EFFECT_KEYS, 'strokeDash', 'strokeDashOffset'].map((key) => [key, 3] as const),
];

/** The newest key in a document that its version doesn't have, and the version that brought it. */
export function findNewerKey({ version, root }: SceneDocument): { keys: KeyPath; version: Version } | undefined {
  const lacking = NEWER_KEYS.filter(([, since]) => since > version);
  let found: { keys: KeyPath; version: Version } | undefined;
  visitNodes(root, (node, path) => {
    for (const [key, since] of lacking) {
      if (since <= (found?.version ?? 0)) continue;
      if (has(node, key)) found = { keys: keysOf(path, key), version: since };
      else if ('clip' in node && has(node.clip, key)) found = { keys: keysOf(path, 'clip', key), version: since };
    }
  });
  return found;
}

/** A document that a program has edited, with its version raised if its keys now need that. */
export function withNeededVersion(document: SceneDocument): SceneDocument {
  const newer = findNewerKey(document);
  return newer ? { ...document, version: newer.version } : document;
}

const has = (holder: object | undefined, key: string): boolean => !!holder && Reflect.get(holder, key) !== undefined;
