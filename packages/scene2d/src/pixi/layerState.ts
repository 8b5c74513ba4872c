// What of Pixi's state is changed while a part of a layer is drawn.

import type { Container, RenderGroup, Texture } from 'pixi.js';
import { heirsOfBlendMode } from './renderGroups';

/** Call before a group is placed anew: a drawing that is under way has yet to read where it and those below it are. The result puts them back. */
export function keepPlaces(root: RenderGroup): () => void {
  const groups = [root];
  for (const group of groups) groups.push(...group.renderGroupChildren);
  const undoSteps = groups.map((group) => {
    const { worldColor, worldAlpha, worldColorAlpha, _parentCacheAsTextureRenderGroup } = group;
    const transform = group.worldTransform.clone();
    return (): void => {
      Object.assign(group, { worldColor, worldAlpha, worldColorAlpha, _parentCacheAsTextureRenderGroup });
      group.worldTransform.copyFrom(transform);
      group.invalidateMatrices();
    };
  });
  return () => undoSteps.forEach((undo) => undo());
}

/** A layer is blended as a whole, so the nodes in it that inherit its blend mode do without, until the result is called. */
export function withholdBlendMode(root: Container): () => void {
  const { groupBlendMode } = root;
  const heirs = groupBlendMode === 'normal' ? [] : heirsOfBlendMode(root);
  for (const heir of heirs) heir.groupBlendMode = 'normal';
  return () => heirs.forEach((heir) => (heir.groupBlendMode = groupBlendMode));
}

/** Has Pixi draw into a texture with this many of its pixels for each unit. */
export function setTextureScale({ source, frame }: Texture, scale: number): void {
  const width = source.pixelWidth / scale;
  const height = source.pixelHeight / scale;
  Object.assign(source, { _resolution: scale, width, height });
  frame.set(0, 0, width, height);
}
