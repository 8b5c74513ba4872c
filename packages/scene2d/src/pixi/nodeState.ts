import type {
  BLEND_MODES,
  Bounds,
  BoundsData,
  Container,
  Matrix,
  Renderer,
  RenderGroup,
  RenderLayer,
  Sprite,
  ViewContainer,
} from 'pixi.js';
import type { Snapshot } from '../common/Snapshot';

// What Pixi works out for each node when transforms are updated. All of it is relative to the node's render group.

const FULLY_VISIBLE = 7;
const FIXED_FUNCTION_BLENDS = /^(normal|add|multiply|screen|erase|none|min|max)(-npm)?$/;

/** Places a node's own content. The root of a render group draws its content at the group's origin. */
export const transformOf = (node: Container): Matrix => node.groupTransform;

/** Places a node in its parent's render group, even if it is the root of one itself. */
export const placementOf = (node: Container): Matrix => node.relativeGroupTransform;

export const colorOf = (node: Container): number => node.groupColorAlpha;

export const alphaOf = (node: Container): number => node.groupAlpha;

export const blendModeOf = (node: Container): BLEND_MODES => node.groupBlendMode;

/** Pixi does the advanced blend modes with a filter over a copy of what is behind. */
export const readsBackdrop = (mode: BLEND_MODES): boolean =>
  mode !== 'normal' && mode !== 'inherit' && !FIXED_FUNCTION_BLENDS.test(mode);

export const isVisible = (node: Container): boolean => node.globalDisplayStatus === FULLY_VISIBLE;

export const isVisibleItself = (node: Container): boolean => node.localDisplayStatus === FULLY_VISIBLE;

/** Whether it is left out of normal drawing, as a stencil mask is. */
export const isExcluded = (node: Container): boolean => !node.includeInBuild;

export const hasEffects = (node: Container): boolean => !!node.effects?.length;

/** Rises with each change of transform, colour or visibility. */
export const changeTickOf = (node: Container): number => node._didContainerChangeTick;

export const quadOf = (sprite: Sprite): BoundsData => sprite.visualBounds;

/** Pixi reports a change of content only while this flag is clear. `NodeRecord.pipedTo` takes over its meaning. */
export function clearViewFlag(node: Container): void {
  node.didViewUpdate = false;
}

/** Pixi's render pipes may have missed changes while this flag was kept clear. */
export function raiseViewFlag(node: Container): void {
  if (node.renderPipeId) node.didViewUpdate = true;
}

/** Whether it is a mask, or part of one. */
export const isInMask = (node: Container | null): boolean => !!node && (!node.measurable || isInMask(node.parent));

/** Rises with each change of content or children. */
export const viewTickOf = (node: Container): number => node._didViewChangeTick;

/** One of these changes with every edit that Pixi knows of. */
export const CHANGE_COUNTERS = ['_didContainerChangeTick', '_didViewChangeTick', 'parentRenderGroup', 'destroyed'];

/** The render group whose root it is. */
export const groupOf = (node: Container): RenderGroup | null => node.renderGroup;

export const parentGroupOf = (node: Container): RenderGroup | null => node.parentRenderGroup;

/** Null for a node that draws nothing itself. */
export const pipeOf = (node: Container): string | null => node.renderPipeId;

export const isCanvasText = (node: Container): boolean => node.renderPipeId === 'text';

/** 1 for a renderer that rounds every node to pixels. */
export const roundsAll = (renderer: Renderer): number => renderer._roundPixels;

export const isRenderLayer = (node: Container): node is RenderLayer => 'renderLayerChildren' in node;

export const needsSorting = (node: Container): boolean => node.sortDirty;

/** Adds all that Pixi's traversal reads of a node, other than its content and effects. */
export function addDrawingState(node: Container, snapshot: Snapshot): void {
  snapshot.add(node).add(node.destroyed).addMatrix(node.relativeGroupTransform).add(node.groupColorAlpha);
  snapshot.add(node.globalDisplayStatus).add(node.groupBlendMode).add(node.parentRenderLayer).add(node.includeInBuild);
}

/** Adds where a node is in its world, in terms that don't depend on which view is drawing. */
export function addWorldPlacement(node: Container, snapshot: Snapshot): void {
  for (let at = node; at.parentRenderGroup?.root; at = at.parentRenderGroup.root) {
    snapshot.addMatrix(at.relativeGroupTransform);
  }
}

/** Adds the render groups that a layer's member lies in. They place its filters, and place and tint groups inside it. */
export function addHomeGroups(member: Container, snapshot: Snapshot): void {
  addWorldPlacement(member, snapshot);
  for (let group = member.parentRenderGroup; group; group = group.renderGroupParent) {
    snapshot.add(group.root.groupColor).add(group.root.groupAlpha);
  }
}

/** What a subclass's `updateBounds` has to fill in. */
export const ownBoundsOf = (node: ViewContainer): Bounds => node['_bounds'];

export const isMeasurable = (node: Container): boolean => node.measurable;

export const uidOf = (subject: { uid: number }): number => subject.uid;

/** Inside a drawing: whether neither a node nor anything around it is faded. */
export const isFullyOpaque = ({ groupAlpha, renderGroup, parentRenderGroup }: Container): boolean =>
  groupAlpha === 1 && (renderGroup ?? parentRenderGroup).worldColorAlpha >>> 24 === 255;
