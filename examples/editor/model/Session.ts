import type { Engine } from 'oriel/core';
import { buildScene, sceneNodeAt, serializeScene } from 'oriel/editor-preview';
import type { BuiltScene, NodePath, SceneDocument, SceneNode } from 'oriel/editor-preview';
import { Container, EventEmitter } from 'pixi.js';
import type { Project } from './Project';
import type { SceneFile } from './SceneFile';

interface SessionEvents {
  /** Another file is open, or its document or selection has changed. */
  change: [];
  /** The world holds a new building of the scene, or nothing if `problem` says why not. */
  build: [isOtherFile: boolean];
}

export const childrenOf = (node: SceneNode): SceneNode[] => ('children' in node && node.children) || [];

/** The scene that is open: its file, and the Pixi nodes that all of the editor's views show. */
export class Session extends EventEmitter<SessionEvents> {
  readonly world = new Container({ label: 'world' });
  problem: unknown = null;
  private built: BuiltScene | null = null;
  private building: AbortController | null = null;
  private isWorldAhead = false;

  constructor(
    private readonly engine: Engine,
    readonly project: Project,
    public file: SceneFile,
  ) {
    super();
    project.on('change', () => {
      if (!this.isWorldAhead) void this.rebuild();
      this.emit('change');
    });
    void this.rebuild();
  }

  /** Null while the nodes on show are older than the document, since paths would then name the wrong ones. */
  get scene(): BuiltScene | null {
    return this.building ? null : this.built;
  }

  get selection(): NodePath | null {
    return this.file.selection;
  }

  get selected(): SceneNode | undefined {
    return this.selection ? sceneNodeAt(this.file.document, this.selection) : undefined;
  }

  open(file: SceneFile): void {
    if (file === this.file) return;
    this.file = file;
    void this.rebuild();
    this.emit('change');
  }

  select(path: NodePath | null): void {
    if (path?.join() === this.selection?.join()) return;
    this.file.selection = path;
    this.emit('change');
  }

  /** Changes a copy of the document. If the result isn't a valid scene, this throws and nothing is changed. */
  edit(change: (document: SceneDocument) => void, selection = this.selection): void {
    const { document, name } = this.file;
    const edited = structuredClone(document);
    change(edited);
    if (JSON.stringify(edited) !== JSON.stringify(document)) this.replace(serializeScene(edited, name), selection);
  }

  replace(text: string, selection: NodePath | null = null): void {
    this.file.replace(text, selection);
    this.project.emit('change', this.file.name);
  }

  /** Moves the Pixi node itself, where other edits build the scene again. So only its area is repainted. */
  move(path: NodePath, x: number, y: number): void {
    const node = this.scene?.nodeAt(path);
    this.isWorldAhead = !!node;
    try {
      node?.position.set(x, y);
      this.edit((document) => Object.assign(sceneNodeAt(document, path)!, { x, y }));
    } finally {
      this.isWorldAhead = false;
    }
  }

  travel(direction: 'undo' | 'redo'): void {
    this.file[direction]();
    this.project.emit('change', this.file.name);
  }

  private async rebuild(): Promise<void> {
    const { engine, file, project } = this;
    this.building?.abort();
    const { signal } = (this.building = new AbortController());
    let scene: BuiltScene | null = null;
    let problem: unknown = null;
    try {
      scene = await buildScene(file.name, { engine, read: project.read, signal });
    } catch (error) {
      problem = error;
    }
    if (signal.aborted) return scene?.destroy();

    const isOtherFile = this.built?.file !== file.name;
    this.built?.destroy();
    this.built = scene;
    this.building = null;
    this.problem = problem;
    if (scene) this.world.addChild(scene.root);
    this.emit('build', isOtherFile);
  }
}
