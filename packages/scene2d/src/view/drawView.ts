import type { Engine, Pass } from '@oriel/core';
import { Matrix } from 'pixi.js';
import { boxOf, emptyBox, mapBox, padBox, type Box } from '../common/box';
import type { CustomDrawList } from '../pixi/CustomDrawList';
import { isVisibleItself, placementOf, roundsAll } from '../pixi/nodeState';
import { canDrawGroup, placeAsRoot, restoreWorldTransforms } from '../pixi/renderGroups';
import { ListBuilder } from '../render/ListBuilder';
import { updateCachedGroups } from '../render/updateCachedGroups';
import type { GroupTracker } from '../world/GroupTracker';
import { nameOf } from '../world/Journal';
import { flushWorld, syncWorld } from '../world/sync';
import { isDrawable, marginOf, onGrid, placementIn, type Canvas } from './Canvas';
import type { View } from './View';

interface DrawingOptions {
  /** Draws the nodes in its own way. */
  list?: CustomDrawList;
  onRecord?: ListBuilder['onRecord'];
}

/** Draws one canvas of a surface into a pass. */
export function drawView(view: View, canvas: Canvas, pass: Pass, options: DrawingOptions): void {
  const { engine } = pass;
  const tracker = view.lease.hold();
  if (!tracker) return;
  catchUp(tracker, engine);
  const placed = onGrid(canvas, engine.frameSurface);
  const placement = placementIn(placed, new Matrix());
  pass.noteWorld(false);
  pass.trees.push(canvas.world);
  if (tracker.isDisposed || !isVisibleItself(canvas.world) || !isDrawable(placement)) return;
  if (pass.isCheck) pass.nameNodesWith((area) => nameNodes(tracker, boxOf(area), placementIn(canvas, new Matrix())));
  pass.onGrid(() => drawWorld(view, tracker, placement, placed, pass, options));
}

/** Nothing is left to do here unless the surface didn't prepare this world, or the world was edited since. */
function catchUp(tracker: GroupTracker, engine: Engine): void {
  if (tracker.syncedFrame === engine.frameNumber) flushWorld(tracker, engine);
  else syncWorld(tracker, engine);
  if (tracker.nodeSets.staleCache.members.size === 0) return;
  updateCachedGroups(tracker, engine);
  flushWorld(tracker, engine);
}

function drawWorld(
  view: View,
  tracker: GroupTracker,
  placement: Matrix,
  canvas: Canvas,
  pass: Pass,
  { list, onRecord = null }: DrawingOptions,
): void {
  const { isCheck, engine } = pass;
  const { cullMask = -1 } = canvas;
  const { scale, pixelSize } = engine.frameSurface.grid;
  const hasSmoothShapes = pass.hasSmoothShapes && !list && !roundsAll(engine.renderer);
  // A preview's views last for one drawing.
  const buffers = engine.scheduler.scratch ? null : view.buffers;
  const { isInMotion } = view;
  const isPrepared = view.preparedIn === engine.frameSurface.turnCount;
  // Only a `prepare` notices uniforms that were edited in place. A result that the GPU refused must not be kept.
  const keeps =
    !engine.frameSurface.painter.refusals.isCareful &&
    (!isCheck || isInMotion) &&
    isPrepared &&
    engine.frameSurface !== engine.scheduler.scratch;
  const keptFilters = keeps ? view.keptFilters : undefined;
  const settings = {
    scale,
    pixelSize,
    cullMask,
    buffers,
    hasShaderClips: pass.hasShaderClips && !list,
    hasLayers: !pass.storage.layout && !list,
    hasSmoothShapes,
    isCheck,
    isInMotion,
    keptFilters,
    depth: 0,
    detail: canvas,
    shrinksImages: engine.frameSurface.antialias || !!engine.scheduler.scratch,
    rasterMotion: isPrepared && buffers ? view.rasterMotion : null,
  };
  pass.noteWorld(!hasSmoothShapes || view.hasJaggedEdges(tracker, placement));
  view.hasCustomList = !!list;
  if (!isCheck && !pass.aside) {
    if (view.pacer?.isResampling && !list && placement.equals(view.placement)) return view.pacer.draw(pass);
    if (pass.whole) view.pacer?.noteWholeDrawing();
  }
  const builder = new ListBuilder(engine, settings, list);
  builder.onRecord = onRecord;
  const margin = marginOf(placement, scale);
  placeAsRoot(tracker.group, placement, true);
  try {
    if (!canDrawGroup(tracker.group)) return;
    const areas = pass.areas.map((area) => ({
      box: isCheck ? null : padBox(boxOf(area, scale), margin),
      clip: () => engine.backend.clip(pass.whole ? null : area),
    }));
    const draw = (): void => builder.draw(tracker, areas, (commands) => pass.executeOwn(commands));
    if (view.pacer && buffers && !isCheck) view.pacer.time(pass, draw);
    else draw();
    if (isPrepared && !isCheck) view.awaitRest();
  } finally {
    if (!tracker.isDisposed) restoreWorldTransforms(tracker.group);
  }
}

function nameNodes(tracker: GroupTracker, area: Box, placement: Matrix): string[] {
  const names: string[] = [];
  const inWorld = mapBox(emptyBox(), area, placement.clone().invert());
  tracker.space.search(inWorld, ({ node, nested }) => {
    names.push(...(nested ? nameNodes(nested, inWorld, placementOf(node)) : [nameOf(node)]));
  });
  return names;
}
