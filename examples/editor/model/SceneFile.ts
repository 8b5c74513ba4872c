import { parseScene, type NodePath, type SceneDocument } from 'oriel/editor-preview';

const MAX_UNDO_STEPS = 200;

interface Step {
  text: string;
  selection: NodePath | null;
}

/** One scene as it is being edited, with its own selection and history. */
export class SceneFile {
  selection: NodePath | null = null;
  document: SceneDocument;
  private readonly past: Step[] = [];
  private readonly future: Step[] = [];

  /** @param savedText Null for a scene that has never been saved. */
  constructor(
    readonly name: string,
    public text: string,
    public savedText: string | null = text,
  ) {
    this.document = parseScene(text, name);
  }

  get isEdited(): boolean {
    return this.text !== this.savedText;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Takes new content, as a step that can be undone. */
  replace(text: string, selection: NodePath | null): void {
    if (text === this.text) return;
    this.moveTo({ text, selection }, this.past);
    this.future.length = 0;
    if (this.past.length > MAX_UNDO_STEPS) this.past.shift();
  }

  undo(): void {
    if (this.canUndo) this.moveTo(this.past.pop()!, this.future);
  }

  redo(): void {
    if (this.canRedo) this.moveTo(this.future.pop()!, this.past);
  }

  private moveTo(step: Step, behind: Step[]): void {
    this.document = parseScene(step.text, this.name);
    behind.push({ text: this.text, selection: this.selection });
    this.text = step.text;
    this.selection = step.selection;
  }
}
