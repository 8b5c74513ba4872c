import { Rectangle, type ColorSource, type Size, type TEXTURE_FORMATS, type Texture } from 'pixi.js';
import { describeValue } from '../common/checks';
import { checkDepthCopy, type Layout } from '../attachments/Layout';
import { DamageLog } from '../damage/DamageLog';
import type { Engine } from './Engine';
import { Emitter } from '../common/Emitter';
import { Parts } from '../common/Parts';
import { Observer, Signal } from '../common/Signal';
import { Turn } from './Scheduler';
import { SurfacePainter } from './SurfacePainter';
import type { Pass } from './Pass';
import { toStoredColor, type Rgba } from '../common/color';
import type { DrawReason, DrawRecord } from '../damage/DrawRecord';
import { plainGrid, type PixelGrid } from './PixelGrid';
import { toPixelSize, withSlack } from './pixelSize';
import { readPicture } from './readPicture';
import type { AttachmentPixels, AttachmentReadOptions, Pixels, ReadOptions } from './readPicture';
import { Storage } from '../pixi/Storage';

/**
 * What has changed since a surface was last drawn: false for nothing, true for everything, or a list of areas in the
 * surface's units.
 */
export type Changes = boolean | Rectangle[];
/** Runs before a surface is drawn, and returns what has changed since the last drawing. */
export type PrepareCallback = (engine: Engine) => Changes;
/** Draws a surface's picture through `pass`. It may be asked to repaint only some areas: see `pass.areas`. */
export type DrawCallback = (engine: Engine, pass: Pass) => void;

/** More areas than this, left by a target that isn't drawn, are no longer kept apart. */
const MAX_INVALID_AREAS = 4096;

function mergeChanges(a: Changes, b: Changes): Changes {
  if (!a || !b) return a || b;
  return !Array.isArray(a) || !Array.isArray(b) || a.length + b.length > MAX_INVALID_AREAS || [...a, ...b];
}

export interface SurfaceOptions {
  width: number;
  height: number;
  scale: number;
  clearColor: ColorSource;
  antialias: boolean;
  label: string;
  prepare?: PrepareCallback;
  draw?: DrawCallback;
  layout?: Layout | null;
  keepPicture?: boolean;
  passive?: boolean;
}

export interface SurfaceEvents {
  /**
   * A target with `keepPicture` has lost its picture, in a resize or with the GPU's context. The next drawing starts
   * from the clear colour.
   */
  picturelost: [];
  /** The target was hidden, and its memory has been freed. It is drawn in full when it is next shown. */
  freed: [];
  /** @internal It keeps its picture, but has had no turn for a while. */
  unused: [];
  /** @internal It is stale, and about to get its turn along with others. */
  due: [];
  /** @internal Its `prepare` has returned. An `invalidate` still counts for this turn. */
  prepared: [];
  destroy: [];
}

/** A picture that is redrawn only when it changes: a render target, or the engine's window. */
export abstract class Surface extends Emitter<SurfaceEvents> {
  /** The surface's label: the `label` option of a render target, or `window`. */
  readonly label: string;
  /** How many times the surface has been drawn. */
  version = 0;
  /** Why the surface was last drawn, and which areas were repainted. Null before the first drawing. */
  lastDraw: DrawRecord | null = null;
  /** Whether each drawing goes on top of the last, with no clear. The `keepPicture` option sets it. */
  readonly keepsPicture: boolean;
  /** Whether edges are smoothed. */
  readonly antialias: boolean;
  destroyed = false;

  /** @internal */
  readonly storage: Storage;
  /** @internal */
  readonly turn = new Turn();
  /** @internal */
  readonly painter: SurfacePainter = new SurfacePainter(this);
  /** @internal Stale when its `prepare` has to run. */
  readonly observer: Observer;
  /** @internal Those whose last `prepare` demanded it. */
  readonly viewers: Signal = new Signal(() => this.onViewerLeft());
  /** @internal */
  readonly parts: Parts<Surface> = new Parts<Surface>(this);
  /** @internal Why the next drawing must happen, and be whole. */
  forcedBy: DrawReason | null = null;
  /** @internal */
  readonly damage = new DamageLog();
  /** @internal */
  storedClearColor: Rgba;
  /** @internal Whether a canvas of the page shows it. */
  isOnCanvas = false;
  /** @internal A new one makes the next drawing whole. */
  grid: PixelGrid;

  private invalid: Changes = false;
  private isPassive: boolean;
  private passiveCallback: PrepareCallback | undefined;
  private currentSize: Size;
  private givenClearColor: ColorSource;
  private prepareCallback: PrepareCallback | undefined;
  private drawCallback: DrawCallback | undefined;

