import type { Engine, RenderTarget } from '@oriel/core';
import { prepareCanvases } from '@oriel/scene2d';
import { Matrix, type Container } from 'pixi.js';

/** Brings all of a world, however large, into one pixel. */
const EVERYTHING = new Matrix(1e-9, 0, 0, 1e-9, 0.5, 0.5);

/** A target that shows a tree only to learn of its changes, and never draws it. Destroy the target to stop. */
export function watchTree(engine: Engine, world: Container, onChange: () => void): RenderTarget {
  const canvases = [{ world, transform: EVERYTHING }];
  const target = engine.createRenderTarget({
    label: 'preview watcher',
    width: 1,
    height: 1,
    scale: 1,
    antialias: false,
    prepare() {
      const changes = prepareCanvases(canvases, engine);
      if (world.destroyed) engine.once('frame', () => target.destroy());
      else if (changes && target.turnCount > 1) engine.once('frame', () => target.destroyed || onChange());
      return false;
    },
    draw() {},
  });
  // Its first look finds everything new, so it is made now: any edit after this call is then a change.
  target.ensureDrawn();
  return target;
}
