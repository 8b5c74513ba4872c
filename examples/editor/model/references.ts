import { resolveScenePath, type SceneDocument, type SceneNode } from 'oriel/editor-preview';
import { relativePath } from './names';

export const childrenOf = (node: SceneNode): SceneNode[] => ('children' in node && node.children) || [];

/** Calls `visit` with each path to another file, as it is written, and with the way to change it. */
function visitPaths(document: SceneDocument, visit: (path: string, change: (path: string) => void) => void): void {
  for (const font of document.fonts ?? []) visit(font.file, (path) => (font.file = path));
  const descend = (node: SceneNode): void => {
    if (node.type === 'sprite') visit(node.image, (path) => (node.image = path));
    if (node.type === 'instance') visit(node.scene, (path) => (node.scene = path));
    childrenOf(node).forEach(descend);
  };
  descend(document.root);
}

/** The paths of the scenes, images and fonts that a document uses, as they are written. */
export function pathsIn(document: SceneDocument): string[] {
  const paths = new Set<string>();
  visitPaths(document, (path) => paths.add(path));
  return [...paths];
}

/** A copy of a document, to be kept as `name`, whose paths lead to the files that `targetOf` names. */
export function relink(document: SceneDocument, name: string, targetOf: (path: string) => string): SceneDocument {
  const copy = structuredClone(document);
  visitPaths(copy, (path, change) => {
    const target = targetOf(path);
    if (resolveScenePath(name, path) !== target) change(relativePath(name, target));
  });
  return copy;
}
