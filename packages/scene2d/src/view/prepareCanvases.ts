import type { Changes, Engine, Surface } from '@oriel/core';
import type { Container } from 'pixi.js';
import { clipBox, copyBox, emptyBox, padBox, shiftBox, visitOutside } from '../common/box';
import { layOut, layoutSystemOf } from '../pixi/layout';
import { onGrid, type Canvas } from './Canvas';
import { Damage } from '../render/Damage';
import { drawView } from './drawView';
import { SurfaceViews } from './SurfaceViews';
import type { View } from './View';

/**
 * Call it from a `prepare` callback. It returns what has changed in some Pixi trees since the surface last prepared
 * them, and first draws each render target that is visible in them. Pair it with `drawCanvases`.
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
  const views: View[] = [];
  let hasNews = false;
  for (const canvas of canvases) {
    followLayout(canvas.world, engine);
    if (surface.destroyed) return false;
    const view = surface.parts.get(SurfaceViews).toPrepare(canvas.world);
    views.push(view);
    hasNews = view.update(onGrid(canvas, surface)) || hasNews;
  }
  if (surface.destroyed) return false;
  const changes = hasNews && findDamage(views, surface);
  for (const [at, view] of views.entries()) {
    view.pacer?.drawSlices((pass, onRecord) => drawView(view, canvases[at], pass, { onRecord }));
    view.awaitRest();
  }
  return changes;
}

function findDamage(views: readonly View[], surface: Surface): Changes {
  const damage = new Damage(surface);
  const scrolls = views.map((view) => view.readChanges(damage.view));
  const scroll = (surface.painter.canScroll && scrolls.find(Boolean)) || null;
  if (scroll) {
    const { scale } = surface.grid;
    // The outermost pixels of a rim are partly copies of those beside them, so they are right only where they are.
    const inner = padBox(copyBox(emptyBox(), damage.view), surface.painter.hasRim ? -1 / scale : 0);
    const kept = shiftBox(copyBox(emptyBox(), inner), scroll);
    const [x, y] = [scroll.x, scroll.y].map((side) => Math.sign(side) * scroll.reach);
    visitOutside(damage.view, clipBox(shiftBox(kept, { x, y }), inner), (strip) =>
      damage.add(strip, 'the view', 'scrolled'),
    );
    surface.parts
      .get(SurfaceViews)
      .scroll({ x: Math.round(scroll.x * scale), y: Math.round(scroll.y * scale) }, views.length);
  }
  for (const view of views) view.addDamage(damage, scroll);
  if (!damage.isEmpty && !damage.isWhole) for (const view of views) view.addBackdrops(damage);
  return damage.toChanges();
}

function followLayout(world: Container, engine: Engine): void {
  const { renderer } = engine;
  if (!layoutSystemOf(renderer)?.autoUpdate) return;
  layOut(world, renderer);
  engine.poll('@pixi/layout, which reports no changes', () => layOut(world, renderer));
}
