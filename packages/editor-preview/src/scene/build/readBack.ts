import { Path, ViewportContainer } from '@oriel/scene2d';
import { Container, Graphics, Sprite, Text, type PointData } from 'pixi.js';
import { SharedGraphics } from '../../pixi/SharedGraphics';
import { childrenOf, keysOf, type NodePath } from '../format/nodePaths';
import type { GroupNode, SceneNode, ShapeNode, SpriteNode, TextNode, ViewportNode } from '../format/schema';
import { SCENE_LIMITS } from '../limits';
import { resolveScenePath } from '../load/files';
import { formatKeys, SceneError } from '../SceneError';
import type { BuiltScene, ScenePlace } from './BuiltScene';
import { isSameValue } from './draftKeys';
import { readCommonKeys } from './readCommonKeys';
import { readSprite } from './readSprite';
import { readText } from './readText';
import { readViewport } from './readViewport';
import type { SceneAssets } from './SceneAssets';
import { ShapeReader } from './ShapeReader';
import { UnsavableEdit } from './UnsavableEdit';

/** One Pixi node in the words of the format, and the Pixi nodes that are to be its children there. */
interface Reading {
  node: SceneNode;
  children: Container[];
}

/**
 * The nodes of a built scene as they are now. A key that didn't change stays as it was written, or left out.
 * @throws SceneError for an edit that the format can't say.
 */
export const readBack = (scene: BuiltScene, assets: SceneAssets): SceneNode =>
  new TreeReader(scene, assets).readTree(scene.root, []);

class TreeReader {
  private readonly shapes: ShapeReader;

  constructor(
    private readonly scene: BuiltScene,
    private readonly assets: SceneAssets,
  ) {
    this.shapes = new ShapeReader(assets);
  }

  readTree(built: Container, path: NodePath): SceneNode {
    const { file } = this.scene;
    // A viewport that shows itself would never end.
    if (path.length >= SCENE_LIMITS.depth) {
      throw new SceneError(file, ['root'], `its nodes are over ${SCENE_LIMITS.depth} deep. Nest them less.`);
    }
    const { node, children } = this.naming(built, path, () => this.readNode(built, file));
    if (node.type === 'instance') this.checkInstanced(built, children, path);
    else if ((node.type === 'group' || node.type === 'viewport') && !(built instanceof Graphics)) {
      if (node.children || children.length > 0) {
        node.children = children.map((child, index) => this.readTree(child, [...path, index]));
      }
    }
    return node;
  }

  /** An instance is only the name of a file, so all that is below it has to be as that file has it. */
  private checkInstanced(parent: Container, children: Container[], path: NodePath): void {
    const place = this.scene.placeOf(parent)!;
    const { node } = place;
    const file = node.type === 'instance' ? resolveScenePath(place.file, node.scene) : place.file;
    const written = node.type === 'instance' ? [this.assets.rootOf(file)] : childrenOf(node);
    const refuse = (built: Container, edit: string): never => {
      const reason = `the node ${this.nameOf(built)} can't be saved, since an instance can't hold ${edit}. Make that edit in "${file}".`;
      throw new SceneError(this.scene.file, keysOf(path), reason);
    };
    const places = children.map((child) => this.scene.placeOf(child));
    if (places.length !== written.length || places.some((at, index) => at?.node !== written[index])) {
      refuse(parent, 'a change to its children');
    }
    children.forEach((child, index) => {
      const reading = this.naming(child, path, () => this.readNode(child, file));
      const key = findChangedKey(written[index], reading.node);
      if (key) refuse(child, `a change to its "${key}"`);
      this.checkInstanced(child, reading.children, path);
    });
  }

  /** @param file The scene file that the node is to be written in. */
  private readNode(built: Container, file: string): Reading {
    if (built.destroyed) throw new UnsavableEdit('a destroyed node', 'Serialize the document of the scene instead.');
    const place = this.scene.placeOf(built);
    const { node, children, offset } = this.readContent(built, place, file);
    readCommonKeys(built, node, offset);
    return { node, children };
  }

