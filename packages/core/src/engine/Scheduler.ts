import type { Observer } from '../common/Signal';
import type { Engine } from './Engine';
import type { RenderTarget } from './RenderTarget';
import type { Scratch } from './Scratch';
import type { Changes, Surface } from './Surface';
import { byCreation, TargetMemory } from './TargetMemory';

type CallbackName = 'shown' | 'prepare' | 'draw';

/** What the scheduler remembers of a surface's last turn. */
export class Turn {
  round = -1;
  /** Of the storage that it left. */
  generation = -1;
  /** Whether it was one of a loop of targets. Where a loop closes depends on where it is entered. */
  isInLoop = false;
  /** The callback that threw, so that it isn't reported again in each frame. */
  failing: CallbackName | null = null;
}

/**
 * Gives the surfaces that are stale their turns: `prepare`, then `draw`. A stale target marks whatever shows it, so
 * each frame starts from the window and from the targets in `due`, and reaches the rest through `ensureDrawn()`.
 */
export class Scheduler {
  readonly name = 'The set of render targets';
  /** The surface whose `prepare` or `draw` is running. */
  current: Surface | null = null;
  /** What is reading just now: that surface's `prepare`, or a watcher. */
  observer: Observer | null = null;
  isDrawing = false;
  /** @internal The scratch surface that is being drawn. */
  scratch: Scratch | null = null;
  /** A round is a frame, or a drawing between frames. A surface has one turn in each. Null outside one. */
  round: number | null = null;
  lastRound = 0;
  readonly memory: TargetMemory = new TargetMemory(this);
  readonly polling = new Set<Observer>();
  /** The stale targets that need no other surface to demand them. */
  readonly due = new Set<RenderTarget>();
  /** The targets that may have stopped being shown in this round. */
  private readonly maybeHidden = new Set<RenderTarget>();
  /** The surfaces whose `prepare` is running, outermost first. */
  private readonly preparing: Surface[] = [];
  /** Between frames nothing has been polled, so any target may be stale. */
  private isUnpolled = false;

  constructor(private readonly engine: Engine) {}

  /** Whether it has work for the next frame. */
  get hasWork(): boolean {
    const { polling, due, memory } = this;
    if (polling.size > 0 || this.engine.window.observer.isStale || (memory.isUnchecked && memory.excess > 0))
      return true;
    return due.size > 0 && [...due].some(({ observer }) => observer.isStale);
  }

  /** Why it has work for the next frame. */
  get awakeBecause(): string[] {
    const { polling, due, memory } = this;
    const reasons = [...polling].flatMap(({ polls }) => polls.map(({ reason }) => reason));
    for (const { name, observer, turn } of [...due, this.engine.window]) {
      if (!observer.isStale) continue;
      if (turn.failing) reasons.push(`${name}: its ${turn.failing} callback throws`);
      // A poll leaves surfaces stale for the next frame, which says nothing new.
      else if (polling.size === 0) reasons.push(`${name} is waiting to be drawn`);
    }
    if (memory.isUnchecked && memory.excess > 0) reasons.push('it is over the memory budget');
    return reasons;
  }

  /** Call when a target has become stale, or has a new mode or new storage. */
  schedule(target: RenderTarget): void {
    if (target.destroyed) return;
    this.maybeHidden.add(target);
    if (isDue(target)) {
      this.due.add(target);
      this.engine.wake();
    }
    if (mayChange(target)) target.viewers.notify();
  }

  /** Call when a surface has stopped showing a target. Those that still do may now need less of it. */
  loseViewer(target: RenderTarget): void {
    this.maybeHidden.add(target);
    target.viewers.notify();
  }

  remove(target: RenderTarget): void {
    this.due.delete(target);
    this.memory.remove(target);
    target.viewers.notify();
  }

  /** From a `prepare`: whether motion must leave no trace, since the picture goes into one that won't be drawn again. */
  get needsExactPicture(): boolean {
    return this.preparing.some((surface) => surface.isFinalDrawing);
  }

  /** Draws a target that has just been disabled once more, exactly: at once, or if a round is running in the next. */
  finish(target: RenderTarget): void {
    target.schedule.oweOnce();
    if (this.round === null && !this.isDrawing) this.ensureDrawn(target);
  }

