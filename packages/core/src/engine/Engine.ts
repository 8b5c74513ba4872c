import { EventEmitter } from 'eventemitter3';
import type { Renderer, Texture } from 'pixi.js';
import type { Backend } from '../backend/Backend';
import { loadBackend } from '../backend/loadBackend';
import { checkNumber } from '../checks';
import { Checker } from '../debug/Checker';
import type { RepaintOverlay } from '../debug/RepaintOverlay';
import { Scheduler } from '../frame/Scheduler';
import { checkPixi } from '../pixi/checkPixi';
import { Hooks } from '../pixi/Hooks';
import { keepHouse } from '../pixi/housekeeping';
import { leaveTicker } from '../pixi/leaveTicker';
import { RenderTarget, type RenderTargetOptions } from '../surface/RenderTarget';
import type { Surface } from '../surface/Surface';
import { WindowSurface } from '../surface/WindowSurface';
import { fitCanvas, followRenderer } from './canvasSize';
import { loseContext, restoreContext } from './contextLoss';
import { createRenderer, type EngineOptions } from './createRenderer';
import { DisplayFollower, displayScale, measure } from './DisplayFollower';
import type { EngineEvents } from './EngineEvents';
import { toStats, type EngineStats } from './EngineStats';
import { FrameClock } from './FrameClock';
import { FrameLoop } from './FrameLoop';
import { FrameMeter } from './FrameMeter';
import { guard } from './guard';

const MAX_CAUSES = 8;

/**
 * Owns a Pixi renderer, its window and its render targets, and draws what changed once a frame.
 * @example
 * const engine = await Engine.create({ width: 1280, height: 720 });
 * document.body.append(engine.canvas);
 * engine.start();
 */
export class Engine extends EventEmitter<EngineEvents> {
  /** The canvas as a surface. */
  readonly window: WindowSurface;
  /** How many frames have begun. */
  frameNumber = 0;
  /** Whether a frame is running. */
  isInFrame = false;
  /** What the latest `update` event was given. */
  deltaMs = 0;
  /** The sum of every frame's `deltaMs`. */
  elapsedMs = 0;
  /**
   * The checking mode: after each frame, every surface that was allowed to draw is drawn again in whole, aside, and
   * a `mismatch` event tells of each that differs. It is slow, and meant for tests and debugging.
   */
  checking = false;
  /** How many times the GPU's context or device has been lost. */
  contextLosses = 0;
  destroyed = false;
  /** @internal */
  readonly scheduler: Scheduler = new Scheduler(this);

  private readonly loop = new FrameLoop(() => this.frame());
  private readonly clock = new FrameClock();
  private readonly checker = new Checker(this);
  private overlay: Promise<RepaintOverlay> | null = null;
  private readonly display: DisplayFollower;
  private deferred: (() => void)[] = [];
  private readonly meter: FrameMeter;
  private targetsCreated = 0;
  private isUpdateFailing = false;
  private readonly stopHousekeeping: () => void;
  private releaseRenderer = (): void => {};
  /** Keeps its own renderer off Pixi's ticker until something is shown. */
  private readonly offTicker = new Hooks();

  /** Makes a Pixi renderer, on the preferred backend or the next that works, and an engine that owns it. */
  static async create(options: EngineOptions = {}): Promise<Engine> {
    checkPixi();
    const renderer = await createRenderer(options);
    try {
      const createBackend = await loadBackend(renderer);
      const engine = new Engine(createBackend(), options);
      engine.releaseRenderer = () => renderer.destroy({ removeView: !options.canvas });
      leaveTicker(renderer, engine.offTicker);
      return engine;
    } catch (error) {
      renderer.destroy();
      throw error;
    }
  }

  /** An engine on a renderer that someone else owns. It follows that renderer's size, and leaves it usable. */
  static async fromRenderer(renderer: Renderer): Promise<Engine> {
    checkPixi();
    const createBackend = await loadBackend(renderer);
    if (!renderer.renderPipes) throw new Error('Engine: the renderer was destroyed before the engine was ready.');
    const { screen, resolution: scale, background, view } = renderer;
    const { width, height } = screen;
    const options = { width, height, scale, clearColor: [...background.color.toArray()], antialias: view.antialias };
    const engine = new Engine(createBackend(), options);
    const watcher = { destroy: (): void => engine.destroy() };
    renderer.runners.destroy.add(watcher);
    // The runner may be going over its list right now.
    engine.releaseRenderer = () =>
      queueMicrotask(() => renderer.renderPipes && renderer.runners.destroy.remove(watcher));
    return engine;
  }

