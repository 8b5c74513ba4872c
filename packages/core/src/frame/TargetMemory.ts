import type { RenderTarget } from '../surface/RenderTarget';
import type { Scheduler } from './Scheduler';

const DEFAULT_BUDGET = 256 * 2 ** 20;

/** Frees hidden targets whose pictures can be drawn again: when there are too many, or when they stay hidden. */
export class TargetMemory {
  budget = DEFAULT_BUDGET;
  /** Freed targets that nothing need ask about until they are demanded. Held weakly, so that a dropped one can go. */
  private readonly dormant = new Map<number, WeakRef<RenderTarget>>();
  private frameRound = 0;
  private sweptRound = 0;

  constructor(private readonly scheduler: Scheduler) {}

  get bytes(): number {
    const { targets } = this.scheduler;
    let bytes = 0;
    for (let index = 0; index < targets.length; index++) bytes += bytesOf(targets[index]);
    return bytes;
  }

  /** The scheduler's targets and the dormant ones, in order of creation. */
  get allTargets(): readonly RenderTarget[] {
    const { targets } = this.scheduler;
    if (this.dormant.size === 0) return targets;
    const dormant = [...this.dormant.values()].flatMap((reference) => reference.deref() ?? []);
    return [...targets, ...dormant].sort(byCreation);
  }

  endFrame(round: number): void {
    this.frameRound = round;
    let excess = this.bytes - this.budget;
    if (excess <= 0) return;
    const hidden = this.scheduler.targets.filter((target) => target.turn.wantedRound < round && canFree(target));
    for (const target of hidden.sort((a, b) => a.turn.wantedRound - b.turn.wantedRound)) {
      if (excess <= 0) break;
      excess -= bytesOf(target);
      this.free(target);
    }
  }

  /** Between frames, now and then: deals with the targets that have not been wanted since the last call. */
  sweep(): void {
    for (const target of this.scheduler.targets) {
      const { turn, schedule } = target;
      if (turn.wantedRound < this.sweptRound && schedule.shown === 'on-demand' && canFree(target)) this.free(target);
      else if (turn.round < this.sweptRound) target.emit('unused');
    }
    this.sweptRound = this.frameRound;
    for (const [serial, reference] of this.dormant) if (!reference.deref()) this.dormant.delete(serial);
  }

  /** Has the scheduler consider a target again, if it was dormant. */
  wake(target: RenderTarget): void {
    if (this.dormant.delete(target.serial)) this.scheduler.add(target);
  }

  private free(target: RenderTarget): void {
    target.storage.free(target.engine.backend);
    if (target.schedule.shown === 'on-demand') {
      this.scheduler.remove(target);
      this.dormant.set(target.serial, new WeakRef(target));
    }
    target.emit('freed');
  }
}

export const byCreation = (a: RenderTarget, b: RenderTarget): number => a.serial - b.serial;

const bytesOf = ({ storage, turn }: RenderTarget): number =>
  (storage.isBlank ? 0 : storage.bytes) + (turn.scratch?.bytes ?? 0);

/** A picture that builds on an earlier one, or whose callbacks fail or may not run, can't be made again. */
function canFree({ schedule, storage, turn, keepsPicture, destroyed }: RenderTarget): boolean {
  const isRedrawable = !keepsPicture && !turn.scratch && !turn.isInLoop && !turn.failing;
  return isRedrawable && schedule.mode === 'when-visible' && !!schedule.shown && !storage.isBlank && !destroyed;
}
