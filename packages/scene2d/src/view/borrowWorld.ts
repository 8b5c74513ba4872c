import type { Engine } from '@oriel/core';
import type { Container } from 'pixi.js';
import { leaseWorld, releaseWorld } from '../tracking/adoption';
import { recordOf } from '../tracking/links';
import { flushWorld } from '../tracking/sync';

/**
 * Runs `task`, which shows `world` in a target and destroys that target again, without redrawing the views of a larger
 * tree that `world` is part of. `task` must be synchronous, and must not edit the tree.
 */
export function borrowWorld<T>(world: Container, engine: Engine, task: () => T): T {
  const outer = world.isRenderGroup ? undefined : recordOf(world)?.tracker;
  if (!outer) return task();
  // Being shown makes it a render group for a while, which the larger tree would take for two changes.
  flushWorld(outer, engine.renderer);
  outer.journal.isMuted = true;
  const tracker = leaseWorld(world);
  // Its callbacks run with the larger tree's, and whatever they changed here would go unreported.
  tracker.callbacksFrame = engine.frameNumber;
  tracker.callbacksRenderer = engine.renderer.uid;
  try {
    flushWorld(outer, engine.renderer);
    return task();
  } finally {
    releaseWorld(tracker);
    flushWorld(outer, engine.renderer);
    outer.journal.isMuted = false;
  }
}
