import { serializeScene, type ReadFile, type SceneDocument } from 'oriel/editor-preview';
import { EventEmitter } from 'pixi.js';
import { History, type Direction, type Step } from './History';
import { isSame, ProjectFile, type Content } from './ProjectFile';
import { SceneFile, type Selection } from './SceneFile';
import { Store } from './Store';

interface ProjectEvents {
  /** These files are about to get content that was not edited here, or to go. */
  beforereplace: [names: string[]];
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
  readonly history = new History();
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

  /** The other scenes that show any of some files, at any depth. */
  usersOf(names: string[]): SceneFile[] {
    const shows = (scene: SceneFile): boolean => this.needsOf(scene).files.some(({ name }) => names.includes(name));
    return this.scenes.filter((scene) => !names.includes(scene.name) && shows(scene));
  }

  /** Adds files or gives them new content, unsaved. All that it replaces is one step to undo. */
  put(contents: Map<string, Content>): ProjectFile[] {
    const names = [...contents.keys()];
    const step: Step = new Map();
    this.emit('beforereplace', names);
    const files = [...contents].map(([name, content]) => this.set(name, content, step));
    this.history.record(step);
    this.emit('change', names);
    return files;
  }

  /** Changes a copy of a scene's document. If the result isn't a valid scene, this throws and nothing is changed. */
  edit(scene: SceneFile, change: (document: SceneDocument) => void, selection = scene.selection): void {
    const edited = structuredClone(scene.document);
    change(edited);
    if (JSON.stringify(edited) === JSON.stringify(scene.document)) return;
    const content = serializeScene(edited, scene.name);
    this.refuseLoops(scene, new SceneFile(scene.name, content).uses);
    this.rewrite(scene, content, selection);
  }

  /** Gives a scene new text, as one step to undo. */
  rewrite(scene: SceneFile, content: string, selection: Selection = []): void {
    if (content === scene.content) return;
    const restore = scene.snapshot();
    scene.replace(content, selection);
    this.history.record(new Map([[scene, restore]]));
    this.emit('change', [scene.name]);
  }

  /** Undoes or redoes a step, as seen from a scene. Returns the files that it changed, unsaved. */
  travel(direction: Direction, scene: SceneFile): ProjectFile[] {
    const files = this.history.travel(direction, scene);
    const names = files.map(({ name }) => name);
    this.emit('change', names);
    return files;
  }

  async loadSaved(): Promise<void> {
    try {
      await this.load(await this.store.names());
    } finally {
      for (const file of this.files.values()) this.history.forget(file);
    }
  }

  /** Saves those that are edited, or none. Returns those in the way: saving them would wipe another tab's work. */
  async save(files: ProjectFile[]): Promise<ProjectFile[]> {
    const edited = files.filter(({ isEdited }) => isEdited);
    const conflicts = edited.filter(({ hasConflict }) => hasConflict);
    if (edited.length === 0 || conflicts.length > 0) return conflicts;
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
    const step: Step = new Map();
    this.emit('beforereplace', [name]);
    if (sample === undefined) this.delete(name);
    else Object.assign(this.set(name, sample, step), { saved: sample, hasConflict: false });
    this.history.record(step);
    this.emit('change', [name]);
  }

  /** Only what is new is looked at, so that a file which came with a loop can be mended. */
  private refuseLoops(scene: SceneFile, uses: string[]): void {
    const known = scene.uses;
    const added = uses.flatMap((name) => (known.includes(name) ? [] : (this.scene(name) ?? [])));
    const looping = added.find((other) => this.needsOf(other).files.includes(scene));
    if (!looping) return;
    const reason = looping === scene ? "a scene can't show itself" : `${looping.name} already shows ${scene.name}`;
    throw new Error(`Nothing was changed: ${reason}, so that would be an endless loop. Choose another scene.`);
  }

  /** Catches up with the store. A file that can't be read doesn't hold up the others. */
  private async load(names: string[]): Promise<void> {
    const contents = await this.store.read(names);
    const errors: unknown[] = [];
    this.emit('beforereplace', names);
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

  /** @param step Gets the way back, if a file is replaced. */
  private set(name: string, content: Content, step: Step): ProjectFile {
    const file = this.files.get(name);
    if (file && typeof file.content === typeof content) {
      if (!isSame(file.content, content)) step.set(file, file.snapshot());
      file.replace(content);
      return file;
    }
    const added = typeof content === 'string' ? new SceneFile(name, content) : new ProjectFile(name, content);
    this.files.set(name, added);
    return added;
  }

  private delete(name: string): void {
    const file = this.files.get(name);
    if (file) this.history.forget(file);
    this.files.delete(name);
  }

  /** Follows what is saved, except that this tab's own edits are kept. */
  private takeSaved(name: string, saved: Content | undefined): void {
    const file = this.files.get(name);
    if (file && isSame(file.saved, saved)) return;
    if (file?.isEdited)
      Object.assign(file, { saved, hasConflict: saved !== undefined && !isSame(saved, file.content) });
    else if (saved === undefined) this.delete(name);
    else {
      const step: Step = new Map();
      const taken = Object.assign(this.set(name, saved, step), { saved, hasConflict: false });
      // Undo saves an image or a font at once, which would wipe the other tab's work with no question.
      if (taken instanceof SceneFile) this.history.record(step);
      else this.history.forget(taken);
    }
  }
}
