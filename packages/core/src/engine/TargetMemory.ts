import { Caches } from '../common/Caches';
import type { RenderTarget } from './RenderTarget';
import type { Scheduler } from './Scheduler';

const DEFAULT_BUDGET = 256 * 2 ** 20;
/** This much of caches is made again more cheaply than any target, and so pushes none out. */
const TRIFLING_CACHE_BYTES = 2 ** 20;

/** Holds the targets, and frees hidden ones that can be drawn again: when there are too many, or they stay hidden. */
export class TargetMemory {
  budget = DEFAULT_BUDGET;
  /** Whether the budget has yet to be compared with what the targets hold now. */
  isUnchecked = false;
  readonly caches: Caches;
  private readonly held = new Set<RenderTarget>();
  /** Freed on-demand targets. Held weakly, so that a dropped one can go. */
  private readonly dormant = new Map<number, WeakRef<RenderTarget>>();
  private sweptRound = 0;
  private checkedRound = 0;

  constructor(private readonly scheduler: Scheduler) {
    this.caches = new Caches(scheduler);
  }

  get excess(): number {
    return this.bytes + this.caches.bytes - this.budget;
  }

  get bytes(): number {
    let bytes = 0;
    for (const target of this.held) bytes += bytesOf(target);
    return bytes;
  }

  /** In order of creation. */
  get targets(): RenderTarget[] {
    const dormant = [...this.dormant.values()].flatMap((reference) => reference.deref() ?? []);
    return [...this.held, ...dormant].sort(byCreation);
  }

  hold(target: RenderTarget): void {
    this.dormant.delete(target.serial);
    this.held.add(target);
  }

  remove(target: RenderTarget): void {
    this.dormant.delete(target.serial);
    this.held.delete(target);
  }

  revive(target: RenderTarget): void {
    this.hold(target);
    target.storage.revive(target.engine.backend);
  }

  endFrame(): void {
    if (!this.isUnchecked) return;
    this.isUnchecked = false;
    const { caches, checkedRound } = this;
    this.checkedRound = caches.round;
    let { excess } = this;
    if (excess <= 0) return;
    // What this frame used is likely to be used by the next, and goes only if that doesn't.
    const usedFrom = caches.round === checkedRound ? Infinity : caches.round;
    for (const target of [...this.held].filter(canFree).sort((a, b) => a.turn.round - b.turn.round)) {
      excess = caches.free(excess, Math.min(target.turn.round, usedFrom));
      if (excess <= Math.min(caches.bytes, TRIFLING_CACHE_BYTES)) break;
      // One that was drawn just now is kept until the next frame, so that it can be read.
      if (target.lastDraw?.frame === target.engine.frameNumber) this.isUnchecked = true;
      else if (canFree(target)) excess -= this.free(target);
    }
    if (caches.free(excess, usedFrom) > 0 && caches.bytes > 0) this.isUnchecked = true;
  }

  /** For drawings between frames, of which there may be any number. */
  trimCaches(): void {
    if (this.caches.bytes > 0) this.caches.free(this.excess, this.caches.round);
  }

  /** Now and then: deals with the targets that have been hidden since the last call. Returns whether more will be. */
  sweep(): boolean {
    const { sweptRound } = this;
    this.sweptRound = this.scheduler.lastRound + 1;
    this.caches.free(Infinity, sweptRound);
    let hasMore = this.caches.bytes > 0;
    for (const target of this.held) {
      if (target.isShown) continue;
      if (target.turn.round >= sweptRound) hasMore = true;
      else if (target.schedule.shown === 'on-demand' && canFree(target)) this.free(target);
      else target.emit('unused');
    }
    for (const [serial, reference] of this.dormant) if (!reference.deref()) this.dormant.delete(serial);
    return hasMore;
  }

  /** Returns the bytes that it held, with those of the caches that went with it. */
  private free(target: RenderTarget): number {
    const bytes = bytesOf(target) + this.caches.bytes;
    target.storage.free(target.engine.backend);
    if (target.schedule.shown === 'on-demand') {
      this.held.delete(target);
      this.dormant.set(target.serial, new WeakRef(target));
    }
    target.emit('freed');
    return bytes - this.caches.bytes;
  }
}

export const byCreation = (a: RenderTarget, b: RenderTarget): number => a.serial - b.serial;

const bytesOf = ({ storage, painter }: RenderTarget): number =>
  (storage.isBlank ? 0 : storage.bytes) + (painter.backBuffer?.bytes ?? 0) + (painter.original?.bytes ?? 0);

/** A picture that builds on an earlier one, or whose callbacks fail or may not run, can't be made again. */
function canFree(target: RenderTarget): boolean {
  const { schedule, storage, turn, painter, viewers, keepsPicture, destroyed } = target;
  const isHidden = schedule.mode === 'when-visible' && !target.isShown && viewers.observers.size === 0;
  return (
    isHidden &&
    !keepsPicture &&
    !painter.showsItself &&
    !turn.isInLoop &&
    !turn.failing &&
    !storage.isBlank &&
    !destroyed
  );
}