  /** Whether a change to what a surface shows would come too late for this round. */
  isPast(surface: Surface): boolean {
    return surface.turn.round === this.round && !this.preparing.includes(surface);
  }

  assertNotDrawing(verb: string, subject: string): void {
    if (!this.isDrawing) return;
    throw new Error(
      `${subject}: ${verb}() can't be called from a draw callback (that of "${this.current?.label}"). ` +
        `Call it from prepare, or pass it to engine.defer().`,
    );
  }

  /** Runs `task` with `observer` noting what it depends on. */
  observe<T>(observer: Observer, task: () => T): T {
    const outer = this.observer;
    this.observer = observer;
    try {
      return observer.run(task);
    } finally {
      this.observer = outer;
    }
  }

  /** Runs `drawing` in the draw phase of `surface`. */
  asDrawing<T>(surface: Surface, drawing: () => T): T {
    const { current, observer } = this;
    this.current = surface;
    this.observer = null;
    this.isDrawing = true;
    try {
      return drawing();
    } finally {
      this.isDrawing = false;
      this.current = current;
      this.observer = observer;
    }
  }

  runFrame(): void {
    this.poll();
    if (this.due.size > 0 || this.engine.window.observer.isStale) this.inRound(() => this.takeTurns());
    else this.suspendHidden();
    this.memory.endFrame();
  }

  ensureDrawn(target: RenderTarget): boolean {
    this.assertNotDrawing('ensureDrawn', target.name);
    const { preparing, observer } = this;
    const loopStart = preparing.indexOf(target);
    if (loopStart >= 0) {
      if (target === this.current) target.painter.showsItself = true;
      for (const { turn } of preparing.slice(loopStart)) turn.isInLoop = true;
      return false;
    }
    const demand = (): void => {
      if (!this.engine.backend.isLost) this.offerTurn(target, true);
      if (this.current && target.painter.isInexact) this.current.painter.isInexact = true;
      observer?.dependOn(target.viewers);
      if (target.observer.isStale && mayChange(target) && target.isShown) observer?.mark();
    };
    if (this.round === null) this.betweenFrames(demand);
    else demand();
    return true;
  }

  /** @internal */
  drawScratch(scratch: Scratch): void {
    const outer = this.scratch;
    this.scratch = scratch;
    try {
      if (this.round === null) this.betweenFrames(() => this.takeTurn(scratch));
      else this.takeTurn(scratch);
    } finally {
      this.scratch = outer;
    }
  }

  private poll(): void {
    for (const observer of this.polling) observer.poll();
  }

  private inRound(task: () => void): void {
    this.round = ++this.lastRound;
    this.memory.isUnchecked = true;
    try {
      task();
    } finally {
      this.round = null;
      this.suspendHidden();
    }
  }

  private betweenFrames(task: () => void): void {
    this.isUnpolled = true;
    try {
      this.inRound(task);
    } finally {
      this.isUnpolled = false;
      this.memory.trimCaches();
    }
  }

  private takeTurns(): void {
    const { window } = this.engine;
    if (this.due.size > 0) this.takeEarlyTurns();
    if (window.destroyed) return;
    const changes = window.observer.isStale ? this.prepare(window) : null;
    this.engine.settle(
      this,
      () =>
        this.due.size === 0 ||
        [...this.due].sort(byCreation).filter((target) => this.offerTurn(target, false)).length === 0,
    );
    if (changes !== null) this.draw(window, changes);
  }

  private takeEarlyTurns(): void {
    const due = [...this.due].sort(byCreation);
    for (const target of due) this.askShown(target);
    // An on-demand target waits for whatever shows it, which may still change its size.
    const taken = due.filter((target) => target.schedule.shown !== 'on-demand' && this.offerTurn(target, false));
    // The program's callbacks may have edited data in place.
    if (!this.engine.window.observer.isStale && taken.some(({ passive }) => !passive)) this.poll();
  }

