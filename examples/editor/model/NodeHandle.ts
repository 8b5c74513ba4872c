import { sceneNodeAt, type NodePath, type SceneNode } from 'oriel/editor-preview';
import type { SceneFile } from './SceneFile';
import type { Session } from './Session';

/** Lets an edit reach the node that it was begun on, whatever is selected or open by the time that it ends. */
export class NodeHandle {
  /** Nodes have no ids, and a path may come to name another node. So the node is known by its content. */
  private seen: SceneNode;

  constructor(
    private readonly session: Session,
    private readonly file: SceneFile,
    private readonly path: NodePath,
  ) {
    this.seen = sceneNodeAt(file.document, path)!;
  }

  /** Call after each change while the node is selected, since the selection is then known to name it. */
  refresh(): void {
    this.seen = sceneNodeAt(this.file.document, this.path)!;
  }

  /** Throws, and changes nothing, if the node is no longer as it was last seen. */
  edit(change: (node: SceneNode) => void): void {
    const { session, file, path, seen } = this;
    const present = session.project.scene(file.name) === file && sceneNodeAt(file.document, path);
    if (JSON.stringify(present) !== JSON.stringify(seen)) {
      const name = `"${seen.name || seen.type}" in ${file.name}`;
      throw new Error(`Nothing was edited: ${name} has changed or gone since you began. Select it and try again.`);
    }
    session.project.edit(file, (document) => change(sceneNodeAt(document, path)!));
    this.refresh();
  }
}
