import { EventEmitter } from 'pixi.js';
import type { Board } from './Board';
import type { Item, Restore } from './Item';

const MAX_STEPS = 200;

interface Step {
  before: Restore;
  after: Restore;
}

/** An edit that is under way, such as a drag. */
export interface Edit {
  commit(): void;
  /** Puts its items back as they were. */
  cancel(): void;
}

/** Every edit of the board goes through here. It emits `change` when one has ended, or is undone or redone. */
export class History extends EventEmitter<{ change: [] }> {
  private readonly done: Step[] = [];
  private undone: Step[] = [];
  private openEdits = 0;

  constructor(private readonly board: Board) {
    super();
  }

  get isEditing(): boolean {
    return this.openEdits > 0;
  }

  get canUndo(): boolean {
    return this.done.length > 0 && !this.isEditing;
  }

  get canRedo(): boolean {
    return this.undone.length > 0 && !this.isEditing;
  }

  /** Call before changing, adding or removing some items. */
  begin(items: readonly Item[]): Edit {
    const before = this.board.snapshot(items);
    const end = (): void => {
      this.openEdits--;
      this.emit('change');
    };
    this.openEdits++;
    return {
      commit: () => {
        this.done.push({ before, after: this.board.snapshot(items) });
        this.done.splice(0, this.done.length - MAX_STEPS);
        this.undone = [];
        end();
      },
      cancel() {
        before();
        end();
      },
    };
  }

  /** For an edit that is made at once. */
  record(items: readonly Item[], change: () => void): void {
    const edit = this.begin(items);
    change();
    edit.commit();
  }

  undo(): void {
    if (!this.canUndo) return;
    this.undone.push(this.done.pop()!);
    this.undone.at(-1)!.before();
    this.emit('change');
  }

  redo(): void {
    if (!this.canRedo) return;
    this.done.push(this.undone.pop()!);
    this.done.at(-1)!.after();
    this.emit('change');
  }
}
