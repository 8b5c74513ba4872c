import type { Engine } from '@oriel/core';
import type { Container } from 'pixi.js';
import { trackerOf } from '../tracking/links';
import { flushWorld } from '../tracking/sync';
import { WorldLease } from '../view/WorldLease';

/** Takes in the edits made to a tree since the last frame, and to any larger tree that it is part of. */
export function flushTree(world: Container, engine: Engine): void {
  let tracker = trackerOf(world.renderGroup);
  while (tracker?.outer) tracker = tracker.outer.tracker;
  if (tracker) flushWorld(tracker, engine.renderer);
}

/** Gives a tree that nothing has drawn yet its transforms and its index. */
export function trackUntilNextFrame(world: Container, engine: Engine): void {
  if (trackerOf(world.renderGroup) || world.destroyed || engine.destroyed) return;
  const lease = new WorldLease(engine);
  const release = (): void => {
    engine.off('frame', release).off('destroy', release);
    lease.release();
  };
  engine.on('frame', release).on('destroy', release);
  lease.hold(world);
  flushTree(world, engine);
}
