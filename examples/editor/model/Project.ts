import type { ReadFile } from 'oriel/editor-preview';
import { EventEmitter } from 'pixi.js';
import { isSame, ProjectFile, type Content } from './ProjectFile';
import { SceneFile } from './SceneFile';
import { Store } from './Store';

interface ProjectEvents {
  /** These files have come, gone, or have new content. */
  change: [names: string[]];
  /** What counts as saved has changed. */
  save: [];
  /** Another tab has saved or removed these files. */
  elsewhere: [names: string[]];
  error: [error: unknown];
}

/** The sample files, with what the user has saved in this browser laid over them. */
export class Project extends EventEmitter<ProjectEvents> {
  readonly files = new Map<string, ProjectFile>();
  private readonly store = new Store((names) => {
    this.load(names).then(
      () => this.emit('elsewhere', names),
      (error) => this.emit('error', error),
    );
  });

  constructor(readonly samples: ReadonlyMap<string, Content>) {
    super();
    for (const [name, content] of samples) this.takeSaved(name, content);
  }

  get scenes(): SceneFile[] {
    return [...this.files.values()].filter((file) => file instanceof SceneFile);
  }

  /** Scenes are read as they are being edited, so that thumbnails and instances show unsaved work. */
  readonly read: ReadFile = (name) => {
    const file = this.files.get(name);
    if (!file) throw new Error('it is not in the project. Add it with Open.');
    return file.content;
  };

  scene(name: string): SceneFile | undefined {
    const file = this.files.get(name);
    return file instanceof SceneFile ? file : undefined;
  }

  /** A scene, and then all that it needs at any depth. */
  needsOf(scene: SceneFile): { files: ProjectFile[]; missing: string[] } {
    const names = new Set([scene.name]);
    for (const name of names) for (const used of this.scene(name)?.uses ?? []) names.add(used);
    return {
      files: [...names].flatMap((name) => this.files.get(name) ?? []),
      missing: [...names].filter((name) => !this.files.has(name)),
    };
  }

  /** Adds files or gives them new content, unsaved. */
  put(contents: Iterable<[name: string, content: Content]>): ProjectFile[] {
    const files = [...contents].map(([name, content]) => this.set(name, content));
    this.emit(
      'change',
      files.map(({ name }) => name),
    );
    return files;
  }

  async loadSaved(): Promise<void> {
    try {
      await this.load(await this.store.names());
    } finally {
      for (const scene of this.scenes) scene.clearHistory();
    }
  }

  /** Saves those that are edited, or none. Returns those in the way: saving them would wipe another tab's work. */
  async save(files: ProjectFile[]): Promise<ProjectFile[]> {
    const edited = files.filter(({ isEdited }) => isEdited);
    const conflicts = edited.filter(({ hasConflict }) => hasConflict);
    if (conflicts.length > 0) return conflicts;
    const contents = new Map(edited.map(({ name, content }) => [name, content]));
    if (!(await this.store.write(contents, (name, stored) => isSame(stored, this.files.get(name)?.saved)))) {
      await this.load([...contents.keys()]);
      return this.save(files.filter((file) => this.files.get(file.name) === file));
    }
    for (const file of edited) file.saved = contents.get(file.name);
    this.emit('save');
    return [];
  }

  /** Whether `remove` would do anything. */
  isRemovable({ name, content, saved }: ProjectFile): boolean {
    return [content, saved].some((each) => !isSame(each, this.samples.get(name)));
  }

  /** Deletes a file for good. A sample goes back to how it came. */
  async remove({ name }: ProjectFile): Promise<void> {
    await this.store.delete(name);
    const sample = this.samples.get(name);
    if (sample === undefined) this.files.delete(name);
    else Object.assign(this.set(name, sample), { saved: sample, hasConflict: false });
    this.emit('change', [name]);
  }

  /** Catches up with the store. A file that can't be read doesn't hold up the others. */
  private async load(names: string[]): Promise<void> {
    const contents = await this.store.read(names);
    const errors: unknown[] = [];
    names.forEach((name, at) => {
      try {
        this.takeSaved(name, contents[at] ?? this.samples.get(name));
      } catch (error) {
        errors.push(error);
      }
    });
    this.emit('change', names);
    if (errors.length > 0) throw errors[0];
  }

  private set(name: string, content: Content): ProjectFile {
    const file = this.files.get(name);
    if (typeof file?.content === typeof content) file!.replace(content);
    else
      this.files.set(name, typeof content === 'string' ? new SceneFile(name, content) : new ProjectFile(name, content));
    return this.files.get(name)!;
  }

  /** Follows what is saved, except that this tab's own edits are kept. */
  private takeSaved(name: string, saved: Content | undefined): void {
    const file = this.files.get(name);
    if (file && isSame(file.saved, saved)) return;
    if (file?.isEdited)
      Object.assign(file, { saved, hasConflict: saved !== undefined && !isSame(saved, file.content) });
    else if (saved === undefined) this.files.delete(name);
    else Object.assign(this.set(name, saved), { saved, hasConflict: false });
  }
}
