import type { Container, Renderer, RenderLayer, ViewContainer } from 'pixi.js';
import { declaredTracking } from '../tracking/declarations';
import { recordOf, trackerOf } from '../tracking/links';
import type { Snapshot } from '../tracking/Snapshot';
import { effectiveLayersOf, getVisibilityLayers } from '../tracking/visibilityLayers';
import { kindOf } from './nodeKinds';
import { isAlive, texturesOf } from './nodeTextures';
import { addShader, addWorldPlacement } from './shaders';

/** The masks being described, since a node can be inside its own mask. */
const openMasks = new Set<Container>();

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
  if (typeof mask !== 'object' || !mask || openMasks.has(mask)) return;
  openMasks.add(mask);
  try {
    describeTree(mask, snapshot, renderer);
  } finally {
    openMasks.delete(mask);
  }
  if (mask.parentRenderGroup === (node.renderGroup ?? node.parentRenderGroup)) return;
  addWorldPlacement(mask, snapshot);
  addWorldPlacement(node, snapshot);
}

export function describeForeignMembers(layer: Container, snapshot: Snapshot, renderer: Renderer): void {
  for (const member of (layer as RenderLayer).renderLayerChildren) {
    if (recordOf(member)) describeTree(member, snapshot.add(effectiveLayersOf(member)), renderer);
  }
}

/** Describes nodes that are drawn as part of another, and may be anywhere: in another group, or in no tree at all. */
function describeTree(node: Container, snapshot: Snapshot, renderer: Renderer): void {
  snapshot.dependencies?.nodes.push(node);
  snapshot.add(node).add(node.destroyed).addMatrix(node.relativeGroupTransform);
  snapshot
    .add(node.groupColorAlpha)
    .add(node.globalDisplayStatus)
    .add(node.groupBlendMode)
    .add(getVisibilityLayers(node));
  snapshot.add(node.isCachedAsTexture && trackerOf(node.renderGroup)?.cacheVersion);
  // Nothing is ever equal to a new object.
  if (kindOf(node)?.isUnknown && !declaredTracking(node)) snapshot.add({});
  describeNode(node, snapshot, renderer);
  for (const child of node.children) describeTree(child, snapshot, renderer);
}
