import { parseScene, resolveScenePath, sceneNodeAt, type NodePath, type SceneDocument } from 'oriel/editor-preview';
import { ProjectFile } from './ProjectFile';
import { pathsIn } from './references';

const MAX_UNDO_STEPS = 200;

/** Nodes with one parent. */
export type Selection = readonly NodePath[];

interface Step {
  content: string;
  selection: Selection;
}

/** One scene as it is being edited, with its own selection and history. */
export class SceneFile extends ProjectFile<string> {
  selection: Selection = [];
  document: SceneDocument;
  private readonly past: Step[] = [];
  private readonly future: Step[] = [];

  constructor(name: string, content: string) {
    super(name, content);
    this.document = parseScene(content, name);
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** The files that it names itself. */
  get uses(): string[] {
    return pathsIn(this.document).map((path) => resolveScenePath(this.name, path));
  }

  /** Takes new content, as a step that can be undone. */
  override replace(content: string, selection = this.selection): void {
    if (content === this.content) return;
    this.moveTo({ content, selection }, this.past);
    this.future.length = 0;
    if (this.past.length > MAX_UNDO_STEPS) this.past.shift();
  }

  undo(): void {
    if (this.canUndo) this.moveTo(this.past.pop()!, this.future);
  }

  redo(): void {
    if (this.canRedo) this.moveTo(this.future.pop()!, this.past);
  }

  clearHistory(): void {
    this.past.length = this.future.length = 0;
  }

  private moveTo({ content, selection }: Step, behind: Step[]): void {
    this.document = parseScene(content, this.name);
    behind.push({ content: this.content, selection: this.selection });
    this.content = content;
    this.selection = selection.filter((path) => sceneNodeAt(this.document, path));
  }
}
