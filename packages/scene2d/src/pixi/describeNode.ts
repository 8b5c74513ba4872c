import type { Container, Renderer, RenderLayer, ViewContainer } from 'pixi.js';
import { declaredTracking } from '../tracking/declarations';
import { recordOf, trackerOf } from '../tracking/links';
import { isRenderLayer, shownMembersOf } from '../tracking/renderLayers';
import type { Snapshot } from '../tracking/Snapshot';
import { effectiveLayersOf, getVisibilityLayers } from '../tracking/visibilityLayers';
import { drawsItsOwnWay } from './nodeHooks';
import { kindOf } from './nodeKinds';
import { isAlive, texturesOf } from './nodeTextures';
import { updateTransforms } from './renderGroups';
import { addShader, addWorldPlacement } from './shaders';

/** The masks and render layers being described, since a node can be inside its own. */
const open = new Set<Container>();

function describeOnce(node: Container, describe: () => void): void {
  if (open.has(node)) return;
  open.add(node);
  try {
    describe();
  } finally {
    open.delete(node);
  }
}

/** Describes a node's own content, and its masks and filters. */
export function describeNode(node: Container, snapshot: Snapshot, renderer: Renderer): void {
  const kind = kindOf(node);
  const declared = declaredTracking(node);
  if (kind && isAlive(node)) kind.describe(node, snapshot.add((node as ViewContainer).roundPixels), renderer);
  // It must still hear of a texture that has yet to load.
  else if (kind && !node.destroyed) for (const texture of texturesOf(node)) snapshot.addTexture(texture);
  if (declared) {
    snapshot.add(declared.version ? declared.version(node) : node._didViewChangeTick);
    for (const texture of declared.textures?.(node) ?? []) snapshot.addTexture(texture);
  }
  if (!node.effects?.length && !node.boundsArea) return;

  const { filters, filterArea, boundsArea, mask } = node;
  for (const filter of filters ?? []) addShader(filter, snapshot);
  for (const area of [filterArea, boundsArea]) snapshot.add(area?.x).add(area?.y).add(area?.width).add(area?.height);
  snapshot.add(mask).add(node._maskOptions?.inverse).add(node._maskOptions?.channel);
  if (typeof mask !== 'object' || !mask) return;
  describeOnce(mask, () => describeTree(mask, snapshot, renderer));
  if (mask.parentRenderGroup === (node.renderGroup ?? node.parentRenderGroup)) return;
  addWorldPlacement(mask, snapshot);
  addWorldPlacement(node, snapshot);
}

/** Describes what a render layer draws, which may lie in any render group of any world. */
export function describeMembers(layer: RenderLayer, snapshot: Snapshot, renderer: Renderer): void {
  describeOnce(layer, () => {
    layer.renderLayerChildren.forEach(placeMember);
    for (const member of shownMembersOf(layer)) {
      describeHome(member, snapshot);
      describeTree(member, snapshot.add(effectiveLayersOf(member)), renderer);
    }
  });
}

/** A member's world may not have had its turn in this frame. */
function placeMember(member: Container): void {
  for (let tracker = recordOf(member)?.tracker; tracker; tracker = tracker.outer?.tracker) {
    if (tracker.isActive) updateTransforms(tracker);
  }
}

/** The render groups that a member lies in. They still place its filters, and place and tint the groups inside it. */
function describeHome(member: Container, snapshot: Snapshot): void {
  addWorldPlacement(member, snapshot);
  for (let group = member.parentRenderGroup; group; group = group.renderGroupParent) {
    snapshot.add(group.root.groupColor).add(group.root.groupAlpha);
  }
}

/**
 * Describes nodes that Pixi's traversal draws as part of another, and so reads all that it reads, in the order that it
 * would. They may be anywhere: in another group, or in no tree at all.
 */
function describeTree(node: Container, snapshot: Snapshot, renderer: Renderer): void {
  snapshot.dependencies?.nodes.push(node);
  snapshot.add(node).add(node.destroyed).addMatrix(node.relativeGroupTransform);
  snapshot
    .add(node.groupColorAlpha)
    .add(node.globalDisplayStatus)
    .add(node.groupBlendMode)
    .add(node.parentRenderLayer)
    .add(node.includeInBuild)
    .add(getVisibilityLayers(node));
  snapshot.add(node.isCachedAsTexture && trackerOf(node.renderGroup)?.cacheVersion);
  // Nothing is ever equal to a new object.
  if ((kindOf(node)?.isUnknown || drawsItsOwnWay(node)) && !declaredTracking(node)) snapshot.add({});
  describeNode(node, snapshot, renderer);
  if (isRenderLayer(node)) return describeMembers(node, snapshot, renderer);
  if (node.sortableChildren) node.sortChildren();
  for (const child of node.children) describeTree(child, snapshot, renderer);
}
