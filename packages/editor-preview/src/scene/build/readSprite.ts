import { SvgSource } from '@oriel/scene2d';
import { Color, TextureSource, TextureStyle, type Sprite, type Texture } from 'pixi.js';
import { parseSceneColor } from '../format/colors';
import type { SpriteNode } from '../format/schema';
import { setKey } from './draftKeys';
import { sizeOfSprite } from './NodeFactory';
import type { SceneAssets } from './SceneAssets';
import { requireValues, UnsavableEdit } from './UnsavableEdit';

/** @param file The scene file that the node is to be written in. */
export function readSprite(
  sprite: Sprite,
  written: SpriteNode | undefined,
  file: string,
  assets: SceneAssets,
): SpriteNode {
  const { texture, anchor, tint } = sprite;
  const imageFile = texture.destroyed ? undefined : assets.imageFileOf(texture.source);
  if (imageFile === undefined) {
    const remedy = 'Give it the texture of a sprite of this scene, or name the image in the document.';
    throw new UnsavableEdit("a texture that doesn't show one of the scene's image files", remedy);
  }
  refuseOtherSampling(texture);
  const node: SpriteNode = { ...written, type: 'sprite', image: assets.nameIn(file, imageFile, written?.image) };
  const { source, orig } = texture;
  const { x, y, width, height } = texture.frame;
  if (x + width > source.width || y + height > source.height) throw new UnsavableEdit('a frame outside its image');
  const { frame = { x: 0, y: 0, width: source.width, height: source.height } } = node;
  if (x !== frame.x || y !== frame.y || width !== frame.width || height !== frame.height) {
    const isWhole = width === source.width && height === source.height;
    setKey(node, 'frame', isWhole ? undefined : { x, y, width, height });
  }
  const size = sizeOfSprite(node, texture.frame);
  if (size.width !== orig.width || size.height !== orig.height) {
    const isNatural = orig.width === width && orig.height === height;
    setKey(node, 'width', isNatural ? undefined : orig.width);
    setKey(node, 'height', isNatural ? undefined : orig.height);
  }
  setKey(node, 'anchorX', anchor.x, 0);
  setKey(node, 'anchorY', anchor.y, 0);
  if (tint !== parseSceneColor(node.tint ?? 'white').toNumber()) node.tint = new Color(tint).toHex();
  // An SVG file has no pixels to keep hard.
  if (!(source instanceof SvgSource)) setKey(node, 'smooth', source.magFilter === 'linear', true);
  return node;
}

function refuseOtherSampling(texture: Texture): void {
  const { source } = texture;
  const { alphaMode, format, autoGenerateMipmaps } = TextureSource.defaultOptions;
  const { addressMode, maxAnisotropy = 1 } = TextureStyle.defaultOptions;
  requireValues(texture, { rotate: 0, trim: null }, 'texture.');
  if (source instanceof SvgSource) return;
  requireValues(source, { resolution: 1, alphaMode, format, autoGenerateMipmaps }, 'texture.source.');
  requireValues(
    source.style,
    { minFilter: source.magFilter, addressModeU: addressMode, addressModeV: addressMode, maxAnisotropy },
    'texture.source.style.',
  );
}
