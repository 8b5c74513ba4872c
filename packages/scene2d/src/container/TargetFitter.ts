import type { Engine, RenderTarget, Surface } from '@oriel/core';
import type { Size } from 'pixi.js';
import { sampledTargets } from '../world/targetHosts';
import { ResizeStreak } from './ResizeStreak';

/** Holds a container's target, and keeps it at the container's size and at the scale that it is seen at. */
export class TargetFitter {
  target: RenderTarget | null = null;
  /** The scale at which each surface that shows it does. The sharpest wins. */
  private readonly scales = new Map<Surface, number>();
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
    const { engine, scales, resizes, target } = this;
    for (const other of scales.keys()) if (!target?.viewers.observers.has(other.observer)) scales.delete(other);
    const wanted = Math.max(...scales.set(viewer, scale).values());
    if (isFrozen) return;
    if ((wanted !== this.fittedScale || resizes.isOver(engine)) && wanted > 0) {
      // A target that is already drawn in this frame keeps its size until the next.
      if (target?.hasHadTurn) return engine.poll(`${target.name} is to get a new scale`, () => target.viewers.notify());
      this.seenScale = wanted;
      this.fit();
    }
    if (resizes.hasSlack) {
      engine.poll(`${target!.name} has memory to spare`, () => resizes.isOver(engine) && target!.viewers.notify());
    }
  }

  forget(viewer: Surface): void {
    this.scales.delete(viewer);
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
