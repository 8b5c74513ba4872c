import {
  Bounds,
  Matrix,
  multiplyColors,
  RenderGroup,
  updateRenderGroupTransform,
  updateRenderGroupTransforms,
  updateTransformAndChildren,
  type Container,
  type PointData,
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

/** Updates a node that has no children at once, without Pixi's list. */
export function updateLeafTransform(node: Container, group: RenderGroup): void {
  group.structureDidChange = true;
  if (node._updateFlags) return updateTransformAndChildren(node, group.updateTick++, 0);
  node.didChange = false;
  node.updateLocalTransform();
  if (node.parent === group.root) node.relativeGroupTransform.copyFrom(node.localTransform);
  else node.relativeGroupTransform.appendFrom(node.localTransform, node.parent!.relativeGroupTransform);
}

const placed = new Matrix();

/** Changes whenever Pixi works out the node's transforms. */
export const updateTickOf = (node: Container): number => node.updateTick;

/** How far a node is from where Pixi last placed it in its render group. Null if more than its position has changed. */
export function pendingShiftOf(node: Container): PointData | null {
  const { parent, relativeGroupTransform: before } = node;
  node.updateLocalTransform();
  if (parent!.renderGroup) placed.copyFrom(node.localTransform);
  else placed.appendFrom(node.localTransform, parent!.relativeGroupTransform);
  const [x, y] = [placed.tx - before.tx, placed.ty - before.ty];
  const isSame = placed.a === before.a && placed.b === before.b && placed.c === before.c && placed.d === before.d;
  return isSame && !node._updateFlags && node.includeInBuild && Number.isFinite(x + y) ? { x, y } : null;
}

/** Has Pixi report a node's next move, though it hasn't been told of the last. */
export function acceptMove(node: Container): void {
  node.didChange = false;
}

export function flagMoved(node: Container): void {
  node.didChange = true;
}

/** Puts a group's origin at a point of the view, in the middle of a drawing. */
export function moveGroupTo(group: RenderGroup, { x, y }: PointData): void {
  group.worldTransform.tx = x;
  group.worldTransform.ty = y;
  group.invalidateMatrices();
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

export const worldTransformOf = (group: PlacedGroup): Matrix => group.worldTransform;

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

/** Where a drawing has a render group, and how it tints it. */
export type PlacedGroup = Pick<RenderGroup, 'worldTransform' | 'worldColorAlpha' | 'structureDidChange'>;

/** Stands in for the render group of a root that has none. Null if it is wholly transparent. */
export function placeLooseRoot(root: Container, worldTransform: Matrix): PlacedGroup | null {
  const alpha = Math.min(root.localAlpha, 1);
  forgetInheritedState(root);
  root.groupTransform.identity();
  const worldColorAlpha = root.localColor + ((alpha * 255) << 24);
  return alpha > 0 && worldColorAlpha !== 0 ? { worldTransform, worldColorAlpha, structureDidChange: true } : null;
}

/** Works out what a node inherits, as Pixi would in a render group. Pixi does it again if the node joins one. */
export function placeLooseNode(node: Container, parent: Container): void {
  node.updateLocalTransform();
  node.groupTransform.appendFrom(node.localTransform, parent.groupTransform);
  node.groupColor = multiplyColors(node.localColor, parent.groupColor);
  node.groupAlpha = Math.min(Math.max(node.localAlpha * parent.groupAlpha, 0), 1);
  node.groupColorAlpha = node.groupColor + ((node.groupAlpha * 255) << 24);
  node.groupBlendMode = node.localBlendMode === 'inherit' ? parent.groupBlendMode : node.localBlendMode;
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
