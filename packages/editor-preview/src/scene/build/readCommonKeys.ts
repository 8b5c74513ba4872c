import { getVisibilityLayers, hasDetailRange, ViewportContainer, Path } from '@oriel/scene2d';
import { DEG_TO_RAD, Graphics, RAD_TO_DEG, Sprite, type Container, type PointData } from 'pixi.js';
import { hasContent, isMask } from '../../pixi/nodeDetails';
import type { SceneNode } from '../format/schema';
import { setKey, tidy } from './draftKeys';
import { readEffectKeys } from './effectKeys';
import { PLACEMENT_DEFAULTS } from './placement';
import { requireValues, UnsavableEdit } from './UnsavableEdit';

const WHITE = 0xffffff;

/**
 * Brings the keys that every node has up to date, and refuses what a node of its type can't have.
 * @param offset Where the origin of `node` lies within `built`.
 */
export function readCommonKeys(built: Container, node: SceneNode, offset?: PointData): void {
  refuseEffects(built);
  if (isMask(built)) throw new UnsavableEdit('its use as a mask', 'Make it the mask of its parent, or of no node.');
  if (built.mask && !('clip' in node)) throw new UnsavableEdit('its mask', 'Put it in a group, and mask that.');
  if (node.type !== 'sprite' && built.tint !== WHITE) {
    throw new UnsavableEdit('its tint', 'Only a sprite can have one, so set it to "white" before saving.');
  }
  if (node.name !== undefined || built.label !== stockLabelOf(built)) setKey(node, 'name', built.label ?? undefined);
  const placement = readPlacement(built, node.rotation, offset);
  for (const key of Object.keys(placement) as (keyof typeof placement)[]) {
    setKey(node, key, placement[key], PLACEMENT_DEFAULTS[key]);
  }
  readEffectKeys(built, node);
}

/** Refuses what changes the picture of any Pixi node, and no node of a scene file can have. */
export function refuseEffects(built: Container): void {
  if (built.filters?.length) throw new UnsavableEdit('its filters', 'Set them to null before saving.');
  if ((built.effects?.length ?? 0) > (built.mask ? 1 : 0)) throw new UnsavableEdit('its effects');
  // With no other mode above it, "normal" is what it would inherit.
  if (built.blendMode !== 'normal') requireValues(built, { blendMode: 'inherit' });
  requireValues(built, { renderable: true, boundsArea: null });
  if (hasContent(built)) requireValues(built, { roundPixels: false });
  if (built.isCachedAsTexture) throw new UnsavableEdit('its cache', 'Call cacheAsTexture(false) before saving.');
  if (built.parentRenderLayer) throw new UnsavableEdit('its place in a RenderLayer', 'Detach it before saving.');
  if (getVisibilityLayers(built)) throw new UnsavableEdit('its visibility layers', 'Set them to 0 before saving.');
  if (hasDetailRange(built)) throw new UnsavableEdit('its detail range', 'Set that to null before saving.');
}

/** Pixi's `origin` is a pivot that doesn't move the node, so it goes into both the pivot and the position. */
export function readPlacement(
  built: Container,
  writtenRotation = 0,
  offset: PointData = { x: 0, y: 0 },
): typeof PLACEMENT_DEFAULTS {
  const { scale, pivot, origin, skew, alpha, visible } = built;
  // A skew that leaves the axes square only turns or mirrors. `setFromMatrix` mirrors in this way.
  const halfTurns = (skew.x + skew.y) / Math.PI;
  if (!(Math.abs(halfTurns - Math.round(halfTurns)) < 1e-12)) {
    throw new UnsavableEdit(`its skew of (${skew.x}, ${skew.y})`, 'Set that to 0 before saving.');
  }
  const radians = built.rotation + skew.y;
  return {
    x: built.x + origin.x,
    y: built.y + origin.y,
    // Degrees don't always survive the trip through radians.
    rotation: radians === writtenRotation * DEG_TO_RAD ? writtenRotation : tidy(radians * RAD_TO_DEG),
    scaleX: scale.x,
    scaleY: Math.round(halfTurns) % 2 ? -scale.y : scale.y,
    pivotX: pivot.x + origin.x - offset.x,
    pivotY: pivot.y + origin.y - offset.y,
    alpha,
    visible,
  };
}

/** The label that Pixi or Oriel gives a node that has no name. */
function stockLabelOf(built: Container): string | null {
  if (built instanceof ViewportContainer) return 'ViewportContainer';
  if (built instanceof Sprite) return 'Sprite';
  return built instanceof Graphics ? 'Graphics' : built instanceof Path ? 'Path' : null;
}
