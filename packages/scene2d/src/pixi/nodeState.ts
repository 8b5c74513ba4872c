import type { BLEND_MODES, BoundsData, Container, Matrix, Sprite } from 'pixi.js';

// What Pixi works out for each node when transforms are updated. All of it is relative to the node's render group.

const FULLY_VISIBLE = 7;
const FIXED_FUNCTION_BLENDS = /^(normal|add|multiply|screen|erase|none|min|max|inherit)(-npm)?$/;

/** Places a node's own content. The root of a render group draws its content at the group's origin. */
export const transformOf = (node: Container): Matrix => node.groupTransform;

/** Places a node in its parent's render group, even if it is the root of one itself. */
export const placementOf = (node: Container): Matrix => node.relativeGroupTransform;

export const colorOf = (node: Container): number => node.groupColorAlpha;

export const alphaOf = (node: Container): number => node.groupAlpha;

export const blendModeOf = (node: Container): BLEND_MODES => node.groupBlendMode;

/** Pixi does the advanced blend modes with a filter over a copy of what is behind. */
export const readsBackdrop = (mode: BLEND_MODES): boolean => mode !== 'normal' && !FIXED_FUNCTION_BLENDS.test(mode);

export const isVisible = (node: Container): boolean => node.globalDisplayStatus === FULLY_VISIBLE;

export const isVisibleItself = (node: Container): boolean => node.localDisplayStatus === FULLY_VISIBLE;

/** Whether it is left out of normal drawing, as a stencil mask is. */
export const isExcluded = (node: Container): boolean => !node.includeInBuild;

export const hasEffects = (node: Container): boolean => node.effects!.length > 0;

/** Rises with each change of transform, colour or visibility. */
export const changeTickOf = (node: Container): number => node._didContainerChangeTick;

export const quadOf = (sprite: Sprite): BoundsData => sprite.visualBounds;

/** Pixi reports a change of content only while this flag is clear. `NodeRecord.pipedTo` takes over its meaning. */
export function clearViewFlag(node: Container): void {
  node.didViewUpdate = false;
}

/** Whether it is a mask, or part of one. */
export const isInMask = (node: Container | null): boolean => !!node && (!node.measurable || isInMask(node.parent));
