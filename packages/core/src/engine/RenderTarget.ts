import type { ColorSource, Texture, TextureSource, Size } from 'pixi.js';
import { attachmentsOf, planLayout, type LayoutOptions } from '../attachments/Layout';
import type { Engine } from './Engine';
import { scaleWithin } from './pixelSize';
import type { PixelGrid } from './PixelGrid';
import { Schedule, type UpdateMode } from './Schedule';
import { Surface, type Changes, type DrawCallback, type PrepareCallback } from './Surface';

export interface RenderTargetOptions extends LayoutOptions {
  /** The target's width, in units. Its width in pixels is this times `scale`. */
  width: number;
  /** The target's height, in units. */
  height: number;
  /** Pixels per unit. Default: the window's scale, which the target follows as it changes. */
  scale?: number;
  /** The colour that the target is cleared to before it is drawn. Default: the window's clear colour. */
  clearColor?: ColorSource;
  /** Skips the clear, so that each drawing goes on top of the last, as for painting and trails. Default: false. */
  keepPicture?: boolean;
  /** Which frames may draw the target. Default: `when-visible`. */
  updateMode?: UpdateMode;
  /**
   * Tells the `when-visible` mode whether anything shows the target. Give a function that returns the answer, or
   * `on-demand`: the target then counts as shown in each frame in which another surface's `prepare` calls its
   * `ensureDrawn()`. Default: the target always counts as shown.
   */
  shown?: (() => boolean) | 'on-demand';
  /**
   * Runs `prepare` only after `invalidate()`, or when a viewport or a target that `prepare` last used has changed, so
   * that the engine can sleep. Default: false, which runs `prepare` in every frame that may draw the target.
   */
  passive?: boolean;
  /**
   * Runs before each drawing, and returns what has changed. Without it, a target that isn't passive is drawn in every
   * frame that its update mode allows.
   */
  prepare?: PrepareCallback;
  /** Draws the target's picture. */
  draw: DrawCallback;
  /** The target's name in errors and reports. Default: `target` and a serial number. */
  label?: string;
}

const targetsBySource = new WeakMap<TextureSource, RenderTarget>();

/**
 * A texture that knows when to redraw itself. Made by `engine.createRenderTarget`.
 * @example
 * const target = engine.createRenderTarget({ width: 64, height: 64, updateMode: 'once', draw: (_, pass) => pass.render(icon) });
 * stage.addChild(new Sprite(target.texture));
 */
export class RenderTarget extends Surface {
  /**
   * The texture of each attachment, by name. The first is the same as `texture`. If the target has a depth buffer, the
   * `depth` texture holds it in the red channel, as floats from 0 to 1. Likewise, `stencil` holds bytes there.
   */
  readonly attachments: Readonly<Record<string, Texture>> = {};
  /** @internal */
  readonly schedule: Schedule;
  /** @internal */
  followsEngineScale: boolean;
  /** @internal Rises with each target that the engine makes. */
  readonly serial: number;
  /** @internal Whether a shader or a fill has shown it. Those take no notice of a frame, so it gets no slack. */
  isSampled = false;

  /** Returns the render target that a texture belongs to. Undefined if there is none, or it has been destroyed. */
  static of(texture: Texture | TextureSource): RenderTarget | undefined {
    return targetsBySource.get(texture.source);
  }

  /** @internal */
  constructor(engine: Engine, options: RenderTargetOptions, serial: number) {
    const window = engine?.window;
    if (!window) throw new TypeError('A render target is not made with new. Call engine.createRenderTarget(options).');
    const label = options.label ?? `target ${serial}`;
    const name = `Render target "${label}"`;
    if (typeof options.draw !== 'function') {
      throw new TypeError(
        `${name}: draw is ${options.draw}. Give a function: (engine, pass) => pass.render(container).`,
      );
    }
    const schedule = new Schedule(name, options.updateMode ?? 'when-visible', options.shown);
    const { antialias } = window;
    if (options.keepPicture) attachmentsOf(name, engine.backend);
    const layout = planLayout(name, options, engine.backend, antialias);
    super(engine, name, {
      ...options,
      layout,
      label,
      scale: options.scale ?? followedScale(engine, options),
      clearColor: options.clearColor ?? window.clearColor,
      antialias: layout?.antialias ?? options.antialias ?? antialias,
    });
    this.schedule = schedule;
    this.serial = serial;
    this.followsEngineScale = options.scale === undefined;
    for (const { source } of this.storage.textures.values()) targetsBySource.set(source, this);
    for (const key of this.storage.names) {
      Object.defineProperty(this.attachments, key, { enumerable: true, get: () => this.attachment(key) });
    }
  }

  /** Which frames may draw the target. A new mode takes effect from the next frame. */
  get updateMode(): UpdateMode {
    return this.schedule.mode;
  }

