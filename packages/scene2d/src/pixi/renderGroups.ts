import {
  Bounds,
  Matrix,
  RenderGroup,
  updateRenderGroupTransform,
  updateRenderGroupTransforms,
  updateTransformAndChildren,
  type Container,
} from 'pixi.js';

export const ALL_UPDATES = 0b1111;

/** Puts a node that has moved on Pixi's own list, for its next update of transforms. */
export function queueMove(node: Container, group: RenderGroup): void {
  if (node.didChange && node !== group.root) RenderGroup.prototype.onChildUpdate.call(group, node);
}

/** Oriel's draw lists have taken over the nodes' batch data, so Pixi must build its own list anew. */
export function dropInstructions(group: RenderGroup): void {
  group.structureDidChange = true;
}

export function updateQueuedTransforms(group: RenderGroup): void {
  if (!group.root.destroyed) updateRenderGroupTransforms(group);
}

/**
 * Takes in the change of a node that has no children at once, without Pixi's list.
 * @returns False if it only moved. Its place in its render group is then still to be worked out.
 */
export function updateLeaf(node: Container, group: RenderGroup): boolean {
  const inheritsAnew = node._updateFlags !== 0;
  group.structureDidChange = true;
  if (inheritsAnew) updateTransformAndChildren(node, group.updateTick++, 0);
  else node.updateLocalTransform();
  node.didChange = false;
  return inheritsAnew;
}

/** Gives a group, and those below it, their place in the world, free of any view. */
export function restoreWorldTransforms(group: RenderGroup): void {
  group.root.updateLocalTransform();
  placeGroup(group, group.renderGroupParent ? nearestCache(group.renderGroupParent) : null);
}

/** Places a group as the root of a drawing. Pixi's filters, masks and particles read what this sets. */
export function placeAsRoot(group: RenderGroup, transform: Matrix, isTinted: boolean): void {
  const { localColor, localAlpha } = group.root;
  group.worldTransform.copyFrom(transform);
  group.worldColor = isTinted ? localColor : 0xffffff;
  group.worldAlpha = isTinted ? Math.min(Math.max(localAlpha, 0), 1) : 1;
  group.worldColorAlpha = group.worldColor + (((group.worldAlpha * 255) | 0) << 24);
  group._parentCacheAsTextureRenderGroup = null!;
  group.invalidateMatrices();
  // As a root it is drawn live, or into its own cache. Either way its filters need no offset.
  if (group.isCachedAsTexture) withCacheBounds(group).textureOffsetInverseTransform.identity();
  for (const child of group.renderGroupChildren) placeGroup(child, null);
}

export const worldTransformOf = (group: RenderGroup): Matrix => group.worldTransform;

export const worldColorsOf = (group: RenderGroup): number[] => [group.worldColorAlpha, group.worldAlpha];

/** As in Pixi, a placed group that is wholly transparent draws nothing. A flat one would leave stray pixels. */
export const canDrawGroup = ({ worldAlpha, worldColorAlpha, root: { scale } }: RenderGroup): boolean =>
  worldAlpha > 0 && worldColorAlpha !== 0 && scale.x * scale.y !== 0;

export function placeGroup(group: RenderGroup, cache: RenderGroup | null): void {
  updateRenderGroupTransform(group);
  group._parentCacheAsTextureRenderGroup = cache!;
  group.invalidateMatrices();
  const childCache = nearestCache(group);
  for (const child of group.renderGroupChildren) placeGroup(child, childCache);
}

const nearestCache = (group: RenderGroup): RenderGroup | null =>
  group.isCachedAsTexture ? withCacheBounds(group) : group._parentCacheAsTextureRenderGroup;

/** Pixi's filters read these even if the cache has never been drawn. */
function withCacheBounds(group: RenderGroup): RenderGroup {
  group._textureBounds ??= new Bounds(0, 0, 0, 0);
  return group;
}

/** A root keeps the colour and blend mode that it had under its last parent, and would draw its content with them. */
export function forgetInheritedState(root: Container): void {
  if (root.parentRenderGroup) return;
  root.groupAlpha = 1;
  root.groupColor = 0xffffff;
  root.groupColorAlpha = 0xffffffff;
  root.groupBlendMode = 'normal';
  root.globalDisplayStatus = 7;
}

/** A group that was dissolved in a tree that nobody followed has left its children without what they inherit. */
export function inheritAnew(group: RenderGroup): void {
  for (const child of group.root.children) {
    child._updateFlags = ALL_UPDATES;
    if (!child.didChange) RenderGroup.prototype.onChildUpdate.call(group, child);
  }
}

/** Makes a render group an ordinary container again. */
export function dissolveGroup(root: Container): void {
  // With no parent group to take them over, Pixi would leave the children reporting to one that it has pooled.
  if (!root.parentRenderGroup) root.renderGroup.removeChildren(root.children);
  root.isRenderGroup = false;
  // Pixi wouldn't hand the node's colour, blend mode and visibility down to its children again.
  root._updateFlags = ALL_UPDATES;
}

/**
 * Gives a render group's nodes the blend mode that they would inherit if its root were a plain container. Pixi hands
 * none down through a group. The result undoes that.
 */
export function handDownBlendMode(root: Container): () => void {
  const heirs = heirsOfBlendMode(root);
  const { groupBlendMode } = heirs.shift()!;
  for (const heir of heirs) heir.groupBlendMode = groupBlendMode;
  return () => heirs.forEach((heir) => (heir.groupBlendMode = 'normal'));
}

/** Pixi tints a render group's root twice, as a node and as the group. Until the result is called, it does so once. */
export function tintRootOnce(root: Container): () => void {
  const { groupColor, groupAlpha, groupColorAlpha } = root;
  Object.assign(root, { groupColor: 0xffffff, groupAlpha: 1, groupColorAlpha: 0xffffffff });
  return () => void Object.assign(root, { groupColor, groupAlpha, groupColorAlpha });
}

/** A node, and then those below it that inherit its blend mode, or would if it were no render group. */
export function heirsOfBlendMode(root: Container): Container[] {
  const heirs = [root];
  for (const heir of heirs) {
    if (heir !== root && heir.renderGroup) continue;
    for (const child of heir.children) if (child.localBlendMode === 'inherit') heirs.push(child);
  }
  return heirs;
}
