import type { KeyPath } from '../SceneError';
import { keysOf, visitNodes } from './nodePaths';
import type { SceneDocument } from './schema';

/** The first key in a document that its version doesn't have, and the version that brought it. */
export function findNewerKey({ version, root }: SceneDocument): { keys: KeyPath; version: 2 } | undefined {
  if (version >= 2) return undefined;
  let keys: KeyPath | undefined;
  visitNodes(root, (node, path) => {
    if (hasFillRule(node)) keys ??= keysOf(path, 'fillRule');
    else if ('clip' in node && hasFillRule(node.clip)) keys ??= keysOf(path, 'clip', 'fillRule');
  });
  return keys && { keys, version: 2 };
}

/** A document that a program has edited, with its version raised if its keys now need that. */
export function withNeededVersion(document: SceneDocument): SceneDocument {
  const newer = findNewerKey(document);
  return newer ? { ...document, version: newer.version } : document;
}

const hasFillRule = (shape: object | undefined): boolean => (shape as { fillRule?: string })?.fillRule !== undefined;
