import type { EventEmitter } from 'eventemitter3';
import type { Renderer, Texture } from 'pixi.js';
import type { Caches } from '../common/Caches';
import { checkNumber, describeFault } from '../common/checks';
import { Emitter } from '../common/Emitter';
import { Hooks } from '../common/Hooks';
import { Parts } from '../common/Parts';
import { Observer, Signal } from '../common/Signal';
import type { Backend } from '../pixi/Backend';
import type { EngineOptions } from '../platform/createRenderer';
import { DisplayFollower, displayScale, measure } from '../platform/DisplayFollower';
import { FrameLoop } from '../platform/FrameLoop';
import { keepTrying } from '../platform/keepTrying';
import type { RepaintOverlay } from '../platform/RepaintOverlay';
import type { TextSupport } from '../text/TextSupport';
import { fitCanvas, followDisplay, followRenderer, scaleFor } from './canvasSize';
import { Checker } from './Checker';
import { loseContext, restoreContext } from './contextLoss';
import { createEngine, createOnRenderer } from './createEngine';
import type { EngineEvents } from './EngineEvents';
import { toStats, type EngineStats } from './EngineStats';
import { FrameMeter } from './FrameMeter';
import { scaleWithin } from './pixelSize';
import { drawShownTargets } from './programRenders';
import { RenderTarget, type RenderTargetOptions } from './RenderTarget';
import { Scheduler } from './Scheduler';
import type { Surface } from './Surface';
import { WindowSurface } from './WindowSurface';

type Listening<T extends keyof EngineEvents> = [T, EventEmitter.EventListener<EngineEvents, T>, unknown?];

/** Taking in one change can cause another, but not this many times over. */
const MAX_SETTLING_ROUNDS = 8;

/**
 * Owns a Pixi renderer, its window and its render targets, and draws what changed once a frame.
 * @example
 * const engine = await Engine.create({ width: 1280, height: 720 });
 * document.body.append(engine.canvas);
 * engine.start();
 */
export class Engine extends Emitter<EngineEvents> {
  /** The surface that the engine's canvas shows. */
  readonly window: WindowSurface;
  /** How many frames have begun. */
  frameNumber = 0;
  /** Whether a frame is running. */
  isInFrame = false;
  /** The time step of the latest frame, in milliseconds, as given to its `update` event. */
  deltaMs = 0;
  /** The sum of every frame's `deltaMs`, in milliseconds. */
  elapsedMs = 0;
  /** How many times the GPU's context or device has been lost. */
  contextLosses = 0;
  destroyed = false;
  /** @internal */
  readonly scheduler: Scheduler = new Scheduler(this);
  /** @internal */
  readonly meter: FrameMeter;
  /** @internal */
  readonly parts: Parts<Engine> = new Parts<Engine>(this);
  /** @internal Of the window. */
  readonly scaleChanged: Signal = new Signal();
  /** @internal Rises with each target that it makes. */
  targetsCreated = 0;
  /** @internal Whether a container has drawn with `add`, which gives its picture light that has no alpha. */
  hasAddedLight = false;
  /** @internal Whether there are nodes that will make targets of their own, as containers do. */
  hasTargetOwners = false;
  /** @internal Null in a program that has no text. */
  text: TextSupport | null = null;
  /** @internal Those on its renderer. */
  readonly hooks: Hooks = new Hooks();
  /** @internal Keeps housekeeping going. */
  noteActivity = (): void => {};
  /** @internal */
  releaseRenderer = (): void => {};

  /** @internal */
  readonly loop: FrameLoop = new FrameLoop(() => this.frame());
  private readonly checker = new Checker(this);
  private isChecking = false;
  private overlay: Promise<RepaintOverlay | null> | null = null;
  private readonly display: DisplayFollower;
  private deferred: (() => void)[] = [];
  private budgetMs = 12;
  private isFrameWanted = false;
  private isDrawingWanted = false;
  /** What has been reported as not settling, or as throwing in each frame, and has not been seen to stop. */
  private readonly failing = new WeakSet<object>();

  /**
   * Creates a Pixi renderer and an engine that owns it. If the preferred backend doesn't work, the next one that does
   * is used.
   */
  static create(options: EngineOptions = {}): Promise<Engine> {
    return createEngine(Engine, options);
  }

