import type { Engine, RenderTarget, Surface } from '@oriel/core';
import type { Size } from 'pixi.js';
import { sampledTargets } from '../tracking/targetHosts';
import { ResizeStreak } from './ResizeStreak';
import { ScaleRequests } from './ScaleRequests';

/** Holds a container's target, and keeps it at the container's size and at the scale that it is seen at. */
export class TargetFitter {
  target: RenderTarget | null = null;
  private readonly requests = new ScaleRequests();
  private readonly resizes = new ResizeStreak();
  /** What the target was last fitted to, so that an idle frame can skip the arithmetic. */
  private fittedScale = 0;

  /**
   * @param seenScale Screen pixels per unit, when the container was last seen.
   * @param measure The size and scale that the target should have at that.
   */
  constructor(
    readonly engine: Engine,
    public seenScale: number,
    readonly measure: (seenScale: number) => Size & { scale: number },
  ) {}

  /** Takes in the scale at which a viewer is about to show it. A frozen target keeps its resolution. */
  see(viewer: Surface, scale: number, isFrozen: boolean): void {
    const { engine, requests, resizes } = this;
    const wanted = requests.request(viewer, scale);
    const needsFit = wanted !== this.fittedScale || resizes.isOver(engine);
    // A target that is already drawn in this frame keeps its size until the next.
    if (needsFit && wanted > 0 && !this.target?.hasHadTurn && !isFrozen) {
      this.seenScale = wanted;
      this.fit();
    }
    // Both count frames, so those must go on.
    if (resizes.hasSlack || requests.isShared) engine.restWhile(() => false);
  }

  forget(viewer: Surface): void {
    this.requests.withdraw(viewer);
  }

  /** Call when `measure` has come to give something else. */
  refit(isFrozen: boolean): void {
    this.fittedScale = 0;
    if (!isFrozen) this.fit();
  }

  destroy(): void {
    const { engine, target } = this;
    // It may go from a node's own drawing code, where a target can't.
    if (target && engine.isDrawing) engine.defer(() => target.destroy());
    else target?.destroy();
  }

  private fit(): void {
    const { target } = this;
    this.fittedScale = this.seenScale;
    if (!target || target.destroyed) return;
    const { width, height, scale } = this.measure(this.seenScale);
    const isNew = width !== target.size.width || height !== target.size.height || scale !== target.scale;
    const slack = this.resizes.wantsSlack(this.engine, isNew) && !sampledTargets.has(target);
    target.resize(width, height, scale, { slack });
  }
}