  /** @internal */
  constructor(
    /** @internal */
    readonly backend: Backend,
    options: EngineOptions,
  ) {
    if (!options) throw new TypeError('An engine is not made with new. Call await Engine.create(options).');
    super();
    const { resizeTo, scale = displayScale(), clearColor = 'black', antialias = false } = options;
    const { width = 800, height = 600 } = resizeTo ? measure(resizeTo) : options;
    this.memoryBudget = options.memoryBudget ?? this.memoryBudget;
    this.window = new WindowSurface(this, { width, height, scale, clearColor, antialias });
    this.display = new DisplayFollower(resizeTo, options.scale === undefined);
    this.meter = new FrameMeter(this.scheduler.painter, backend.counters);
    fitCanvas(this);
    this.stopHousekeeping = keepHouse(backend.renderer, () => this.scheduler.memory.sweep());
    backend.listener = {
      lost: () => loseContext(this),
      restored: () => restoreContext(this),
      directRender: () => this.scheduler.painter.pass?.beginDirectRender(),
      canvasOverdrawn: () => {
        this.window.forcedBy ??= 'recovered';
        this.offTicker.undo();
      },
      backdropRead: () => this.scheduler.painter.pass?.noteBackdropRead(),
    };
  }

  get renderer(): Renderer {
    return this.backend.renderer;
  }

  get canvas(): HTMLCanvasElement {
    return this.renderer.canvas;
  }

  /** The longest side that a target can have on this device, in pixels. */
  get maxTextureSize(): number {
    return this.backend.maxTextureSize;
  }

  /** The live targets, in order of creation. */
  get renderTargets(): readonly RenderTarget[] {
    return this.scheduler.memory.allTargets;
  }

  /**
   * The bytes that targets may hold. Past that, hidden ones that can be drawn again are freed, least recently shown
   * first. One that is shown, disabled or keeps its picture never is.
   */
  get memoryBudget(): number {
    return this.scheduler.memory.budget;
  }

  set memoryBudget(bytes: number) {
    if (typeof bytes !== 'number' || !(bytes >= 0)) {
      throw new RangeError(`Engine: memoryBudget is ${bytes}. Give a number of bytes, from 0 to Infinity.`);
    }
    this.scheduler.memory.budget = bytes;
    this.scheduler.rest.stir();
  }

  /** True from the loss of the GPU's context or device until `contextrestored`. */
  get isContextLost(): boolean {
    return !this.destroyed && this.backend.checkLost();
  }

  /** The surface whose `prepare` or `draw` is running, and at other times the window. */
  get frameSurface(): Surface {
    return this.scheduler.current ?? this.window;
  }

  get frameTexture(): Texture {
    return this.frameSurface.texture;
  }

  get frameScale(): number {
    return this.frameSurface.scale;
  }

  get stats(): EngineStats {
    return toStats(this.meter.last, this.backend, this.scheduler.memory.bytes);
  }

  /** Whether a `draw` callback is running, so that targets can't be created, resized or destroyed. */
  get isDrawing(): boolean {
    return this.scheduler.isDrawing;
  }

  get isRunning(): boolean {
    return this.loop.isRunning;
  }

  /** Flashes the window's repainted areas over the canvas, and names the reason. No picture is changed by it. */
  get showRepaints(): boolean {
    return this.overlay !== null;
  }

  set showRepaints(isOn: boolean) {
    if (!!isOn === this.showRepaints) return;
    const { canvas } = this;
    void this.overlay?.then((overlay) => overlay.destroy());
    this.overlay = isOn ? import('../debug/RepaintOverlay').then((module) => new module.RepaintOverlay(canvas)) : null;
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
    this.scheduler.add(target);
    return target;
  }

  /** Runs one whole frame, synchronously. `deltaMs` defaults to the time since the last one. */
  frame(deltaMs?: number): void {
    this.assertUsable('frame');
    if (this.isInFrame || this.scheduler.current) {
      throw new Error(
        `Engine: frame() can't be called during a frame. Await engine.nextFrame(), or use engine.defer().`,
      );
    }
    checkNumber('Engine', 'deltaMs', deltaMs ?? 0);
    if (this.frameNumber === 0) this.offTicker.undo();
    const measuredMs = this.clock.tick();
    this.meter.begin();
    this.frameNumber++;
    this.isInFrame = true;
    try {
      if (this.deferred.length > 0) this.runDeferred();
      this.update(deltaMs ?? measuredMs);
      const canDraw = !this.destroyed && !this.backend.isLost;
      if (canDraw) this.scheduler.runFrame();
      this.meter.end();
      if (canDraw && this.checking && !this.destroyed) {
        this.checker.check();
        this.meter.forgetUploads();
      }
    } finally {
      this.isInFrame = false;
    }
    const { lastDraw, size } = this.window;
    if (lastDraw?.frame === this.frameNumber) void this.overlay?.then((overlay) => overlay.flash(lastDraw, size));
    this.emit('frame');
  }