  /** @param name How error messages refer to the surface. */
  protected constructor(
    readonly engine: Engine,
    readonly name: string,
    {
      width,
      height,
      scale,
      clearColor,
      antialias,
      label,
      prepare,
      draw,
      layout = null,
      keepPicture = false,
      passive = false,
    }: SurfaceOptions,
  ) {
    super((culprit, error) => engine.report(culprit, error, this));
    const { format, maxTextureSize } = engine.backend;
    const pixelSize = toPixelSize(name, { width, height }, scale, maxTextureSize);
    this.label = label;
    this.keepsPicture = keepPicture;
    this.antialias = antialias;
    this.isPassive = passive;
    this.observer = new Observer(engine.scheduler.polling, () => this.onStale());
    this.currentSize = Object.freeze({ width, height });
    this.storedClearColor = toStoredColor(name, clearColor);
    this.givenClearColor = clearColor;
    this.prepareCallback = prepare;
    this.drawCallback = draw;
    this.grid = plainGrid(pixelSize, scale);
    const keepsSamples = antialias && (keepPicture || !!layout);
    this.storage = new Storage({ pixelSize, scale, format, antialias: keepsSamples, label, layout });
  }

  /** The surface's size, in units. */
  get size(): Size {
    return this.currentSize;
  }

  /** Pixels per unit. */
  get scale(): number {
    return this.storage.scale;
  }

  /** The surface's size, in pixels. */
  get pixelSize(): Size {
    return this.storage.pixelSize;
  }

  /** The picture, with premultiplied colours. It stays the same object through resizes. */
  get texture(): Texture {
    return this.storage.texture;
  }

  /** The pixel format of `texture`. */
  get format(): TEXTURE_FORMATS {
    return this.storage.source.format;
  }

  /** The colour that the surface is cleared to before it is drawn. Changing it redraws the surface. */
  get clearColor(): ColorSource {
    return this.givenClearColor;
  }

  set clearColor(color: ColorSource) {
    const stored = toStoredColor(this.name, color);
    if (stored.some((channel, index) => channel !== this.storedClearColor[index])) this.force('clear-color');
    this.storedClearColor = stored;
    this.givenClearColor = color;
  }

  /**
   * The callback that runs before each drawing, and returns what has changed. Without one, a surface that isn't passive
   * is drawn in every frame that may draw it.
   */
  get prepare(): PrepareCallback | undefined {
    return this.prepareCallback;
  }

  set prepare(callback: PrepareCallback | undefined) {
    if (callback !== this.prepareCallback) this.force('callbacks');
    this.prepareCallback = callback;
  }

  /** The callback that draws the picture. Replacing it redraws the surface. */
  get draw(): DrawCallback | undefined {
    return this.drawCallback;
  }

  set draw(callback: DrawCallback | undefined) {
    if (callback !== this.drawCallback) this.force('callbacks');
    this.drawCallback = callback;
  }

  /**
   * Whether `prepare` runs only after `invalidate()`, or when a viewport or a target that `prepare` last used has
   * changed. Otherwise `prepare` runs in every frame that may draw the surface, which keeps the engine awake.
   */
  get passive(): boolean {
    return this.isPassive || (!!this.passiveCallback && this.prepareCallback === this.passiveCallback);
  }

  set passive(isPassive: boolean) {
    this.isPassive = isPassive;
    this.passiveCallback = undefined;
    this.observer.mark();
  }

  /**
   * Marks areas to be repainted by the next frame that may draw the surface. The areas that `prepare` returns are
   * repainted too, so an empty list just makes `prepare` run.
   * @param areas In the surface's units. Default: the whole surface.
   * @example
   * const dial = engine.createRenderTarget({ width: 64, height: 64, passive: true, draw: (_, pass) => pass.render(icon) });
   * icon.rotation += 0.1;
   * dial.invalidate();
   */
  invalidate(areas?: readonly Rectangle[]): void {
    if (areas !== undefined && !(Array.isArray(areas) && areas.every((area) => 'width' in Object(area)))) {
      throw new TypeError(
        `${this.name}: the areas are ${describeValue(areas)}. Give a list of rectangles, or nothing.`,
      );
    }
    const copies = areas?.map(({ x, y, width, height }) => new Rectangle(x, y, width, height));
    this.invalid = mergeChanges(this.invalid, copies ?? true);
    // Its own `prepare` is about to take them.
    if (this.engine.scheduler.observer !== this.observer) this.observer.mark();
  }

  /** @internal Gives it a `prepare` that depends on all that it reads. It is passive until that is replaced. */
  setPassivePrepare(prepare: PrepareCallback): void {
    this.prepare = this.passiveCallback = prepare;
  }