  /**
   * Creates an engine on an existing Pixi renderer, which the caller still owns. The engine follows the renderer's
   * size, and destroying the engine leaves the renderer usable.
   */
  static fromRenderer(renderer: Renderer): Promise<Engine> {
    return createOnRenderer(Engine, renderer);
  }

  /** @internal */
  constructor(
    /** @internal */
    readonly backend: Backend,
    options: EngineOptions,
  ) {
    if (!options) throw new TypeError('An engine is not made with new. Call await Engine.create(options).');
    super((culprit, error, isRepeat) => {
      if (culprit === 'An error listener') console.error(error);
      else if (!isRepeat || !/update|frame/.test(culprit)) this.report(culprit, error);
    });
    const { resizeTo, clearColor = 'black', antialias = false } = options;
    const { width = 800, height = 600 } = resizeTo ? measure(resizeTo) : options;
    this.memoryBudget = options.memoryBudget ?? this.memoryBudget;
    this.frameBudget = options.frameBudget ?? this.frameBudget;
    const { scale = scaleWithin({ width, height }, displayScale(), backend.maxTextureSize) } = options;
    this.window = new WindowSurface(this, { width, height, scale, clearColor, antialias });
    this.display = new DisplayFollower(resizeTo, this.canvas, options.scale === undefined, () => this.requestFrame());
    this.meter = new FrameMeter(backend.counters);
    fitCanvas(this);
    backend.listener = {
      lost: () => loseContext(this),
      restored: () => restoreContext(this),
      directRender: () => this.frameSurface.painter.pass?.beginDirectRender(),
      problem: (message) => this.reportProblem(message, this.frameSurface),
      willShow: (subject) => drawShownTargets(this, subject),
      canvasOverdrawn: () => this.window.force('recovered'),
      backdropRead: () => this.frameSurface.painter.pass?.noteBackdropRead(),
    };
  }

  /** The Pixi renderer that the engine draws with. */
  get renderer(): Renderer {
    return this.backend.renderer;
  }

  /** The canvas that shows the window. Add it to the page. */
  get canvas(): HTMLCanvasElement {
    return this.renderer.canvas;
  }

  /** The longest side that a target can have on this device, in pixels. */
  get maxTextureSize(): number {
    return this.backend.maxTextureSize;
  }

  /** The render targets that have not been destroyed, in order of creation. */
  get renderTargets(): readonly RenderTarget[] {
    return this.scheduler.memory.targets;
  }

  /**
   * How many milliseconds drawing a view may take in one frame of a zoom. A view that takes longer shows its last
   * picture, resampled, and gets sharp over the next frames. `Infinity` draws every frame exactly. Default: 12.
   */
  get frameBudget(): number {
    return this.budgetMs;
  }

  set frameBudget(ms: number) {
    if (typeof ms !== 'number' || !(ms > 0)) {
      throw new RangeError(`Engine: frameBudget is ${ms}. Give a number of milliseconds above 0, or Infinity.`);
    }
    this.budgetMs = ms;
  }

  /**
   * How many bytes render targets and caches (text rasters, vertices and the like) may hold. Past that, whatever can be
   * made again is freed, least recently used first. A target is never freed while it is shown, is disabled or has
   * `keepPicture`. Default: 256 MiB.
   */
  get memoryBudget(): number {
    return this.scheduler.memory.budget;
  }

  set memoryBudget(bytes: number) {
    if (typeof bytes !== 'number' || !(bytes >= 0)) {
      throw new RangeError(`Engine: memoryBudget is ${bytes}. Give a number of bytes, from 0 to Infinity.`);
    }
    this.scheduler.memory.budget = bytes;
    this.scheduler.memory.isUnchecked = true;
    this.wake();
  }

  /** True from the loss of the GPU's context or device until `contextrestored`. */
  get isContextLost(): boolean {
    return !this.destroyed && this.backend.checkLost();
  }

  /** The surface whose `prepare` or `draw` is running, and at other times the window. */
  get frameSurface(): Surface {
    return this.scheduler.current ?? this.window;
  }

  /** The texture of `frameSurface`. */
  get frameTexture(): Texture {
    return this.frameSurface.texture;
  }

