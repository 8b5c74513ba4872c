import { parseScene, resolveScenePath, sceneNodeAt, type NodePath, type SceneDocument } from 'oriel/editor-preview';
import { ProjectFile, type Restore } from './ProjectFile';
import { pathsIn } from './references';

/** Nodes with one parent. */
export type Selection = readonly NodePath[];

/** One scene as it is being edited, with its own selection. */
export class SceneFile extends ProjectFile<string> {
  selection: Selection = [];
  document: SceneDocument;

  constructor(name: string, content: string) {
    super(name, content);
    this.document = parseScene(content, name);
  }

  /** The files that it names itself. */
  get uses(): string[] {
    return pathsIn(this.document).map((path) => resolveScenePath(this.name, path));
  }

  override replace(content: string, selection = this.selection): void {
    this.document = parseScene(content, this.name);
    this.content = content;
    this.selection = selection.filter((path) => sceneNodeAt(this.document, path));
  }

  override snapshot(): Restore {
    const { content, selection } = this;
    return () => this.replace(content, selection);
  }
}