  /** Runs a frame on each animation frame. One in which nothing changed makes no GPU call. */
  start(): void {
    this.assertAlive('start');
    if (!this.isRunning) this.clock.reset();
    this.loop.start();
  }

  stop(): void {
    this.loop.stop();
  }

  /** Resolves after the next frame. Rejects if the engine is destroyed first. */
  async nextFrame(): Promise<void> {
    this.assertAlive('nextFrame');
    return new Promise((resolve, reject) => {
      const onDestroy = (): void => reject(new Error('The engine was destroyed before its next frame.'));
      this.once('destroy', onDestroy);
      this.once('frame', () => {
        this.off('destroy', onDestroy);
        resolve();
      });
    });
  }

  /** Runs `task` before the next frame: the way to create, resize or destroy a target from a `draw`. */
  defer(task: () => void): void {
    this.deferred.push(task);
  }

  /** Resizes the window and the canvas. Giving a scale stops it following `devicePixelRatio`. */
  resize(width: number, height: number, scale?: number): void {
    this.assertUsable('resize');
    const { size, scale: oldScale } = this.window;
    this.window.setSize(width, height, scale ?? oldScale);
    if (scale !== undefined) this.display.followsScale = false;
    if (this.window.size === size) return;
    fitCanvas(this);
    this.emit('resize');
  }

  /**
   * From a `prepare`: says what changed, for `lastDraw.causes`. With `needsWhole`, it is also the reason why
   * `prepare` returns true and not areas.
   */
  explain(cause: string, needsWhole = false): void {
    const { turn } = this.frameSurface;
    if (turn.causes.length < MAX_CAUSES && !turn.causes.includes(cause)) turn.causes.push(cause);
    if (needsWhole) turn.wholeBecause ??= cause;
  }

  /** Whether this frame follows an idle one, so that a call of `restWhile` could be of use. */
  get isNearRest(): boolean {
    return this.scheduler.rest.isNear;
  }

  /**
   * From a `prepare` that found no change: promises that it would find none, and need do nothing, for as long as
   * `condition` returns true. While every `prepare` has promised that, frames only ask the conditions.
   * @example
   * target.prepare = () => {
   *   const seen = model.revision;
   *   if (model.changed) return true;
   *   engine.restWhile(() => model.revision === seen);
   *   return false;
   * };
   */
  restWhile(condition: () => boolean): void {
    this.frameSurface.turn.canRest = true;
    this.scheduler.rest.add(condition);
  }

  /** Sends an exception that `culprit` threw to the `error` event, so that the frame can go on. */
  report(culprit: string, cause: unknown, surface?: Surface): void {
    const error = new Error(`${culprit} threw: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
    try {
      if (!this.emit('error', error, surface)) console.error(error);
    } catch (listenerError) {
      console.error(error, listenerError);
    }
  }

  /** Destroys every target and the window, and the renderer if the engine made it. */
  destroy(): void {
    if (this.destroyed) return;
    this.scheduler.assertNotDrawing('destroy', 'Engine');
    this.destroyed = true;
    this.loop.stop();
    this.stopHousekeeping();
    this.offTicker.undo();
    this.display.destroy();
    this.showRepaints = false;
    this.deferred = [];
    for (const target of this.renderTargets) target.destroy();
    this.window.dispose();
    this.emit('destroy');
    this.removeAllListeners();
    this.backend.destroy();
    this.releaseRenderer();
  }

  private runDeferred(): void {
    for (const task of this.deferred.splice(0)) guard(this, 'A deferred function', task);
  }

  private update(deltaMs: number): void {
    this.deltaMs = deltaMs;
    this.elapsedMs += deltaMs;
    try {
      this.display.apply(this);
      this.emit('update', deltaMs);
      followRenderer(this);
      this.isUpdateFailing = false;
    } catch (error) {
      if (!this.isUpdateFailing) this.report('An update listener', error);
      this.isUpdateFailing = true;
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
