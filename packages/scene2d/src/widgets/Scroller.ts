import type { Engine } from '@oriel/core';
import type { PointData, Size } from 'pixi.js';
import { clamp, perAxis, SIDE, type Axis } from './axes';

export interface ScrollerHost {
  engine(): Engine;
  size(): Size;
  /** The furthest that it can scroll on each axis. */
  range(): PointData;
  moved(position: PointData): void;
}

const EASING_MS = 150;
/** A page keeps this much of the last one in view. */
const PAGE_OVERLAP = 1 / 8;

/** A scroll position, kept within its range, and the animation that is moving it. */
export class Scroller {
  /** Ends the easing or the glide that is under way, if any. */
  stopMotion: (() => void) | null = null;
  private current: PointData = { x: 0, y: 0 };
  private destination: PointData | null = null;

  constructor(readonly host: ScrollerHost) {}

  /** The content may have shrunk, or the view grown, since it was set. */
  get position(): PointData {
    return (this.current = this.confine(this.current));
  }

  /** Where it will rest. */
  get goal(): PointData {
    return this.destination ?? this.position;
  }

  get isGliding(): boolean {
    return !!this.stopMotion && !this.destination;
  }

  pageLength(axis: Axis): number {
    return this.host.size()[SIDE[axis]] * (1 - PAGE_OVERLAP);
  }

  /** Moves as far as it can, and returns the part of the distance that is left. It ends no animation. */
  shift(distance: PointData): PointData {
    const { position } = this;
    const wanted = perAxis((axis) => position[axis] + distance[axis]);
    this.moveTo(wanted);
    return perAxis((axis) => wanted[axis] - this.current[axis]);
  }

  /** An axis that is left out keeps its goal. Returns whether that is a new one. */
  scrollTo(point: Partial<PointData>, isSmooth = false): boolean {
    const { position: from, goal: before } = this;
    const to = this.confine(perAxis((axis) => point[axis] ?? before[axis]));
    this.stopMotion?.();
    if (isSmooth && (to.x !== from.x || to.y !== from.y) && !prefersNoMotion()) this.ease(from, to);
    else this.moveTo(to);
    return to.x !== before.x || to.y !== before.y;
  }

  private ease(from: PointData, to: PointData): void {
    const engine = this.host.engine();
    let elapsedMs = 0;
    const step = (deltaMs: number): void => {
      const left = Math.max(1 - (elapsedMs += deltaMs) / EASING_MS, 0) ** 3;
      this.moveTo(perAxis((axis) => to[axis] + (from[axis] - to[axis]) * left));
      if (left === 0) this.stopMotion?.();
    };
    this.destination = to;
    this.stopMotion = () => {
      engine.off('update', step);
      this.destination = this.stopMotion = null;
    };
    engine.on('update', step);
  }

  private moveTo(point: PointData): void {
    this.host.moved((this.current = this.confine(point)));
  }

  private confine(point: PointData): PointData {
    const range = this.host.range();
    return perAxis((axis) => clamp(point[axis], 0, range[axis]));
  }
}

const prefersNoMotion = (): boolean => !!globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches;