  /** The scale of `frameSurface`, in pixels per unit. */
  get frameScale(): number {
    return this.frameSurface.scale;
  }

  /** What the last frame cost, and how much memory the renderer holds now. */
  get stats(): EngineStats {
    return toStats(this.meter.last, this.backend, this.scheduler.memory);
  }

  /** Whether a `draw` callback is running. During one, render targets can't be created, resized or destroyed. */
  get isDrawing(): boolean {
    return this.scheduler.isDrawing;
  }

  /** True between `start()` and `stop()`, even while the engine sleeps because nothing has changed. */
  get isRunning(): boolean {
    return this.loop.isRunning;
  }

  /** @internal */
  get caches(): Caches {
    return this.scheduler.memory.caches;
  }

  /** @internal */
  get sleptMs(): number {
    return this.loop.sleptMs;
  }

  /** The reasons, in words, why a started engine keeps asking for animation frames. Empty while it sleeps. */
  get awakeBecause(): readonly string[] {
    if (this.destroyed) return [];
    const reasons = this.backend.isLost ? [] : this.scheduler.awakeBecause;
    if (this.listenerCount('update') > 0) reasons.unshift('an update listener');
    if (this.isFrameWanted) reasons.push('a frame was asked for');
    return [...new Set(reasons)];
  }

  /**
   * Whether the checking mode is on. After each frame, it redraws the shown surfaces in full, off screen, and emits
   * `mismatch` for each surface whose picture differs. Targets with `keepPicture` aren't checked. The mode is slow, and
   * meant for tests and debugging. Default: false.
   */
  get checking(): boolean {
    return this.isChecking;
  }

  set checking(isOn: boolean) {
    if (isOn && !this.isChecking) this.requestFrame();
    this.isChecking = isOn;
  }

  /**
   * Whether an overlay on the canvas flashes the areas of the window that are repainted, and names the reason. The
   * overlay changes no surface's picture. Default: false.
   */
  get showRepaints(): boolean {
    return this.overlay !== null;
  }

  set showRepaints(isOn: boolean) {
    if (!!isOn === this.showRepaints) return;
    const { canvas } = this;
    void this.overlay?.then((overlay) => overlay?.destroy());
    this.overlay = isOn
      ? keepTrying(this, 'the repaint overlay', () => import('../platform/RepaintOverlay')).then(
          (module) => module && new module.RepaintOverlay(canvas),
        )
      : null;
  }

  /**
   * Resolves when the checking mode has compared, and reported on, every frame so far.
   * @example
   * engine.checking = true;
   * engine.on('mismatch', ({ message }) => problems.push(message));
   * engine.frame();
   * await engine.checked();
   */
  checked(): Promise<void> {
    return this.checker.done;
  }

  /** Makes a {@link RenderTarget}. It is first drawn in the next frame. */
  createRenderTarget(options: RenderTargetOptions): RenderTarget {
    this.assertUsable('createRenderTarget');
    const target = new RenderTarget(this, options, this.targetsCreated + 1);
    this.targetsCreated++;
    this.scheduler.memory.hold(target);
    this.scheduler.schedule(target);
    return target;
  }

  /**
   * Runs one whole frame, synchronously.
   * @param deltaMs The time step, in milliseconds. Default: the time since the last frame, but at most 250.
   */
  frame(deltaMs?: number): void {
    this.assertUsable('frame');
    if (this.isInFrame || this.scheduler.current) {
      throw new Error(
        `Engine: frame() can't be called during a frame. Await engine.nextFrame(), or use engine.defer().`,
      );
    }
    checkNumber('Engine', 'deltaMs', deltaMs ?? 0);
    const measuredMs = this.loop.tick();
    this.isFrameWanted = false;
    this.meter.begin();
    this.backend.attachments?.beginFrame();
    this.frameNumber++;
    this.isInFrame = true;
    try {
      if (this.deferred.length > 0) this.runDeferred();
      this.update(deltaMs ?? measuredMs);
      const canDraw = !this.destroyed && !this.backend.isLost;
      if (canDraw) this.draw();
      this.meter.end();
      if (canDraw && this.checking && !this.destroyed) {
        this.checker.check();
        this.meter.forgetUploads();
      }
    } finally {
      this.isInFrame = false;
    }
    const { lastDraw, size } = this.window;
    if (lastDraw?.frame === this.frameNumber) void this.overlay?.then((overlay) => overlay?.flash(lastDraw, size));
    this.emit('frame');
    if (this.isAwake) this.loop.wake();
    else this.loop.sleep();
  }

