import { remember, type Engine } from '@oriel/core';
import { Path, Viewport, ViewportContainer } from '@oriel/scene2d';
import {
  Container,
  Graphics,
  Matrix,
  Rectangle,
  Sprite,
  Text,
  Texture,
  type GraphicsContext,
  type Size,
} from 'pixi.js';
import { SharedGraphics } from '../../pixi/SharedGraphics';
import { parseSceneColor } from '../format/colors';
import type { GroupNode, SceneNode, ShapeNode, SpriteNode, TextNode, ViewportNode } from '../format/schema';
import { buildPath } from './buildPath';
import type { SceneAssets } from './SceneAssets';
import { isOutline, lookOf, shapeOfClip } from './shapes';

/** Makes the Pixi node for one node of a document, without its children. Equal shapes share geometry, and instances textures too. */
export class NodeFactory {
  private readonly shared = new Map<object | string, GraphicsContext | Texture | Path>();
  private readonly looks = new Map<ShapeNode, string>();

  constructor(
    private readonly assets: SceneAssets,
    private readonly engine: Engine | undefined,
  ) {}

  create(node: SceneNode, file: string): Container {
    switch (node.type) {
      case 'instance':
        return new Container();
      case 'group':
        return this.createGroup(node);
      case 'sprite':
        return this.createSprite(node, file);
      case 'text':
        return this.createText(node, file);
      case 'viewport':
        return this.createViewport(node);
      default:
        return this.createShape(node);
    }
  }

  private createShape(node: ShapeNode): Graphics | Path {
    if (isOutline(node)) return this.share(this.lookKeyOf(node), () => buildPath(node, this.assets.gradients)).clone();
    return new SharedGraphics(this.share(this.lookKeyOf(node), () => this.assets.draw(node)));
  }

  /** A path can be long, and is met again in each instance. */
  private lookKeyOf(node: ShapeNode): string {
    if ('d' in node || 'points' in node) return remember(this.looks, node, () => describeLook(node));
    return describeLook(node);
  }

  private createGroup({ clip }: GroupNode): Container {
    const group = new Container();
    if (!clip) return group;
    const shape = shapeOfClip(clip);
    const mask = isOutline(shape)
      ? this.share(clip, () => buildPath(shape, this.assets.gradients)).clone()
      : new Graphics(this.share(clip, () => this.assets.draw(shape)));
    Object.assign(this.assets.own(mask), { x: clip.x ?? 0, y: clip.y ?? 0, label: 'clip' });
    group.mask = group.addChild(mask);
    return group;
  }

  private createSprite(node: SpriteNode, file: string): Sprite {
    const { anchorX: x = 0, anchorY: y = 0, tint = 'white' } = node;
    const texture = this.share(node, () => this.createTexture(node, file));
    return new Sprite({ texture, anchor: { x, y }, tint: parseSceneColor(tint).toNumber() });
  }

  private createTexture(node: SpriteNode, file: string): Texture {
    const source = this.assets.sourceOf(file, node.image, node.smooth ?? true);
    const { x, y, width, height } = node.frame ?? { x: 0, y: 0, width: source.width, height: source.height };
    if (x + width > source.width || y + height > source.height) {
      throw new Error(`its frame reaches outside the image, which is ${source.width}×${source.height}. Shrink it.`);
    }
    const size = sizeOfSprite(node, { width, height });
    // The size goes into the texture, which leaves the node's scale and pivot as the file gives them.
    const orig = new Rectangle(0, 0, size.width, size.height);
    return this.assets.own(new Texture({ source, frame: new Rectangle(x, y, width, height), orig }));
  }

  private createText(node: TextNode, file: string): Text {
    return new Text({
      text: node.text,
      anchor: { x: node.anchorX ?? 0, y: node.anchorY ?? 0 },
      style: {
        fontFamily: this.assets.familyOf(file, node.fontFamily ?? 'sans-serif'),
        fontSize: node.fontSize ?? 16,
        fontWeight: node.bold ? 'bold' : 'normal',
        fontStyle: node.italic ? 'italic' : 'normal',
        fill: parseSceneColor(node.fill ?? 'black').toHexa(),
        align: node.align ?? 'left',
        wordWrap: node.wrapWidth !== undefined,
        wordWrapWidth: node.wrapWidth ?? 0,
        // Chinese and Japanese have no spaces to break at.
        breakWords: true,
        lineHeight: node.lineHeight ?? 0,
        letterSpacing: node.letterSpacing ?? 0,
      },
    });
  }

  private createViewport(node: ViewportNode): ViewportContainer {
    const { engine } = this;
    if (!engine) throw new Error('a viewport needs an engine. Call buildScene(scene, { engine }).');
    const { width, height, background, scrollX = 0, scrollY = 0, zoom = 1 } = node;
    const clearColor = background && parseSceneColor(background);
    const canvasTransform = new Matrix().translate(-scrollX, -scrollY).scale(zoom, zoom);
    const viewport = new Viewport({ world: this.assets.createWorld(), canvasTransform });
    return new ViewportContainer({ engine, viewport, width, height, clearColor });
  }

  private share<Resource extends GraphicsContext | Texture | Path>(
    owner: object | string,
    create: () => Resource,
  ): Resource {
    if (!this.shared.has(owner)) this.shared.set(owner, create());
    return this.shared.get(owner) as Resource;
  }
}

const describeLook = (node: ShapeNode): string => JSON.stringify(lookOf(node));

/** Given only one side, a sprite keeps the proportions of its frame. */
export function sizeOfSprite(node: SpriteNode, { width, height }: Size): Size {
  const factor = node.width === undefined ? (node.height ?? height) / height : node.width / width;
  return { width: node.width ?? width * factor, height: node.height ?? height * factor };
}

/** The Pixi node that holds the children of a built node. */
export const contentOf = (built: Container): Container =>
  built instanceof ViewportContainer ? built.viewport.world : built;