  /** `offset` is where the origin of the format's node lies within the Pixi node. */
  private readContent(built: Container, place: ScenePlace | undefined, file: string): Reading & { offset?: PointData } {
    const written = place?.node;
    if (built.constructor === Container) {
      if (written?.type !== 'instance') return this.readGroup(built, written as GroupNode | undefined);
      const scene = this.assets.nameIn(file, resolveScenePath(place!.file, written.scene), written.scene);
      return { node: { ...written, scene }, children: inDrawingOrder(built) };
    }
    const leaf = this.readLeaf(built, written, file);
    if (built.children.length === 0) return leaf;
    throw new UnsavableEdit(`children of a ${leaf.node.type}`, 'Put them in a group, or in the world of a viewport.');
  }

  /** Classes are compared exactly, since a subclass may draw anything. */
  private readLeaf(built: Container, written: SceneNode | undefined, file: string): Reading & { offset?: PointData } {
    switch (built.constructor) {
      case Path:
      case SharedGraphics:
      case Graphics:
        return { ...this.shapes.readShape(built as Graphics | Path, written as ShapeNode), children: [] };
      case Sprite:
        return { node: readSprite(built as Sprite, written as SpriteNode, file, this.assets), children: [] };
      case Text:
        return { node: readText(built as Text, written as TextNode, file, this.assets), children: [] };
      case ViewportContainer: {
        const container = built as ViewportContainer;
        const { anchor, width, height, viewport } = container;
        const node = readViewport(container, written as ViewportNode);
        const offset = { x: -anchor.x * width, y: -anchor.y * height };
        return { node, offset, children: this.childrenOfWorld(viewport.world, file) };
      }
      default:
        throw new UnsavableEdit(`a ${classNameOf(built)}`, 'Remove it before saving.');
    }
  }

  private readGroup(built: Container, written: GroupNode = { type: 'group' }): Reading {
    const node = { ...written };
    const { mask } = built;
    const maskPlace = mask instanceof Container ? this.scene.placeOf(mask) : undefined;
    this.shapes.readClip(built, node, maskPlace?.node);
    return { node, children: inDrawingOrder(built).filter((child) => child !== mask) };
  }

  /** The format has no keys for a viewport's world. So a world that needs any becomes the viewport's one child. */
  private childrenOfWorld(world: Container, file: string): Container[] {
    if (world.constructor !== Container || this.scene.placeOf(world)) return [world];
    try {
      const { node, children } = this.readNode(world, file);
      return isSameValue(node, { type: 'group' }) ? children : [world];
    } catch (error) {
      if (!(error instanceof UnsavableEdit)) throw error;
      throw new UnsavableEdit(`${error.edit} (in viewport.world)`, error.remedy);
    }
  }

  private naming(built: Container, path: NodePath, read: () => Reading): Reading {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof UnsavableEdit)) throw error;
      const problem = this.scene.placeOf(built) ? "can't be saved, since" : 'was not built from this file, and';
      const reason = `the node ${this.nameOf(built)} ${problem} a scene file can't hold ${error.edit}. ${error.remedy}`;
      throw new SceneError(this.scene.file, keysOf(path), reason);
    }
  }

  private nameOf(built: Container): string {
    const place = this.scene.placeOf(built);
    const name = `"${built.label || (place?.node.type ?? classNameOf(built))}"`;
    return place?.instance ? `${name} (${place.file}: ${formatKeys(keysOf(place.path))})` : name;
  }
}

/** Pixi's build puts an underscore before the names of some classes. */
const classNameOf = (built: Container): string => built.constructor.name.replace(/^_/, '');

/** Pixi sorts by `zIndex` only when it next draws. */
const inDrawingOrder = ({ children, sortableChildren }: Container): Container[] =>
  sortableChildren ? children.toSorted((a, b) => a.zIndex - b.zIndex) : children;

const findChangedKey = (before: object, after: object): string | undefined =>
  Object.keys({ ...before, ...after }).find((key) => !isSameValue(Reflect.get(before, key), Reflect.get(after, key)));
