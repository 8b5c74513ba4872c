import type { Engine } from '@oriel/core';
import type { Container } from 'pixi.js';
import { worldTrackerOf } from '../world/links';
import { flushWorld } from '../world/sync';
import { WorldLease } from '../view/WorldLease';

/** Takes in the edits made to a tree since the last frame, and to any larger tree that it is part of. */
export function flushTree(world: Container, engine: Engine): void {
  let tracker = worldTrackerOf(world);
  while (tracker?.outer) tracker = tracker.outer.tracker;
  if (tracker) flushWorld(tracker, engine);
}

/** Gives a tree that nothing has drawn yet its transforms and its index. */
export function trackUntilNextFrame(world: Container, engine: Engine): void {
  if (worldTrackerOf(world) || world.destroyed || engine.destroyed) return;
  const lease = new WorldLease(engine, world);
  const release = (): void => {
    engine.off('frame', release).off('destroy', release);
    lease.release();
  };
  engine.on('frame', release).on('destroy', release);
  lease.hold();
  engine.requestFrame();
  flushTree(world, engine);
}
