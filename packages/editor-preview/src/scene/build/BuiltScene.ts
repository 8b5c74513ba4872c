import type { Container } from 'pixi.js';
import type { NodePath } from '../format/nodePaths';
import type { SceneDocument, SceneNode } from '../format/schema';
import type { LoadedScene } from '../load/loadScene';
import { readBack } from './readBack';
import type { SceneAssets } from './SceneAssets';

/** What a Pixi node was built from. */
export interface ScenePlace {
  /** The scene's own file, or one that it instances. */
  readonly file: string;
  /** Within that file. */
  readonly path: NodePath;
  readonly node: SceneNode;
  /** The place of the instance that brought that file in. Null in the scene's own file. */
  readonly instance: ScenePlace | null;
}

/**
 * The Pixi nodes of a scene, and the way between them and its document. It owns their images, fonts and geometry.
 * @example
 * scene.root.on('pointertap', ({ target }) => {
 *   const path = scene.pathOf(target);
 *   if (path) inspect(sceneNodeAt(scene.document, path));
 * });
 */
export class BuiltScene {
  readonly file: string;
  /** What it was built from. Edits to the Pixi nodes don't change it. */
  readonly document: SceneDocument;
  /** The node of the document's `root`. */
  readonly root: Container;
  destroyed = false;
  private byPath: Map<string, Container> | undefined;

  /** @internal */
  constructor(
    { file, document }: LoadedScene,
    private readonly places: Map<Container, ScenePlace>,
    private readonly assets: SceneAssets,
  ) {
    this.file = file;
    this.document = document;
    [this.root] = places.keys();
  }

  /** The Pixi node that was built for a path in the scene's own document. */
  nodeAt(path: NodePath): Container | undefined {
    this.byPath ??= new Map(
      [...this.places].filter(([, place]) => !place.instance).map(([built, place]) => [place.path.join(), built]),
    );
    return this.byPath.get(path.join());
  }

  /** A Pixi node's path in the scene's own document. All that is inside an instance has the instance's path. */
  pathOf(built: Container): NodePath | undefined {
    let place = this.places.get(built);
    while (place?.instance) place = place.instance;
    return place?.path;
  }

  /** What a Pixi node was built from, in whichever file. */
  placeOf(built: Container): ScenePlace | undefined {
    return this.places.get(built);
  }

  /**
   * A new document, with the edits made to the Pixi nodes, and the nodes that were added, moved or removed.
   * @throws SceneError that names the node, for an edit that a scene file can't hold, such as a filter.
   */
  toDocument(): SceneDocument {
    if (this.destroyed) throw new Error(`The scene "${this.file}" is destroyed. Serialize its document instead.`);
    return structuredClone({ ...this.document, root: readBack(this, this.assets) });
  }

  /** Destroys every node that it built, and frees their targets, textures and fonts. Twice is harmless. */
  destroy(): void {
    this.destroyed = true;
    this.byPath = undefined;
    destroyScene(this.places, this.assets);
  }
}

/** Parents first: each lets go of all its children at once. A node that the user added is left alive. */
export function destroyScene(places: Map<Container, ScenePlace>, assets: SceneAssets): void {
  assets.detachAll();
  for (const [built, { node }] of places) {
    if (built.destroyed) continue;
    if (node.type === 'group') built.mask = null;
    built.destroy({ style: true });
  }
  places.clear();
  assets.destroy();
}
