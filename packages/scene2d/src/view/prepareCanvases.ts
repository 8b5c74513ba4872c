import type { Changes, Engine } from '@oriel/core';
import { layOut } from '../pixi/layout';
import type { Canvas } from './Canvas';
import { Damage } from './Damage';
import { SurfaceViews } from './SurfaceViews';
import type { View } from './View';

/**
 * For a `prepare` callback: finds what changed in some Pixi trees since this surface last saw them, and has every
 * render target that they visibly show drawn first. Pair it with `drawCanvases`.
 * @example
 * const canvases = [{ world: hills }, { world: level, transform: new Matrix().scale(2, 2) }];
 * engine.createRenderTarget({
 *   width: 320,
 *   height: 180,
 *   prepare: (engine) => prepareCanvases(canvases, engine),
 *   draw: (_, pass) => drawCanvases(canvases, pass),
 * });
 */
export function prepareCanvases(canvases: readonly Canvas[], engine: Engine): Changes {
  const surface = engine.frameSurface;
  const surfaceViews = SurfaceViews.of(surface);
  const countBefore = surfaceViews.countCanvases(canvases.length) ?? Infinity;
  const views: View[] = [];
  let hasNews = canvases.length !== countBefore;
  for (let index = 0; index < canvases.length && !surface.destroyed; index++) {
    layOut(canvases[index].world, engine.renderer);
    if (surface.destroyed) break;
    views[index] = surfaceViews.prepared.next(surface.turnCount);
    if (views[index].update(canvases[index])) hasNews = true;
  }
  if (!hasNews) return false;

  const damage = new Damage(engine);
  views.forEach((view, index) => view.addDamage(damage, index >= countBefore));
  if (canvases.length < countBefore && !damage.isWhole) damage.everything('a canvas came or went');
  if (!damage.isEmpty && !damage.isWhole) for (const view of views) view.addBackdrops(damage);
  return damage.toChanges(surface.scale);
}
