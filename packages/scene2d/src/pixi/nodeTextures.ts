import type { BitmapText, Container, Graphics, Mesh, Sprite, Texture, TextureSource } from 'pixi.js';
import { DRAWING, isPath } from '../paths/Drawing';

/** False if what the node draws with is destroyed, or an image yet to load. It draws nothing, where Pixi would throw. */
export function isAlive(node: Container): boolean {
  if (node.destroyed) return false;
  if (node.renderPipeId === 'sprite') return !isUnusable((node as Sprite).texture);
  if ((node as Graphics).context?.destroyed || (node as Mesh).geometry?.buffers === null) return false;
  return !usesTexture(node, isUnusable);
}

/** Whether any texture that a node's own content is drawn with passes a test. */
export function usesTexture(node: Container, test: (texture: Texture) => unknown): boolean {
  if (isPath(node)) return node[DRAWING].figures.some(({ picture }) => picture && test(picture.style.texture!));
  if (!isGraphics(node)) return !!(node as Sprite).texture?.isTexture && !!test((node as Sprite).texture);
  for (const each of (node as Graphics).context.instructions ?? []) {
    const used = each.action === 'texture' ? each.data.image : each.data.style.texture;
    if (used && test(used)) return true;
  }
  return false;
}

/** The textures that a node's own content is drawn with, each once. */
export function texturesOf(node: Container): Texture[] {
  const textures: Texture[] = [];
  usesTexture(node, (used) => void (textures.includes(used) || textures.push(used)));
  return textures;
}

const isGraphics = ({ renderPipeId }: Container): boolean =>
  renderPipeId === 'graphics' || renderPipeId === 'smoothGraphics';

const isUnusable = ({ destroyed, source }: Texture): boolean =>
  destroyed || source.destroyed || source.resource?.naturalWidth === 0;

/** A graphic's triangles, and a bitmap text's, hold texture coordinates, so a new frame or source needs new ones. */
export function rebuildTexturedContent(node: Container): void {
  if (node.destroyed) return;
  if (isGraphics(node)) (node as Graphics).context.dirty = true;
  else if (node.renderPipeId === 'bitmapText') (node as BitmapText).onViewUpdate();
}

/** Whether it is an image or a canvas, which Canvas 2D would draw as the GPU does. */
export const isImage = ({ uploadMethodId, alphaMode, format }: TextureSource): boolean =>
  uploadMethodId === 'image' && alphaMode === 'premultiply-alpha-on-upload' && /^(rgba|bgra)8unorm$/.test(format);
