import { RenderTarget, type Changes, type Scratch } from '@oriel/core';
import type { ColorSource } from 'pixi.js';
import { leaseWorld, releaseWorld } from '../world/adoption';
import { isInert } from '../world/isInert';
import { innerRecordOf, recordOf } from '../world/links';
import { flushTree, syncWorld } from '../world/sync';
import { STAND_IN, type TargetHost } from '../world/targetHosts';
import { UnseenEdits } from '../world/UnseenEdits';
import type { Canvas } from './Canvas';
import { drawCanvases } from './drawCanvases';
import { prepareCanvases } from './prepareCanvases';
import { SurfaceViews } from './SurfaceViews';
import { provideCurves } from '../paths/curveCode';
import { CURVES } from '../render/curves';

/**
 * Draws trees into scratch memory, and leaves them as they were: no other view of one, or of a larger tree around it,
 * redraws. It throws if the drawing fails.
 * @param shrink By how much the containers in them are drawn coarser than they are seen.
 * @internal
 */
export function drawOnce(canvases: readonly Canvas[], scratch: Scratch, clearColor: ColorSource, shrink = 1): void {
  // No later frame could put a curve right.
  provideCurves(CURVES);
  const { engine } = scratch;
  const { targetsCreated } = engine;
  const { antialias } = scratch;
  // All of its edits are undone before any other view draws.
  const edits = new UnseenEdits(engine);
  const undoSteps = new Map<object, () => void>();
  scratch.willShow = (host, viewer) => {
    const isForScratch = viewer === scratch || (viewer instanceof RenderTarget && viewer.serial > targetsCreated);
    if (!isForScratch || undoSteps.has(host)) return;
    // A container's own target has the resolution that the screen needs, and resizing it would redraw the screen.
    const container = host as TargetHost;
    edits.mute(recordOf(container)?.tracker);
    edits.mute(innerRecordOf(container)?.tracker);
    undoSteps.set(host, container[STAND_IN](antialias, viewer === scratch ? shrink : 1));
  };
  try {
    for (const { world } of canvases) {
      // Hooking a node takes longer than drawing it.
      if (canvases.length === 1 && isInert(world)) {
        const tracker = leaseWorld(world, false);
        undoSteps.set(tracker, () => releaseWorld(tracker));
      }
      const outer = world.isRenderGroup ? undefined : recordOf(world)?.tracker;
      if (!outer) continue;
      syncWorld(outer, engine);
      edits.regroup(world);
      const tracker = leaseWorld(world);
      undoSteps.set(tracker, () => releaseWorld(tracker));
      flushTree(world, engine);
    }
    const prepare = (): Changes => prepareCanvases(canvases, engine);
    scratch.drawNow({ clearColor, prepare, draw: (_, pass) => drawCanvases(canvases, pass) });
  } finally {
    scratch.willShow = undefined;
    scratch.parts.get(SurfaceViews).release();
    try {
      for (const undo of [...undoSteps.values()].reverse()) undo();
    } finally {
      edits.end();
    }
  }
}
