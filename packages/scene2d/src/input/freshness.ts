import type { Engine } from '@oriel/core';
import type { Container } from 'pixi.js';
import { worldTrackerOf } from '../world/links';
import { flushTree } from '../world/sync';
import { WorldLease } from '../view/WorldLease';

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
