import type { Engine } from '@oriel/core';
import { Matrix, type Container } from 'pixi.js';
import { allocateCache, cachedAreaOf, isCacheLost } from '../pixi/cachedGroups';
import { isVisible } from '../pixi/nodeState';
import { placeAsRoot, restoreWorldTransforms } from '../pixi/renderGroups';
import { markCacheStale } from '../world/adoption';
import type { GroupTracker } from '../world/GroupTracker';
import { CHANGED } from '../world/NodeRecord';
import { flushWorld } from '../world/sync';
import { ListBuilder } from './ListBuilder';

/**
 * Draws the `cacheAsTexture` groups of a world that are due, in view or not, so that each freezes at the same moment
 * as it would in Pixi.
 * @param beforeDrawing Lets the caller bring the render targets inside a group up to date.
 * @param isHidden Whether `world` is a hidden group, of which only another group's render layer can draw anything.
 */
export function updateCachedGroups(
  world: GroupTracker,
  engine: Engine,
  beforeDrawing?: (tracker: GroupTracker, scale: number) => void,
  isHidden = false,
): void {
  for (const { nested, node } of world.nodeSets.staleCache.members) {
    if (!nested) continue;
    // Also one that its own render group doesn't draw: it may be a mask, or in another group's render layer.
    if (!isVisible(node) || (isHidden && !isInLayer(node))) {
      if (!node.isCachedAsTexture) updateCachedGroups(nested, engine, beforeDrawing, true);
      continue;
    }
    const isDue = nested.nodeSets.staleCache.members.has(nested.root);
    if (node.isCachedAsTexture && !isDue) continue;
    updateCachedGroups(nested, engine, beforeDrawing);
    if (isDue && node.isCachedAsTexture) drawCache(nested, engine, beforeDrawing);
    nested.nodeSets.staleCache.set(nested.root, false);
  }
}

/** Whether a node, or an ancestor within its render group, is attached to a render layer. */
const isInLayer = ({ parentRenderLayer, parent }: Container): boolean =>
  !!parentRenderLayer || (!!parent && !parent.isRenderGroup && isInLayer(parent));

/** After a lost context, every cached picture is blank until some view has drawn it again. */
export function markEveryCacheStale(world: GroupTracker): void {
  for (const record of world.slots.records) {
    if (!record?.nested) continue;
    if (isCacheLost(record.nested.group)) markCacheStale(record.nested);
    markEveryCacheStale(record.nested);
  }
}

function drawCache(
  tracker: GroupTracker,
  engine: Engine,
  beforeDrawing?: (tracker: GroupTracker, scale: number) => void,
): void {
  const { group } = tracker;
  const { renderer } = engine;
  const texture = allocateCache(group, renderer);
  const { resolution: scale, pixelWidth: width, pixelHeight: height } = texture.source;
  beforeDrawing?.(tracker, scale);
  flushWorld(tracker, engine);

  const { minX, minY } = cachedAreaOf(group);
  const size = { width, height };
  const settings = {
    scale,
    pixelSize: size,
    cullMask: -1,
    buffers: null,
    hasShaderClips: false,
    hasLayers: false,
    hasSmoothShapes: false,
    isCheck: false,
    isInMotion: false,
    shrinksImages: false,
    rasterMotion: null,
    depth: 0,
  };
  placeAsRoot(group, new Matrix().translate(-minX, -minY), false);
  try {
    new ListBuilder(engine, settings).draw(tracker, [{ box: null }], (commands) =>
      engine.backend.drawInto(texture, commands),
    );
  } finally {
    restoreWorldTransforms(group);
  }
  tracker.outer?.mark(CHANGED);
}
