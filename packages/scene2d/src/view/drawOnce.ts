import { RenderTarget, type Changes, type Engine, type Scratch } from '@oriel/core';
import type { ColorSource, Container } from 'pixi.js';
import { uidOf } from '../pixi/nodeState';
import { leaseWorld, releaseWorld } from '../world/adoption';
import type { GroupTracker } from '../world/GroupTracker';
import { innerRecordOf, recordOf } from '../world/links';
import { flushWorld, syncWorld } from '../world/sync';
import { STAND_IN, type TargetHost } from '../world/targetHosts';
import type { Canvas } from './Canvas';
import { drawCanvases } from './drawCanvases';
import { prepareCanvases } from './prepareCanvases';
import { SurfaceViews } from './SurfaceViews';

/** The edits that showing a tree once makes to it. They cancel out, so the tree's other views hear of none. */
class TemporaryEdits {
  private readonly muted = new Set<GroupTracker>();
  private readonly hosts = new Set<TargetHost>();
  private readonly undoSteps: (() => void)[] = [];

  constructor(private readonly engine: Engine) {}

  /** Being shown makes a node a render group, which a larger tree around it would take for a change. */
  makeWorld(root: Container, outer: GroupTracker): void {
    const { engine } = this;
    syncWorld(outer, engine);
    this.mute(outer);
    const tracker = leaseWorld(root);
    this.undoSteps.push(() => releaseWorld(tracker));
    // Its callbacks run with the larger tree's, and whatever they changed here would go unreported.
    tracker.callbacksFrame = engine.frameNumber;
    tracker.callbacksRenderer = uidOf(engine.renderer);
    flushWorld(outer, engine);
  }

  /** A container's own target has the resolution that the screen needs, and resizing it would redraw the screen. */
  replaceTarget(host: TargetHost, antialias: boolean, shrink: number): void {
    if (this.hosts.has(host)) return;
    this.hosts.add(host);
    this.mute(recordOf(host)?.tracker);
    this.mute(innerRecordOf(host)?.tracker);
    this.undoSteps.push(host[STAND_IN](antialias, shrink));
  }

  undo(): void {
    try {
      for (const undo of this.undoSteps.toReversed()) undo();
      for (const tracker of this.muted) if (!tracker.isDisposed) syncWorld(tracker, this.engine);
    } finally {
      for (const { journal } of this.muted) journal.isMuted = false;
    }
  }

  private mute(tracker: GroupTracker | undefined): void {
    if (!tracker || tracker.journal.isMuted) return;
    tracker.journal.isMuted = true;
    this.muted.add(tracker);
  }
}

/**
 * Draws trees into scratch memory, and leaves them as they were: no other view of one, or of a larger tree around it,
 * redraws. It throws if the drawing fails.
 * @param shrink By how much the containers in them are drawn coarser than they are seen.
 * @internal
 */
export function drawOnce(canvases: readonly Canvas[], scratch: Scratch, clearColor: ColorSource, shrink = 1): void {
  const { engine } = scratch;
  const { targetsCreated } = engine;
  const { antialias } = scratch;
  const edits = new TemporaryEdits(engine);
  scratch.willShow = (host, viewer) => {
    const isForScratch = viewer === scratch || (viewer instanceof RenderTarget && viewer.serial > targetsCreated);
    if (isForScratch) edits.replaceTarget(host as TargetHost, antialias, viewer === scratch ? shrink : 1);
  };
  try {
    for (const { world } of canvases) {
      const outer = world.isRenderGroup ? undefined : recordOf(world)?.tracker;
      if (outer) edits.makeWorld(world, outer);
    }
    const prepare = (): Changes => prepareCanvases(canvases, engine);
    scratch.drawNow({ clearColor, prepare, draw: (_, pass) => drawCanvases(canvases, pass) });
  } finally {
    scratch.willShow = undefined;
    scratch.parts.get(SurfaceViews).release();
    edits.undo();
  }
}
