import type { Container } from 'pixi.js';
import type { NodePath } from '../format/nodePaths';
import type { SceneDocument, SceneNode } from '../format/schema';
import type { LoadedScene } from '../load/loadScene';
import { readBack } from './readBack';
import type { SceneAssets } from './SceneAssets';

/** The node of a scene file that a Pixi node was built from, and where to find it. */
export interface ScenePlace {
  /** The file that holds the node: the scene's own file, or one that an `instance` node brings in. */
  readonly file: string;
  /** The node's path within `file`. */
  readonly path: NodePath;
  /** The node as the file describes it. */
  readonly node: SceneNode;
  /** The place of the `instance` node that brought `file` in. Null for a node of the scene's own file. */
  readonly instance: ScenePlace | null;
}

/**
 * The Pixi nodes that `buildScene` made, with methods that map between them and the scene's document. It owns the
 * nodes' images, fonts and geometry.
 * @example
 * scene.root.on('pointertap', ({ target }) => {
 *   const path = scene.pathOf(target);
 *   if (path) inspect(sceneNodeAt(scene.document, path));
 * });
 */
export class BuiltScene {
  /** The URL or path of the scene's file. */
  readonly file: string;
  /** The document that the scene was built from. Edits to the Pixi nodes don't change it: see `toDocument`. */
  readonly document: SceneDocument;
  /** The Pixi node that was built for the document's `root`. */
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

  /**
   * Returns a Pixi node's path in the scene's own document. Every node inside an instance gets the path of the
   * `instance` node. Undefined for a node that this scene didn't build.
   */
  pathOf(built: Container): NodePath | undefined {
    let place = this.places.get(built);
    while (place?.instance) place = place.instance;
    return place?.path;
  }

  /** Returns the scene node that a Pixi node was built from, even if it is in an instanced file. */
  placeOf(built: Container): ScenePlace | undefined {
    return this.places.get(built);
  }

  /**
   * Returns a new document that describes the Pixi nodes as they are now, including edits, and nodes that were added,
   * moved or removed.
   * @throws SceneError that names the node, for an edit that a scene file can't hold, such as a filter.
   */
  toDocument(): SceneDocument {
    if (this.destroyed) throw new Error(`The scene "${this.file}" is destroyed. Serialize its document instead.`);
    return structuredClone({ ...this.document, root: readBack(this, this.assets) });
  }

  /**
   * Destroys every node that the scene built, and frees their render targets, textures and fonts. A second call does
   * nothing.
   */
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
