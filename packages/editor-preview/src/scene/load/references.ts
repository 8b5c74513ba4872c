import { keysOf, visitNodes } from '../format/nodePaths';
import type { SceneDocument } from '../format/schema';
import type { KeyPath } from '../SceneError';
import { resolveScenePath } from './files';

/** The first place where a scene file names another file. */
export interface Reference {
  kind: 'scene' | 'image' | 'font';
  /** The file that is named, resolved. */
  file: string;
  /** The scene file that names it, and where. */
  from: string;
  keys: KeyPath;
}

export function referencesOf(document: SceneDocument, from: string): Reference[] {
  const references = new Map<string, Reference>();
  const add = (kind: Reference['kind'], written: string, keys: () => KeyPath): void => {
    const file = resolveScenePath(from, written);
    const id = `${kind} ${file}`;
    if (!references.has(id)) references.set(id, { kind, file, from, keys: keys() });
  };
  document.fonts?.forEach(({ file }, index) => add('font', file, () => ['fonts', index, 'file']));
  visitNodes(document.root, (node, path) => {
    if (node.type === 'sprite') add('image', node.image, () => keysOf(path, 'image'));
    if (node.type === 'instance') add('scene', node.scene, () => keysOf(path, 'scene'));
  });
  return [...references.values()];
}
