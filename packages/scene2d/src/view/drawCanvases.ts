import type { Engine, Pass } from '@oriel/core';
import { Matrix, type Rectangle } from 'pixi.js';
import { DrawingKit } from '../drawing/DrawingKit';
import { ListBuilder } from '../drawing/ListBuilder';
import { updateCachedGroups } from '../drawing/updateCachedGroups';
import type { CustomDrawList } from '../pixi/CustomDrawList';
import { isVisibleItself, placementOf } from '../pixi/nodeState';
import { canDrawGroup, placeAsRoot, restoreWorldTransforms } from '../pixi/renderGroups';
import { emptyBox, mapBox, padBox, setBox, type Box } from '../tracking/box';
import type { GroupTracker } from '../tracking/GroupTracker';
import { nameOf } from '../tracking/Journal';
import { flushWorld, syncWorld } from '../tracking/sync';
import { isDrawable, marginOf, placementIn, type Canvas } from './Canvas';
import { SurfaceViews } from './SurfaceViews';

/**
 * For a `draw` callback: draws Pixi trees in order, visiting only the nodes that touch what the pass repaints.
 * @param list Draws the nodes in its own way.
 * @example
 * const canvases = [{ world: hills }, { world: level }];
 * target.prepare = (engine) => prepareCanvases(canvases, engine);
 * target.draw = (_, pass) => drawCanvases(canvases, pass);
 */
export function drawCanvases(canvases: readonly Canvas[], pass: Pass, list?: CustomDrawList): void {
  const { engine } = pass;
  const surface = engine.frameSurface;
  const { drawn } = SurfaceViews.of(surface);
  for (const canvas of canvases) {
    const tracker = drawn.next(surface.turnCount).hold(canvas.world);
    if (!tracker) continue;
    catchUp(tracker, engine);
    const placement = placementIn(canvas, new Matrix());
    if (tracker.isDisposed || !isVisibleItself(canvas.world) || !isDrawable(placement)) continue;
    if (pass.isCheck) pass.nameNodesWith((area) => nameNodes(tracker, toBox(area, 1), placement));
    drawWorld(tracker, placement, canvas.cullMask ?? -1, pass, list);
  }
}

/** Nothing is left to do here unless the surface didn't prepare this world, or the world was edited since. */
function catchUp(tracker: GroupTracker, engine: Engine): void {
  if (tracker.syncedFrame === engine.frameNumber) flushWorld(tracker, engine.renderer);
  else syncWorld(tracker, engine);
  if (tracker.rosters.staleCache.members.size === 0) return;
  updateCachedGroups(tracker, engine);
  flushWorld(tracker, engine.renderer);
}

function drawWorld(
  tracker: GroupTracker,
  placement: Matrix,
  cullMask: number,
  pass: Pass,
  list?: CustomDrawList,
): void {
  const { scale, pixelSize, isCheck } = pass;
  const { wholeList, patchList, textRasters, canUseStoredQuads } = DrawingKit.of(pass.engine);
  const settings = { scale, pixelSize, cullMask, usesStoredQuads: canUseStoredQuads && !isCheck };
  const builder = new ListBuilder(list ?? (pass.whole ? wholeList : patchList), textRasters, settings);
  if (isCheck) wholeList.wipe();
  const margin = marginOf(placement, scale);
  placeAsRoot(tracker.group, placement, true);
  try {
    if (!canDrawGroup(tracker.group)) return;
    pass.execute((clip) =>
      builder.draw(
        tracker,
        pass.areas.map((area) => ({
          box: isCheck ? null : padBox(toBox(area, scale), margin),
          clip: () => clip(area),
        })),
      ),
    );
  } finally {
    if (!tracker.isDisposed) restoreWorldTransforms(tracker.group);
  }
}

const toBox = ({ left, top, right, bottom }: Rectangle, scale: number): Box =>
  setBox(emptyBox(), left / scale, top / scale, right / scale, bottom / scale);

function nameNodes(tracker: GroupTracker, area: Box, placement: Matrix): string[] {
  const names: string[] = [];
  const inWorld = mapBox(emptyBox(), area, placement.clone().invert());
  tracker.index.search(inWorld, (id) => {
    const { node, nested } = tracker.slots.records[id]!;
    names.push(...(nested ? nameNodes(nested, inWorld, placementOf(node)) : [nameOf(node)]));
  });
  return names;
}