  /**
   * Starts running frames automatically. A frame runs whenever something has changed or keeps the engine awake (see
   * `awakeBecause`). At other times the engine sleeps, and asks for no animation frames.
   */
  start(): void {
    this.assertAlive('start');
    this.loop.start();
  }

  /** Stops running frames automatically. `frame()` still runs a frame. */
  stop(): void {
    this.loop.stop();
  }

  /**
   * Asks for a frame, and resolves after that frame. An engine that isn't started waits for a call of `frame()`.
   * Rejects if the engine is destroyed first.
   */
  async nextFrame(): Promise<void> {
    this.assertAlive('nextFrame');
    this.requestFrame();
    return new Promise((resolve, reject) => {
      const fail = (): void => reject(new Error('The engine was destroyed before its next frame.'));
      this.once('destroy', fail);
      this.once('frame', () => {
        this.off('destroy', fail);
        resolve();
      });
    });
  }

  /**
   * Asks for a frame, and runs `task` at the start of that frame. Use it to create, resize or destroy a target from a
   * `draw` callback.
   */
  defer(task: () => void): void {
    this.deferred.push(task);
    this.requestFrame();
  }

  /**
   * Resizes the window and the canvas to a size in units (CSS pixels).
   * @param scale Pixels per unit. Once a scale is given, the engine no longer follows `devicePixelRatio`.
   */
  resize(width: number, height: number, scale?: number): void {
    this.assertUsable('resize');
    const { size, scale: oldScale } = this.window;
    this.window.setSize(width, height, scale ?? scaleFor(this, this.display, { width, height }));
    if (scale !== undefined) this.display.followsScale = false;
    if (this.window.size === size) return;
    fitCanvas(this);
    if (this.window.scale !== oldScale) this.scaleChanged.notify();
    this.emit('resize');
    if (this.isRunning) this.drawBeforePaint();
  }

  /**
   * Call it from a `prepare` callback to say, in words, what changed. The text appears in the surface's
   * `lastDraw.causes`.
   * @param needsWhole Also records the text as `lastDraw.wholeBecause`: the reason why `prepare` returns true and not a
   * list of areas.
   */
  explain(cause: string, needsWhole = false): void {
    this.frameSurface.painter.explain(cause, needsWhole);
  }

  /**
   * Sends a caught exception to the `error` event, or to the console if nothing listens, so that the frame can go on.
   * @param culprit Names what threw, for the message: "A deferred function", say.
   * @param cause What was thrown.
   * @param surface The surface that the error concerns, if any.
   */
  report(culprit: string, cause: unknown, surface?: Surface): void {
    const error = describeFault(culprit, cause);
    if (!this.emit('error', error, surface)) console.error(error);
  }

  // An `update` listener wakes it.

  override on<T extends keyof EngineEvents>(...args: Listening<T>): this {
    if (args[0] === 'update') this.wake();
    return super.on(...args);
  }

  override once<T extends keyof EngineEvents>(...args: Listening<T>): this {
    if (args[0] === 'update') this.wake();
    return super.once(...args);
  }

  override addListener<T extends keyof EngineEvents>(...args: Listening<T>): this {
    return this.on(...args);
  }

  /** @internal From a `prepare`: has it run again when `signal` notifies. */
  dependOn(signal: Signal): void {
    this.scheduler.observer?.dependOn(signal);
  }

  /**
   * @internal From a `prepare`: keeps the engine awake, and has `check` called in each frame until the next `prepare`.
   * @param check Notifies a signal if it finds a change. Without it, the `prepare` itself runs in each frame.
   */
  poll(reason: string, check?: () => void): void {
    const { observer } = this.scheduler;
    observer?.polls.push({ reason, check: check ?? (() => observer.mark()) });
  }

