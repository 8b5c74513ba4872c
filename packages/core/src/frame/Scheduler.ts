import type { Engine } from '../engine/Engine';
import type { RenderTarget } from '../surface/RenderTarget';
import type { Changes, Surface } from '../surface/Surface';
import { Rest } from './Rest';
import { SurfacePainter } from './SurfacePainter';
import { byCreation, TargetMemory } from './TargetMemory';
import type { CallbackName } from './Turn';

/** Bounds the sweeps that follow a `prepare` which resizes or creates a target every time that it runs. */
const MAX_SWEEPS = 4;

/** Decides which surfaces are prepared and drawn in a frame, and in what order. */
export class Scheduler {
  /** All but the dormant ones, in order. Replaced, never edited, since callbacks add and remove during a frame. */
  targets: readonly RenderTarget[] = [];
  /** The surface whose `prepare` or `draw` is running. */
  current: Surface | null = null;
  isDrawing = false;
  readonly painter: SurfacePainter;
  readonly rest = new Rest();
  readonly memory: TargetMemory = new TargetMemory(this);
  /** A round is a frame, or an `ensureDrawn()` between frames. A surface has one turn in each. */
  private round = 0;
  private isInRound = false;

  constructor(private readonly engine: Engine) {
    this.painter = new SurfacePainter(engine);
  }

  add(target: RenderTarget): void {
    this.targets = [...this.targets, target].sort(byCreation);
    this.rest.stir();
  }

  remove(target: RenderTarget): void {
    this.targets = this.targets.filter((other) => other !== target);
    this.rest.stir();
  }

  assertNotDrawing(verb: string, subject: string): void {
    if (!this.isDrawing) return;
    throw new Error(
      `${subject}: ${verb}() can't be called from a draw callback (that of "${this.current?.label}"). ` +
        `Call it from prepare, or pass it to engine.defer().`,
    );
  }

  hasHadTurn(surface: Surface): boolean {
    return this.isInRound && this.wasInLastRound(surface);
  }

  wasInLastRound(surface: Surface): boolean {
    return surface.turn.round === this.round;
  }

  /** Runs `drawing` in the draw phase of `surface`. */
  asDrawing<T>(surface: Surface, drawing: () => T): T {
    const outer = this.current;
    this.current = surface;
    this.isDrawing = true;
    try {
      return drawing();
    } finally {
      this.isDrawing = false;
      this.current = outer;
    }
  }

  runFrame(): void {
    if (this.engine.checking) this.rest.stir();
    if (this.rest.holds()) return;
    const { targets } = this;
    const { window } = this.engine;
    this.beginRound();
    try {
      for (let index = 0; index < targets.length; index++) this.settleSchedule(targets[index]);
      // An on-demand target waits for whatever shows it, which may still change its size.
      for (let index = 0; index < targets.length; index++) {
        if (targets[index].schedule.shown !== 'on-demand') this.offerTurn(targets[index], false);
      }
      if (window.destroyed) return;
      window.turn.round = this.round;
      const changes = this.prepare(window);
      for (let sweep = 0; sweep < MAX_SWEEPS && this.offerRemainingTurns(); sweep++);
      if (changes !== null) this.draw(window, changes);
      this.memory.endFrame(this.round);
      this.rest.endFrame(this.painter.pixelsRepainted > 0);
    } finally {
      this.isInRound = false;
    }
  }

  ensureDrawn(target: RenderTarget): boolean {
    this.assertNotDrawing('ensureDrawn', target.name);
    if (target.turn.isRunning) {
      if (target === this.current) target.turn.showsItself = true;
      target.turn.isInLoop = true;
      for (let link = this.current; link && link !== target; link = link.turn.caller) link.turn.isInLoop = true;
      return false;
    }
    if (this.isInRound) this.offerTurn(target, true);
    else if (!this.engine.backend.isLost) this.runAlone(target);
    return true;
  }

  private runAlone(target: RenderTarget): void {
    this.beginRound();
    try {
      this.offerTurn(target, true);
    } finally {
      this.rest.stir();
      this.isInRound = false;
    }
  }