  set updateMode(mode: UpdateMode) {
    const { scheduler } = this.engine;
    const before = this.schedule.modeIn(null);
    this.schedule.setMode(mode, scheduler.round);
    if (this.destroyed || (mode === before && mode !== 'once')) return;
    if (mode !== 'when-visible') scheduler.memory.hold(this);
    this.observer.isStale = true;
    // A kept picture is the sum of its drawings, and one more would not replace the others.
    if (mode === 'disabled' && this.painter.isInexact && !this.keepsPicture && !this.storage.isBlank)
      scheduler.finish(this);
    scheduler.schedule(this);
  }

  /** @internal Whether frames keep it up to date. */
  get isShown(): boolean {
    return this.schedule.allows(null, this.viewers.observers.size > 0);
  }

  /** @internal */
  override get isFinalDrawing(): boolean {
    return this.schedule.isFinal;
  }

  /** @internal Whether it has had its turn in this frame, so that a new size could only show in the next. */
  get hasHadTurn(): boolean {
    return this.turn.round === this.engine.scheduler.round;
  }

  /**
   * Sets the target's size, in units, and optionally its scale, in pixels per unit. If the size in pixels changes, the
   * picture is discarded, and the next frame draws it again whatever the update mode. A target with `keepPicture`
   * carries its picture over if only the scale changes.
   *
   * Use `slack` for a size that changes in every frame: the target then allocates spare memory and reuses it. The
   * picture fills only `texture.frame`, not the texture's whole source, until the next resize without `slack`, which
   * may be to the same size.
   */
  resize(width: number, height: number, scale?: number, { slack = false }: { slack?: boolean } = {}): void {
    this.fit({ width, height }, scale, undefined, slack);
  }

  /** @internal As `resize`, but it may be given its pixels, and where its units lie on them. */
  fit({ width, height }: Size, scale: number | undefined, grid: PixelGrid | undefined, slack: boolean): void {
    this.assertAlive('resized');
    this.engine.scheduler.assertNotDrawing('resize', this.name);
    // Several attachments are drawn into as a whole, with no frame, and giving slack back would lose a kept picture.
    const hasSlack = slack && !this.storage.layout && !this.keepsPicture && !this.isSampled;
    const usual = this.followsEngineScale ? followedScale(this.engine, { width, height }) : this.scale;
    this.setSize(width, height, scale ?? usual, hasSlack, grid);
    if (!hasSlack) this.fillStorage();
    if (scale !== undefined) this.followsEngineScale = false;
  }

  /**
   * Prepares and draws the target now, if its update mode allows that and this frame hasn't done so already. Call it
   * from the `prepare` of any surface that shows the target. Between frames, it draws just this target and the targets
   * that it shows.
   * @returns False if targets show each other in a loop, and this call closes the loop. The caller then sees the
   * target's previous picture. It should not treat the target's next picture as a change, or the loop would redraw for
   * ever.
   */
  ensureDrawn(): boolean {
    return this.engine.scheduler.ensureDrawn(this);
  }

  /**
   * Destroys the target and frees its memory. Nodes that still use its texture show nothing. A second call does
   * nothing.
   */
  destroy(): void {
    if (this.destroyed) return;
    this.engine.scheduler.assertNotDrawing('destroy', this.name);
    this.engine.scheduler.remove(this);
    for (const { source } of this.storage.textures.values()) targetsBySource.delete(source);
    this.dispose();
  }

  /** @internal A shader pass samples all of a source, so from now on the picture must fill it. */
  giveUpSlack(): void {
    this.isSampled = true;
    this.fillStorage();
  }

  /** @internal */
  override findChanges(): Changes {
    const { engine, size } = this;
    if (this.followsEngineScale) {
      engine.dependOn(engine.scaleChanged);
      this.setSize(size.width, size.height, followedScale(engine, size));
    }
    return super.findChanges();
  }

  /** @internal */
  override attachment(name: string): Texture {
    const texture = super.attachment(name);
    if (!this.destroyed) targetsBySource.set(texture.source, this);
    return texture;
  }

  /** @internal */
  protected override onStale(): void {
    this.engine.scheduler.schedule(this);
  }

  /** @internal */
  protected override onViewerLeft(): void {
    this.engine.scheduler.loseViewer(this);
  }

  private fillStorage(): void {
    const { storage } = this;
    const { generation } = storage;
    storage.resize(this.pixelSize, this.scale);
    if (storage.generation !== generation) this.force('size');
  }
}

/** The window's scale, or less where a texture has no room for it. Past a pixel for each unit, the size is at fault. */
function followedScale({ window: { scale }, maxTextureSize }: Engine, size: Size): number {
  return Math.max(scaleWithin(size, scale, maxTextureSize), Math.min(scale, 1));
}
