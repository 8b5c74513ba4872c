import type { Engine, Surface } from '@oriel/core';
import type { Container } from 'pixi.js';
import { leaseWorld, releaseWorld } from '../tracking/adoption';
import type { GroupTracker } from '../tracking/GroupTracker';
import { innerRecordOf, recordOf } from '../tracking/links';
import { flushWorld, syncWorld } from '../tracking/sync';
import { loan, STAND_IN, type TargetHost } from '../tracking/targetHosts';
import { SurfaceViews } from './SurfaceViews';

/** The changes that showing a tree once makes to it. They cancel out, so the tree's other views hear of none. */
class Loan {
  private readonly muted = new Set<GroupTracker>();
  private readonly hosts = new Set<TargetHost>();
  private readonly undoSteps: (() => void)[] = [];

  constructor(private readonly engine: Engine) {}

  /** Being shown makes a node a render group, which a larger tree around it would take for a change. */
  takeSubtree(root: Container, outer: GroupTracker): void {
    const { engine } = this;
    syncWorld(outer, engine);
    this.mute(outer);
    const tracker = leaseWorld(root);
    this.undoSteps.push(() => releaseWorld(tracker));
    // Its callbacks run with the larger tree's, and whatever they changed here would go unreported.
    tracker.callbacksFrame = engine.frameNumber;
    tracker.callbacksRenderer = engine.renderer.uid;
    flushWorld(outer, engine.renderer);
  }

  /** A container's own target has the resolution that the screen needs, and resizing it would redraw the screen. */
  takeHost(host: TargetHost): void {
    if (this.hosts.has(host)) return;
    this.hosts.add(host);
    this.mute(recordOf(host)?.tracker);
    this.mute(innerRecordOf(host)?.tracker);
    this.undoSteps.push(host[STAND_IN]());
  }

  end(): void {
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
 * Runs `task`, which draws `world` in `viewer` once, and then leaves the tree as it was: no other view of it, or of a
 * larger tree around it, redraws. The viewport containers in it draw into targets of their own for that time, and
 * `viewer` lets go of the tree at the end. `task` must be synchronous, and must not edit the tree.
 * @internal
 */
export function borrowWorld<T>(world: Container, viewer: Surface, task: () => T): T {
  const { engine } = viewer;
  const liveTargets: readonly Surface[] = engine.renderTargets;
  const outer = world.isRenderGroup ? undefined : recordOf(world)?.tracker;
  const { beforeShow } = loan;
  const borrowed = new Loan(engine);
  loan.beforeShow = (host, shownIn) => {
    if (shownIn === viewer || !liveTargets.includes(shownIn)) borrowed.takeHost(host);
  };
  try {
    if (outer) borrowed.takeSubtree(world, outer);
    return task();
  } finally {
    loan.beforeShow = beforeShow;
    SurfaceViews.of(viewer).release();
    borrowed.end();
  }
}
