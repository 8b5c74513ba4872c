import type { Engine } from 'oriel/core';
import { buildScene, sceneNodeAt } from 'oriel/editor-preview';
import type { BuiltScene, NodePath, SceneDocument, SceneNode } from 'oriel/editor-preview';
import { Container, EventEmitter } from 'pixi.js';
import type { Project } from './Project';
import { childrenOf } from './references';
import type { SceneFile, Selection } from './SceneFile';

interface SessionEvents {
  /** Another file is open, or its document or selection has changed. */
  change: [];
  /** The world holds a new building of the scene, or nothing if `problem` says why not. */
  build: [isOtherFile: boolean];
  /** A node is shown in another place than the document gives it, or is back in that. */
  preview: [];
  /** There is a draft now, or no longer. */
  draft: [];
}

export type Placement = Pick<SceneNode, 'x' | 'y' | 'scaleX' | 'scaleY'>;

export const isSamePath = (a: NodePath, b: NodePath): boolean => a.join() === b.join();

/** The scene that is open: its file, and the Pixi nodes that all of the editor's views show. */
export class Session extends EventEmitter<SessionEvents> {
  readonly world = new Container({ label: 'world' });
  /** Null while the nodes on show are not those of the document, since paths would then name the wrong ones. */
  scene: BuiltScene | null = null;
  problem: unknown = null;
  private built: BuiltScene | null = null;
  private building: AbortController | null = null;
  private isWorldAhead = false;
  private commitDraft: (() => boolean) | null = null;

  constructor(
    private readonly engine: Engine,
    readonly project: Project,
    public file: SceneFile,
  ) {
    super();
    // A draft goes into the document that it was begun on. The file then counts as edited, so that work is kept.
    project.on('beforereplace', (names) => names.includes(this.file.name) && this.settle());
    project.on('change', () => {
      this.file = project.scene(this.file.name) ?? project.scenes[0];
      if (!this.isWorldAhead) void this.rebuild();
      this.emit('change');
    });
    void this.rebuild();
  }

  get selection(): Selection {
    return this.file.selection;
  }

  /** The selected node, if there is just one. */
  get selected(): SceneNode | undefined {
    return this.selection.length === 1 ? this.nodeAt(this.selection[0]) : undefined;
  }

  /** Whether something has been typed or picked that the document doesn't have yet. */
  get hasDraft(): boolean {
    return this.commitDraft !== null;
  }

  nodeAt(path: NodePath): SceneNode | undefined {
    return sceneNodeAt(this.file.document, path);
  }

  isSelected(path: NodePath): boolean {
    return this.selection.some((each) => isSamePath(each, path));
  }

  /** @param commit Makes the edit that is being typed, and returns false if it was refused. */
  setDraft(commit: (() => boolean) | null): void {
    this.commitDraft = commit;
    this.emit('draft');
  }

  /** Takes in the draft, if any. Returns false if it was refused. */
  settle(): boolean {
    const { commitDraft } = this;
    if (!commitDraft) return true;
    this.setDraft(null);
    return commitDraft();
  }

  open(file: SceneFile): void {
    this.settle();
    if (file === this.file) return;
    this.file = file;
    void this.rebuild();
    this.emit('change');
  }

  select(selection: Selection): void {
    this.settle();
    if (JSON.stringify(selection) === JSON.stringify(this.selection)) return;
    this.file.selection = selection;
    this.emit('change');
  }

  /** Adds a node to the selection, or takes it out. Those with another parent are let go. */
  toggle(path: NodePath): void {
    const isSibling = (each: NodePath): boolean =>
      each.length === path.length && isSamePath(each.slice(0, -1), path.slice(0, -1)) && !isSamePath(each, path);
    this.select([...this.selection.filter(isSibling), ...(this.isSelected(path) ? [] : [path])]);
  }

  /** Edits the open scene, as `Project.edit` does. */
  edit(change: (document: SceneDocument) => void, selection = this.selection): void {
    this.settle();
    this.project.edit(this.file, change, selection);
  }

  /** Shows the selected nodes in other places, with no edit. With no argument, it puts them back. */
  preview(placementOf: (node: SceneNode) => Placement = (node) => node): void {
    for (const path of this.selection) {
      const node = this.nodeAt(path)!;
      const { x = 0, y = 0, scaleX = 1, scaleY = 1 } = { ...node, ...placementOf(node) };
      this.scene?.nodeAt(path)!.updateTransform({ x, y, scaleX, scaleY });
    }
    this.emit('preview');
  }

  /** Places the selected Pixi nodes themselves, where other edits build the scene again. So less is repainted. */
  place(placementOf: (node: SceneNode) => Placement): void {
    this.preview(placementOf);
    this.isWorldAhead = !this.building;
    try {
      this.edit((document) => {
        for (const node of this.selection.map((path) => sceneNodeAt(document, path)!))
          Object.assign(node, placementOf(node));
      });
    } finally {
      this.isWorldAhead = false;
      this.preview();
    }
  }

  private async rebuild(): Promise<void> {
    const { engine, file, project, built } = this;
    this.building?.abort();
    const { signal } = (this.building = new AbortController());
    this.scene = built?.file === file.name && hasSameNodes(built.document.root, file.document.root) ? built : null;
    let scene: BuiltScene | null = null;
    let problem: unknown = null;
    try {
      scene = await buildScene(file.name, { engine, read: project.read, signal });
    } catch (error) {
      problem = error;
    }
    if (signal.aborted) return scene?.destroy();

    built?.destroy();
    this.built = this.scene = scene;
    this.building = null;
    this.problem = problem;
    if (scene) this.world.addChild(scene.root);
    this.emit('build', built?.file !== file.name);
  }
}

function hasSameNodes(a: SceneNode, b: SceneNode): boolean {
  const [ours, theirs] = [childrenOf(a), childrenOf(b)];
  return a.type === b.type && ours.length === theirs.length && ours.every((each, at) => hasSameNodes(each, theirs[at]));
}