  private beginRound(): void {
    this.round++;
    this.isInRound = true;
  }

  private offerRemainingTurns(): boolean {
    const { targets } = this;
    let anyTaken = false;
    for (let index = 0; index < targets.length; index++) anyTaken = this.offerTurn(targets[index], false) || anyTaken;
    return anyTaken;
  }

  private settleSchedule(target: RenderTarget): void {
    if (typeof target.schedule.shown === 'function') this.rest.stir();
    try {
      target.schedule.begin(this.round);
      if (target.turn.failing === 'shown') target.turn.failing = null;
    } catch (error) {
      this.fail(target, 'shown', error);
    }
  }

  private offerTurn(target: RenderTarget, isDemanded: boolean): boolean {
    const { turn, schedule, storage } = target;
    // A second turn is only for storage that was replaced after the first: it must not be shown blank.
    if ((turn.round === this.round && turn.generation === storage.generation) || target.destroyed) return false;
    if (schedule.round !== this.round) this.settleSchedule(target);
    if (isDemanded) turn.wantedRound = this.round;
    // Freed storage waits until it is shown, or until a new mode says that the picture is to be kept.
    const needsPicture = storage.isFreed ? isDemanded || schedule.frameMode === 'disabled' : storage.isBlank;
    if (!needsPicture && !schedule.allows(isDemanded)) return false;

    if (storage.isFreed) {
      this.memory.wake(target);
      storage.revive(this.engine.backend);
    }
    turn.round = turn.wantedRound = this.round;
    if (schedule.frameMode === 'once') target.forcedBy ??= 'once';
    const changes = this.prepare(target);
    schedule.endTurn(changes !== null && this.draw(target, changes));
    turn.generation = storage.generation;
    return true;
  }

  /** Returns null if `prepare` threw. */
  private prepare(surface: Surface): Changes | null {
    const { turn, prepare } = surface;
    const outer = this.current;
    this.current = surface;
    turn.count++;
    turn.isRunning = true;
    turn.caller = outer;
    turn.showsItself = turn.isInLoop = turn.canRest = false;
    turn.wholeBecause = null;
    if (turn.causes.length > 0) turn.causes = [];
    try {
      if (surface !== this.engine.window) this.followEngineScale(surface as RenderTarget);
      // A prepare that forgets to return leaves it unsure whether anything changed, so it draws.
      const changes = prepare ? (prepare(this.engine) ?? true) : surface.draw !== undefined;
      if (turn.failing === 'prepare') turn.failing = null;
      return changes;
    } catch (error) {
      this.fail(surface, 'prepare', error);
      return null;
    } finally {
      if (!turn.canRest) this.rest.stir();
      turn.isRunning = false;
      turn.caller = null;
      this.current = outer;
    }
  }

  private followEngineScale(target: RenderTarget): void {
    const { scale } = this.engine.window;
    if (target.followsEngineScale && target.scale !== scale)
      target.setSize(target.size.width, target.size.height, scale);
  }

  private draw(surface: Surface, changes: Changes): boolean {
    if (surface.destroyed || (!changes && !surface.forcedBy && !surface.storage.isBlank)) return true;
    // Everything is drawn anew when the context is back.
    if (this.engine.backend.checkLost()) return true;
    try {
      this.asDrawing(surface, () => this.painter.paint(surface, changes));
      if (surface.turn.failing === 'draw') surface.turn.failing = null;
      return true;
    } catch (error) {
      // Reported outside the draw phase, so that a listener may destroy the target.
      this.fail(surface, 'draw', error);
      return false;
    }
  }

  private fail(surface: Surface, callback: CallbackName, cause: unknown): void {
    surface.forcedBy = 'recovered';
    // Pixi throws in many ways when the context goes in the middle of its work.
    if (surface.turn.failing || this.engine.destroyed || this.engine.backend.checkLost()) return;
    surface.turn.failing = callback;
    this.engine.report(`${surface.name}: its ${callback} callback`, cause, surface);
  }
}