  /** @internal Runs `read` now, and after each frame before which what it depends on changed. The result stops that. */
  watch(read: () => void): () => void {
    const observer = new Observer(this.scheduler.polling, () => this.once('frame', run).requestFrame());
    let isStopped = false;
    const run = (): void => {
      if (!isStopped) this.scheduler.observe(observer, read);
      if (isStopped) observer.suspend();
    };
    run();
    if (observer.polls.length > 0) this.wake();
    return () => {
      isStopped = true;
      observer.suspend();
    };
  }

  /** @internal Calls `step` until it returns true. Reports an error, once, if it never does. */
  settle(subject: { readonly name: string }, step: () => boolean): void {
    for (let round = 0; round < MAX_SETTLING_ROUNDS; round++) if (step()) return void this.failing.delete(subject);
    if (this.failing.has(subject)) return;
    this.failing.add(subject);
    const advice = 'Look for a callback that edits it each time that it is drawn or measured.';
    this.reportProblem(
      `${subject.name} was still changing after ${MAX_SETTLING_ROUNDS} rounds in one frame. ${advice}`,
      this.scheduler.current ?? undefined,
    );
  }

  /** @internal Sends the `error` event something that is wrong, but stops no drawing. */
  reportProblem(message: string, surface?: Surface): void {
    const error = new Error(message);
    if (!this.emit('error', error, surface)) console.error(error);
  }

  /** @internal Something has become stale. A frame that is running decides at its end whether another is needed. */
  wake(): void {
    if (!this.isInFrame) this.loop.wake();
  }

  /** @internal */
  requestFrame(): void {
    this.isFrameWanted = true;
    this.wake();
  }

  /**
   * @internal Draws what is stale once the running task ends, with no `update` or `frame` event. The page may be painted
   * before the next frame, as it is after a `ResizeObserver`.
   */
  drawBeforePaint(): void {
    if (this.isInFrame || this.isDrawingWanted) return;
    this.isDrawingWanted = true;
    this.requestFrame();
    const { frameNumber } = this;
    queueMicrotask(() => {
      this.isDrawingWanted = false;
      if (this.destroyed || this.backend.isLost || (frameNumber !== this.frameNumber && !this.isAwake)) return;
      this.isInFrame = true;
      try {
        this.draw();
      } finally {
        this.isInFrame = false;
      }
      this.wake();
    });
  }

  /** Destroys every target and the window, and the renderer if the engine made it. */
  destroy(): void {
    if (this.destroyed) return;
    this.scheduler.assertNotDrawing('destroy', 'Engine');
    this.destroyed = true;
    this.loop.stop();
    this.hooks.undo();
    this.display.destroy();
    this.showRepaints = false;
    this.deferred = [];
    for (const target of this.renderTargets) target.destroy();
    this.window.dispose();
    this.caches.clear();
    this.emit('destroy');
    this.removeAllListeners();
    this.backend.destroy();
    this.releaseRenderer();
  }

  private get isAwake(): boolean {
    const isWanted = this.isFrameWanted || this.listenerCount('update') > 0;
    return !this.destroyed && (isWanted || (!this.backend.isLost && this.scheduler.hasWork));
  }

  private draw(): void {
    const { lastRound } = this.scheduler;
    this.scheduler.runFrame();
    if (this.destroyed) return;
    if (this.scheduler.lastRound !== lastRound) this.noteActivity();
    this.emit('drawn');
  }

  private runDeferred(): void {
    for (const task of this.deferred.splice(0)) {
      try {
        task();
      } catch (error) {
        this.report('A deferred function', error);
      }
    }
  }

  private update(deltaMs: number): void {
    this.deltaMs = deltaMs;
    this.elapsedMs += deltaMs;
    this.follow(followDisplay);
    this.emit('update', deltaMs);
    this.follow(followRenderer);
    this.emit('updated');
  }

  /** A size that the device can't have is reported once, and stops nothing else. */
  private follow(resize: typeof followDisplay): void {
    try {
      resize(this, this.display);
      this.failing.delete(resize);
    } catch (error) {
      if (!this.failing.has(resize)) this.report('Resizing the window', error);
      this.failing.add(resize);
    }
  }

  private assertAlive(method: string): void {
    if (this.destroyed) throw new Error(`Engine: ${method}() was called after destroy(). Create a new engine.`);
  }

  private assertUsable(method: string): void {
    this.assertAlive(method);
    this.scheduler.assertNotDrawing(method, 'Engine');
  }
}
