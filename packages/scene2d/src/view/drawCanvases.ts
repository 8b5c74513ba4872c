import type { Engine, Pass } from '@oriel/core';
import { Matrix, type Rectangle } from 'pixi.js';
import { RenderResources } from '../render/RenderResources';
import { ListBuilder } from '../render/ListBuilder';
import { updateCachedGroups } from '../render/updateCachedGroups';
import type { CustomDrawList } from '../pixi/CustomDrawList';
import { isVisibleItself, placementOf } from '../pixi/nodeState';
import { canDrawGroup, placeAsRoot, restoreWorldTransforms } from '../pixi/renderGroups';
import { emptyBox, mapBox, padBox, setBox, type Box } from '../common/box';
import type { GroupTracker } from '../world/GroupTracker';
import { nameOf } from '../world/Journal';
import { flushWorld, syncWorld } from '../world/sync';
import { isDrawable, marginOf, onGrid, placementIn, type Canvas } from './Canvas';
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
  const views = engine.frameSurface.parts.get(SurfaceViews);
  for (const canvas of canvases) {
    const tracker = views.toDraw(canvas.world).lease.hold();
    if (!tracker) continue;
    catchUp(tracker, engine);
    const placement = placementIn(onGrid(canvas, engine.frameSurface), new Matrix());
    if (tracker.isDisposed || !isVisibleItself(canvas.world) || !isDrawable(placement)) continue;
    if (pass.isCheck)
      pass.nameNodesWith((area) => nameNodes(tracker, toBox(area, 1), placementIn(canvas, new Matrix())));
    pass.onGrid(() => drawWorld(tracker, placement, canvas.cullMask ?? -1, pass, list));
  }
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
  tracker: GroupTracker,
  placement: Matrix,
  cullMask: number,
  pass: Pass,
  list?: CustomDrawList,
): void {
  const { isCheck } = pass;
  const { scale, pixelSize } = pass.engine.frameSurface.grid;
  const { wholeList, patchList, textRasters, canUseStoredQuads } = pass.engine.parts.get(RenderResources);
  const settings = { scale, pixelSize, cullMask, usesStoredQuads: canUseStoredQuads && !isCheck && !list };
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
