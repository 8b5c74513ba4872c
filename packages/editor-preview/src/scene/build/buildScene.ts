import type { Engine } from '@oriel/core';
import type { Container } from 'pixi.js';
import { addLateFields } from '../../pixi/nodeDetails';
import { childrenOf, keysOf } from '../format/nodePaths';
import { UNNAMED } from '../format/parseScene';
import type { SceneDocument } from '../format/schema';
import { resolveScenePath, type ReadFile } from '../load/files';
import { loadScene, type LoadedScene } from '../load/loadScene';
import { messageOf, SceneError } from '../SceneError';
import { BuiltScene, destroyScene, type ScenePlace } from './BuiltScene';
import { applyEffectKeys } from './effectKeys';
import { contentOf, NodeFactory } from './NodeFactory';
import { place } from './placement';
import { SceneAssets } from './SceneAssets';

const NODES_PER_PAUSE = 200;

export interface BuildSceneOptions {
  /** The engine that will show the scene. Needed if it has a viewport. */
  engine?: Engine;
  /**
   * The URL or path of the scene's file, when the source is a document. The files that the document names are resolved
   * against it.
   */
  file?: string | URL;
  /** How to read files. It isn't used when the source is a loaded scene. Default: `fetchFile`. */
  read?: ReadFile;
  /** Aborting this signal cancels the build, which then rejects. */
  signal?: AbortSignal;
  /** Awaited after every few hundred nodes, so that a big scene can be spread over frames. */
  pause?: () => Promise<void> | void;
}

/**
 * Builds the Pixi nodes of a scene, and resolves once its images and fonts are ready. If the build fails, it frees
 * whatever it had made.
 * @param source A document, a loaded scene, or the URL or path of a scene file.
 * @throws SceneError
 * @example
 * const scene = await buildScene('levels/cave.scene.json', { engine });
 * showViewport(engine, new Viewport({ world: scene.root }));
 * // Later:
 * scene.destroy();
 */
export async function buildScene(
  source: SceneDocument | LoadedScene | string | URL,
  options: BuildSceneOptions = {},
): Promise<BuiltScene> {
  const { engine, signal, pause } = options;
  const scene = await load(source, options);
  const assets = new SceneAssets(scene);
  const places = new Map<Container, ScenePlace>();
  try {
    await assets.decode();
    signal?.throwIfAborted();
    const factory = new NodeFactory(assets, engine);
    const queue: Pending[] = [{ at: { file: scene.file, path: [], node: scene.document.root, instance: null } }];
    // The iterator also reaches what is added on the way.
    for (const { at, parent, index = 0 } of queue) {
      const built = createNode(factory, at);
      places.set(built, at);
      // Before a clip, so that a child has the same index here as in the document.
      parent?.addChildAt(built, index);
      placesBelow(at, scene).forEach((below, order) =>
        queue.push({ at: below, parent: contentOf(built), index: order }),
      );
      if (pause && places.size % NODES_PER_PAUSE === 0) {
        await pause();
        signal?.throwIfAborted();
      }
    }
    return new BuiltScene(scene, places, assets);
  } catch (error) {
    destroyScene(places, assets);
    throw error;
  }
}

interface Pending {
  at: ScenePlace;
  parent?: Container;
  index?: number;
}

function load(
  source: Parameters<typeof buildScene>[0],
  { file = UNNAMED, read, signal }: BuildSceneOptions,
): LoadedScene | Promise<LoadedScene> {
  if (typeof source !== 'object' || !source) {
    if (typeof source === 'string' && !/^\s*\{/.test(source)) return loadScene(source, { read, signal });
    throw new TypeError('buildScene: give a document from parseScene(), a scene from loadScene(), or a file name.');
  }
  if (source instanceof URL) return loadScene(source, { read, signal });
  return 'documents' in source ? source : loadScene(file, { document: source, read, signal });
}

function createNode(factory: NodeFactory, { node, file, path }: ScenePlace): Container {
  try {
    const built = factory.create(node, file);
    addLateFields(built);
    place(built, node);
    applyEffectKeys(built, node);
    return built;
  } catch (cause) {
    throw new SceneError(file, keysOf(path), messageOf(cause), { cause });
  }
}

function placesBelow(at: ScenePlace, { documents }: LoadedScene): ScenePlace[] {
  if (at.node.type !== 'instance') {
    return childrenOf(at.node).map((node, index) => ({
      file: at.file,
      path: at.path.concat(index),
      node,
      instance: at.instance,
    }));
  }
  const file = resolveScenePath(at.file, at.node.scene);
  return [{ file, path: [], node: documents.get(file)!.root, instance: at }];
}
