import type { Container, RenderLayer, ViewContainer } from 'pixi.js';
import { declaredTracking } from './declarations';
import { innerRecordOf, recordOf, worldTrackerOf } from './links';
import { shownMembersOf } from './renderLayers';
import type { Snapshot } from '../common/Snapshot';
import { effectiveLayersOf, getVisibilityLayers } from './visibilityLayers';
import { filterFieldsOf, maskOptionsOf } from '../pixi/effects';
import { nodeHooks } from './hooks';
import {
  addDrawingState,
  addHomeGroups,
  addWorldPlacement,
  CHANGE_COUNTERS,
  groupOf,
  hasEffects,
  isRenderLayer,
  parentGroupOf,
  viewTickOf,
} from '../pixi/nodeState';
import { kindOf } from '../pixi/nodeKinds';
import { isAlive, texturesOf } from '../pixi/nodeTextures';
import { updateTransforms } from './transforms';
import { addShader } from '../pixi/shaders';

const AREA_FIELDS = ['x', 'y', 'width', 'height'];

/** Describes a node's own content, and its masks and filters. */
export function describeNode(node: Container, snapshot: Snapshot): void {
  const kind = kindOf(node);
  const declared = declaredTracking(node);
  const { dependencies } = snapshot;
  if (kind && isAlive(node)) {
    kind.describe(node, snapshot.add((node as ViewContainer).roundPixels), snapshot.scan!.renderer);
    if (dependencies && kind.isPolled?.(node)) dependencies.isUnhooked = true;
  }
  // It must still hear of a texture that has yet to load.
  else if (kind && !node.destroyed) for (const texture of texturesOf(node)) snapshot.addTexture(texture);
  if (declared) {
    snapshot.add(declared.version ? declared.version(node) : viewTickOf(node));
    for (const texture of declared.textures?.(node) ?? []) snapshot.addTexture(texture);
    if (dependencies && declared.version) dependencies.isUnhooked = true;
  }
  if (!hasEffects(node) && !node.boundsArea) return;

  const { filters, filterArea, boundsArea, mask } = node;
  for (const filter of filters ?? []) addShader(filter, snapshot);
  dependencies?.fields.push(...filterFieldsOf(node));
  for (const area of [filterArea, boundsArea]) {
    snapshot.add(area?.x).add(area?.y).add(area?.width).add(area?.height);
    if (area) dependencies?.fields.push([area, AREA_FIELDS]);
  }
  const { inverse, channel } = maskOptionsOf(node);
  snapshot.add(mask).add(inverse).add(channel);
  if (typeof mask !== 'object' || !mask) return;
  snapshot.scan!.visitOnce(mask, () => describeTree(mask, snapshot));
  if (parentGroupOf(mask) === (groupOf(node) ?? parentGroupOf(node))) return;
  addWorldPlacement(mask, snapshot);
  addWorldPlacement(node, snapshot);
}

/** Describes what a render layer draws, which may lie in any render group of any world. */
export function describeMembers(layer: RenderLayer, snapshot: Snapshot): void {
  snapshot.scan!.visitOnce(layer, () => {
    layer.renderLayerChildren.forEach(placeMember);
    for (const member of shownMembersOf(layer)) {
      addHomeGroups(member, snapshot);
      describeTree(member, snapshot.add(effectiveLayersOf(member)));
    }
  });
}

/** A member's world may not have had its turn in this frame. */
function placeMember(member: Container): void {
  for (let tracker = recordOf(member)?.tracker; tracker; tracker = tracker.outer?.tracker) {
    if (tracker.isActive) updateTransforms(tracker);
  }
}

/**
 * Describes nodes that Pixi's traversal draws as part of another, and so reads all that it reads, in the order that it
 * would. They may be anywhere: in another group, or in no tree at all.
 */
function describeTree(node: Container, snapshot: Snapshot): void {
  const { dependencies } = snapshot;
  const isTracked = !!innerRecordOf(node);
  const isUnknown = (kindOf(node)?.isUnknown || nodeHooks.drawsItsOwnWay(node)) && !declaredTracking(node);
  addDrawingState(node, snapshot.add(isTracked).add(getVisibilityLayers(node)));
  snapshot.add(node.isCachedAsTexture && worldTrackerOf(node)?.cacheVersion);
  // Nothing is ever equal to a new object.
  if (isUnknown) snapshot.add({});
  if (dependencies) {
    dependencies.nodes.push(node);
    if (!isTracked) dependencies.fields.push([node, CHANGE_COUNTERS]);
    if (isUnknown || kindOf(node)?.isPolledInView || (!isTracked && node.children.length > 0))
      dependencies.isUnhooked = true;
  }
  describeNode(node, snapshot);
  if (isRenderLayer(node)) return describeMembers(node, snapshot);
  if (node.sortableChildren) node.sortChildren();
  for (const child of node.children) describeTree(child, snapshot);
}