  /** @internal Makes the next drawing whole. It keeps an earlier reason, unless this one overrides that. */
  force(reason: DrawReason, overrides = false): void {
    if (overrides || !this.forcedBy) this.forcedBy = reason;
    if (this.engine.scheduler.observer === this.observer) return;
    this.observer.isStale = true;
    this.onStale();
  }

  /** @internal Runs its `prepare`. */
  findChanges(): Changes {
    const { engine, prepare, draw, passive } = this;
    this.painter.beginTurn();
    if (!passive && (prepare || draw)) engine.poll(`${this.name} is not passive`);
    // A prepare that forgets to return leaves it unsure whether anything changed, so it draws.
    const found = prepare ? (prepare(engine) ?? true) : !passive && draw !== undefined;
    this.emit('prepared');
    const { invalid } = this;
    this.invalid = false;
    if (invalid === true) this.painter.wholeBecause ??= 'it was invalidated';
    return mergeChanges(found, invalid);
  }

  /** @internal Whether no drawing will follow the next, unless the program asks for one. */
  get isFinalDrawing(): boolean {
    return false;
  }

  /** @internal Rises with each of its turns. */
  get turnCount(): number {
    return this.observer.runs;
  }

  /** A number that identifies the picture's present state. Keep it, and pass it to `changesSince` later. */
  get revision(): number {
    return this.damage.revision;
  }

  /**
   * Returns the areas, in pixels, that have been repainted since `revision` was read from this surface. Null means that
   * any part may have been repainted.
   */
  changesSince(revision: number): Rectangle[] | null {
    return this.damage.since(revision);
  }

  /**
   * Reads back the picture as it is at the time of the call, as RGBA bytes. Reading doesn't block, and doesn't draw the
   * surface, so it rejects if the surface has not been drawn yet.
   * @example
   * const { data, width, height } = await target.read();
   * context.putImageData(new ImageData(data, width, height), 0, 0);
   */
  read(options?: ReadOptions & { attachment?: undefined }): Promise<Pixels>;
  /**
   * Reads back the stored values of one attachment, in the typed array that fits its format.
   * @example
   * const { data } = await target.read({ attachment: 'id', region: { x, y, width: 1, height: 1 } });
   */
  read(options: AttachmentReadOptions): Promise<AttachmentPixels>;
  async read(options: Partial<AttachmentReadOptions> = {}): Promise<Pixels | AttachmentPixels> {
    this.assertAlive('read');
    return readPicture(this, options);
  }

  /** @internal One of `storage.names`. Depth and stencil are copied only from the time that they are first wanted. */
  attachment(name: string): Texture {
    const { storage, painter } = this;
    const known = storage.textures.get(name);
    if (known || this.destroyed) return known ?? this.texture;
    if (name === 'depth') checkDepthCopy(this.name, this.engine.backend.attachments!);
    const texture = storage.textureNamed(name);
    if (!storage.isBlank) this.engine.backend.attachments!.resolveDepthStencil(painter.backBuffer ?? storage, storage);
    return texture;
  }

  /** @internal */
  setSize(width: number, height: number, scale: number, hasSlack = false, grid?: PixelGrid): void {
    const hasSameUnits = width === this.size.width && height === this.size.height;
    if (hasSameUnits && scale === this.scale && (grid ?? this.grid) === this.grid) return;
    const { hasKeptPicture } = this.painter;
    const limit = this.engine.backend.maxTextureSize;
    this.grid = grid ?? plainGrid(toPixelSize(this.name, { width, height }, scale, limit), scale);
    const { pixelSize, transform } = this.grid;
    this.currentSize = Object.freeze({ width, height });
    this.storage.resize(pixelSize, scale, hasSlack ? withSlack(pixelSize, this.storage, limit) : pixelSize);
    this.storage.setAspect(transform.a / transform.d);
    this.force('size');
    if (hasKeptPicture && this.storage.isBlank && !this.painter.carryOver(hasSameUnits)) this.emit('picturelost');
  }

  /** @internal */
  dispose(): void {
    this.destroyed = true;
    this.prepareCallback = this.passiveCallback = this.drawCallback = undefined;
    this.observer.suspend();
    this.painter.destroy();
    this.storage.destroy();
    this.emit('destroy');
    this.removeAllListeners();
  }

  /** @internal Has a frame come to it. */
  protected abstract onStale(): void;

  /** @internal */
  protected onViewerLeft(): void {}

  /** @internal */
  protected assertAlive(verb: string): void {
    if (this.destroyed) throw new Error(`${this.name} is destroyed, so it can't be ${verb}. Create a new one.`);
  }
}
