import type { RenderTarget } from '@oriel/core';
import type { Matrix } from 'pixi.js';
import { magnification } from '../common/box';
import { FilterGrid } from '../pixi/FilterGrid';
import type { Sighting } from '../world/targetHosts';
import { isUpright, type Sight } from './fitTarget';

/** Scales that differ by a smaller share than this are the same. */
const SAME = 1 + 1e-8;

/** The views that show one container. The sharpest leads, and of equals the first that shows it upright. */
export class Sightings {
  /** By view, each with its viewer's turn. */
  private readonly all = new Map<object, Sighting & { turn: number }>();

  /** Takes in a view's sighting, and returns how the leading view sees the container. */
  add({ viewer, view, toPixels }: Sighting, target: RenderTarget | null): Sight {
    const sighting = { viewer, view, toPixels, turn: viewer.turnCount };
    this.all.set(view, sighting);
    return this.all.size === 1 ? sightOf(sighting, true) : this.findLeader(view, target);
  }

  /** Whether a view has already taken the container, as it is now, into this frame. */
  get isInUse(): boolean {
    return [...this.all.values()].some(({ viewer }) => viewer.engine.scheduler.isPast(viewer));
  }

  remove({ view }: Sighting): void {
    this.all.delete(view);
  }

  private findLeader(latest: object, target: RenderTarget | null): Sight {
    const { all } = this;
    for (const [view, { viewer, turn }] of all) {
      const isOver = !target?.viewers.observers.has(viewer.observer) || viewer.turnCount > turn + 1;
      if (isOver && view !== latest) all.delete(view);
    }
    const seen = [...all.values()];
    const leader = seen.reduce((best, other) => (leads(other.toPixels, best.toPixels) ? other : best));
    const { viewer, toPixels, view, turn } = leader;
    // A later view of a surface that is preparing. If it doesn't come by the end of this turn, it has gone.
    if (turn < viewer.turnCount) viewer.once('prepared', () => all.get(view) === leader && this.drop(view, target!));
    return sightOf(
      leader,
      seen.every((other) => covers(toPixels, other.toPixels)),
    );
  }

  private drop(view: object, target: RenderTarget): void {
    this.all.delete(view);
    target.viewers.notify();
  }
}

const sightOf = ({ viewer, toPixels }: Sighting, isAlignable: boolean): Sight => ({
  toPixels,
  isAlignable,
  gridScale: viewer.grid.scale,
  origin: viewer.parts.get(FilterGrid).origin,
});

function leads(one: Matrix, other: Matrix): boolean {
  const ratio = magnification(one) / magnification(other);
  return ratio > SAME || (ratio * SAME > 1 && isUpright(one) && !isUpright(other));
}

const covers = (leader: Matrix, { a, b, c, d }: Matrix): boolean =>
  Math.hypot(leader.a, leader.b) * SAME >= Math.hypot(a, b) &&
  Math.hypot(leader.c, leader.d) * SAME >= Math.hypot(c, d);