  /** A hidden target listens to nothing, so it costs nothing and wakes nobody. It catches up when it is next shown. */
  private suspendHidden(): void {
    for (const target of this.maybeHidden) {
      this.maybeHidden.delete(target);
      if (!target.isShown && !target.destroyed) target.observer.suspend();
      if (target.observer.isStale && isDue(target)) this.due.add(target);
      else this.due.delete(target);
    }
  }

  private askShown(target: RenderTarget): void {
    try {
      this.maybeHidden.add(target);
      target.schedule.askShown();
      if (target.turn.failing === 'shown') target.turn.failing = null;
    } catch (error) {
      this.fail(target, 'shown', error);
    }
  }

  private offerTurn(target: RenderTarget, isDemanded: boolean): boolean {
    const { turn, schedule, storage, observer } = target;
    const round = this.round!;
    const mustSettle = target.painter.isInexact && this.needsExactPicture;
    // A second turn is only for that, or for storage that was replaced after the first: it must not be shown blank.
    const hasHadTurn = turn.round === round && turn.generation === storage.generation;
    if ((hasHadTurn && !mustSettle) || target.destroyed) return false;
    if (this.isUnpolled) this.askShown(target);
    const mode = schedule.modeIn(round);
    // Freed storage waits until it is shown, or until a new mode says that the picture is to be kept.
    const needsPicture = storage.isFreed ? isDemanded || mode === 'disabled' : storage.isBlank;
    if (!needsPicture && !schedule.allows(round, isDemanded)) return false;

    turn.round = round;
    if (!observer.isStale && !turn.isInLoop && !this.isUnpolled && !mustSettle) return false;
    if (storage.isFreed) this.memory.revive(target);
    if (mode === 'once') target.force('once');
    this.maybeHidden.add(target);
    schedule.endTurn(round, this.takeTurn(target));
    turn.generation = storage.generation;
    return true;
  }

  /** Returns whether its callbacks worked. */
  private takeTurn(surface: Surface): boolean {
    const changes = this.prepare(surface);
    return changes !== null && this.draw(surface, changes);
  }

  /** Returns null if `prepare` threw. */
  private prepare(surface: Surface): Changes | null {
    const { turn } = surface;
    const outer = this.current;
    this.current = surface;
    this.preparing.push(surface);
    turn.round = this.round!;
    turn.isInLoop = false;
    try {
      const changes = this.observe(surface.observer, () => surface.findChanges());
      if (turn.failing === 'prepare') turn.failing = null;
      return changes;
    } catch (error) {
      this.fail(surface, 'prepare', error);
      return null;
    } finally {
      if (surface.destroyed) surface.observer.suspend();
      this.preparing.pop();
      this.current = outer;
    }
  }

  private draw(surface: Surface, changes: Changes): boolean {
    if (surface.destroyed || (!changes && !surface.forcedBy && !surface.storage.isBlank)) return true;
    // Everything is drawn anew when the context is back.
    if (this.engine.backend.checkLost()) return true;
    try {
      this.asDrawing(surface, () => surface.painter.paint(changes));
      if (surface.turn.failing === 'draw') surface.turn.failing = null;
      return true;
    } catch (error) {
      // Reported outside the draw phase, so that a listener may destroy the target.
      this.fail(surface, 'draw', error);
      return false;
    }
  }

  private fail(surface: Surface, callback: CallbackName, cause: unknown): void {
    surface.force('recovered', true);
    // Pixi throws in many ways when the context goes in the middle of its work.
    if (this.engine.destroyed || this.engine.backend.checkLost()) return;
    const culprit = `${surface.name}: its ${callback} callback`;
    if (this.scratch) return this.scratch.fail(culprit, cause);
    if (surface.turn.failing) return;
    surface.turn.failing = callback;
    this.engine.report(culprit, cause, surface);
  }
}

const isDue = ({ schedule, storage, destroyed }: RenderTarget): boolean =>
  !destroyed && (schedule.isSelfScheduled || (storage.isFreed ? schedule.mode === 'disabled' : storage.isBlank));

/** Whether a demand could give it a new picture. */
const mayChange = ({ schedule, storage }: RenderTarget): boolean =>
  schedule.modeIn(null) !== 'disabled' || storage.isBlank;
