import type { ProjectFile, Restore } from './ProjectFile';
import { SceneFile } from './SceneFile';

const MAX_STEPS_PER_FILE = 200;

export type Direction = 'undo' | 'redo';

/** The files that one action changed, each with the way back. */
export type Step = Map<ProjectFile, Restore>;

/**
 * What can be undone and redone. Each scene goes through its own steps and passes over those of other scenes. An
 * image or a font can't be opened by itself, so a step that replaced one is undone from whichever scene is open.
 */
export class History {
  /** The last of each list is the next to be taken. */
  private readonly steps: Record<Direction, Step[]> = { undo: [], redo: [] };

  can(direction: Direction, scene: SceneFile): boolean {
    return this.next(direction, scene) !== undefined;
  }

  record(step: Step): void {
    if (step.size === 0) return;
    const { steps } = this;
    const files = [...step.keys()];
    steps.redo = steps.redo.filter((undone) => !files.some((file) => isReachedFrom(file, undone)));
    steps.undo.push(step);
    for (const file of files) {
      const own = steps.undo.filter((each) => each.has(file));
      if (own.length > MAX_STEPS_PER_FILE) own[0].delete(file);
    }
    steps.undo = steps.undo.filter(({ size }) => size > 0);
  }

  /** Returns the files that it changed. */
  travel(direction: Direction, scene: SceneFile): ProjectFile[] {
    const step = this.next(direction, scene);
    if (!step) return [];
    const later = this.steps[direction].slice(this.steps[direction].indexOf(step) + 1);
    const wayBack: Step = new Map();
    for (const [file, restore] of step) {
      // Another scene that has been edited since keeps those edits, and comes to its part of this step in its turn.
      if (later.some((each) => each.has(file))) continue;
      wayBack.set(file, file.snapshot());
      restore();
      step.delete(file);
    }
    this.steps[direction === 'undo' ? 'redo' : 'undo'].push(wayBack);
    return [...wayBack.keys()];
  }

  forget(file: ProjectFile): void {
    for (const step of [...this.steps.undo, ...this.steps.redo]) step.delete(file);
  }

  private next(direction: Direction, scene: SceneFile): Step | undefined {
    return this.steps[direction].findLast((step) => isReachedFrom(scene, step));
  }
}

const isReachedFrom = (file: ProjectFile, step: Step): boolean =>
  [...step.keys()].some((changed) => changed === file || !(changed instanceof SceneFile));
