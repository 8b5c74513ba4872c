import { loadScene, sceneNodeAt, type NodePath, type SceneDocument, type SceneNode } from 'oriel/editor-preview';
import type { PointData } from 'pixi.js';
import { titleOf } from './Project';
import { childrenOf, type Session } from './Session';

const DUPLICATE_OFFSET = 16;

const siblingsOf = (document: SceneDocument, path: NodePath): SceneNode[] =>
  childrenOf(sceneNodeAt(document, path.slice(0, -1))!);

export function deleteSelection(session: Session): void {
  const path = session.selection!;
  session.edit((document) => siblingsOf(document, path).splice(path.at(-1)!, 1), null);
}

export function duplicateSelection(session: Session): void {
  const path = session.selection!;
  const { x = 0, y = 0 } = session.selected!;
  const copy = { ...session.selected!, x: x + DUPLICATE_OFFSET, y: y + DUPLICATE_OFFSET };
  const index = path.at(-1)! + 1;
  session.edit((document) => siblingsOf(document, path).splice(index, 0, copy), path.with(-1, index));
}

export function nudgeSelection(session: Session, dx: number, dy: number): void {
  const { x = 0, y = 0 } = session.selected!;
  session.move(session.selection!, x + dx, y + dy);
}

/** Puts another scene on top of this one, at a point of the world. */
export async function addInstance(session: Session, other: string, at: PointData): Promise<void> {
  const { file, project, scene } = session;
  const { x, y } = scene?.root.toLocal(at) ?? at;
  const relative = '../'.repeat(file.name.split('/').length - 1) + other;
  const add = ({ root }: SceneDocument): void => {
    if (root.type !== 'group')
      throw new Error(`The root of ${file.name} is a ${root.type}. Only a group takes children.`);
    (root.children ??= []).push({
      type: 'instance',
      name: titleOf(other),
      x: Math.round(x),
      y: Math.round(y),
      scene: relative,
    });
  };
  // Loaded on trial first, which refuses scenes that would instance each other.
  const document = structuredClone(file.document);
  add(document);
  await loadScene(file.name, { document, read: project.read });
  if (session.file === file) session.edit(add, [childrenOf(file.document.root).length]);
}
