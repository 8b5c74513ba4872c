import type { Changes, Engine } from '@oriel/core';
import { Matrix } from 'pixi.js';
import { DrawingKit } from '../drawing/DrawingKit';
import { layoutSystemOf } from '../pixi/layout';
import { changeTickOf } from '../pixi/nodeState';
import { GroupTracker } from '../tracking/GroupTracker';
import { trackerOf } from '../tracking/links';
import type { Canvas } from '../view/Canvas';
import { prepareViewport, Viewport } from './Viewport';

/**
 * The whole `prepare` of a surface that only shows a viewport. When nothing changed, it also tells the engine what
 * would have to happen for anything to.
 */
export function prepareOrRest(holder: { readonly viewport: Viewport }, engine: Engine): Changes {
  const { viewport } = holder;
  const changes = prepareViewport(viewport, engine);
  if (changes || !engine.isNearRest || viewport.prepare !== Viewport.prototype.prepare) return changes;

  // Layouts are worked out in `prepare`, and say nothing of their changes before that.
  if (layoutSystemOf(engine.renderer)) return false;

  const { size } = engine.frameSurface;
  const canvases = viewport.canvases(size);
  if (!canvases.every(reportsItsChanges)) return false;
  const seen = canvases.map(({ world, transform = Matrix.IDENTITY, cullMask }) => ({
    world,
    cullMask,
    tick: changeTickOf(world),
    transform: transform.clone(),
  }));
  const { webFonts } = DrawingKit.of(engine);
  const { activations } = GroupTracker;
  const fontCount = webFonts.version;
  engine.restWhile(() => {
    if (holder.viewport !== viewport) return false;
    viewport.advance(engine, size);
    const now = viewport.canvases(size);
    for (let index = 0; index < now.length; index++) {
      const { world, transform = Matrix.IDENTITY, cullMask } = now[index];
      const old = seen[index];
      if (world !== old?.world || cullMask !== old.cullMask || changeTickOf(world) !== old.tick) return false;
      if (!transform.equals(old.transform)) return false;
    }
    return now.length === seen.length && GroupTracker.activations === activations && webFonts.version === fontCount;
  });
  return false;
}

/** False for a tree that has to be looked at in every frame. So is one with windows, which follow all of its views. */
function reportsItsChanges({ world, viewport }: Canvas): boolean {
  const tracker = trackerOf(world.renderGroup);
  if (!tracker || tracker.isActive || viewport?.windows.length) return false;
  return tracker.rosters.polled.members.size === 0 && tracker.rosters.callbacks.members.size === 0;
}
