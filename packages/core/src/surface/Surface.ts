import { EventEmitter } from 'eventemitter3';
import type { ColorSource, Rectangle, Size, TEXTURE_FORMATS, Texture } from 'pixi.js';
import type { Layout } from '../attachments/Layout';
import type { Rgba } from '../backend/Backend';
import { DamageLog } from '../damage/DamageLog';
import type { Engine } from '../engine/Engine';
import { Turn } from '../frame/Turn';
import type { Pass } from '../pass/Pass';
import { toStoredColor } from './clearColor';
import type { DrawReason, DrawRecord } from './DrawRecord';
import { toPixelSize, withSlack } from './pixelSize';
import { readPicture } from './readPicture';
import type { AttachmentPixels, AttachmentReadOptions, Pixels, ReadOptions } from './readPicture';
import { Storage } from './Storage';

/** What changed since the last drawing: nothing, everything, or just these areas (in units). */
export type Changes = boolean | Rectangle[];
export type PrepareCallback = (engine: Engine) => Changes;
export type DrawCallback = (engine: Engine, pass: Pass) => void;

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
}

export interface SurfaceEvents {
  /** The context was lost, and a kept picture with it. The next drawing starts from the clear colour. */
  picturelost: [];
  /** It was hidden, and its memory has been freed. It is drawn whole when it is next shown. */
  freed: [];
  /** @internal It keeps its picture, but has had no turn for a while. */
  unused: [];
  destroy: [];
}

/** A picture that is redrawn only when it changes: a render target, or the engine's window. */
export abstract class Surface extends EventEmitter<SurfaceEvents> {
  readonly label: string;
  /** Starts at 0 and rises by one with each drawing. */
  version = 0;
  /** Why it was last drawn, and where. Null before the first drawing. */
  lastDraw: DrawRecord | null = null;
  /** Whether each drawing goes over the last, with no clear. */
  readonly keepsPicture: boolean;
  destroyed = false;

  /** @internal */
  readonly storage: Storage;
  /** @internal */
  readonly turn = new Turn();
  /** @internal */
  readonly damage = new DamageLog();
  /** @internal */
  storedClearColor: Rgba;

  private forcedReason: DrawReason | null = null;
  private currentSize: Size;
  private givenClearColor: ColorSource;
  private prepareCallback: PrepareCallback | undefined;
  private drawCallback: DrawCallback | undefined;

  /** @param name How errors refer to it. */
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
    }: SurfaceOptions,
  ) {
    super();
    const { format, maxTextureSize } = engine.backend;
    const pixelSize = toPixelSize(name, { width, height }, scale, maxTextureSize);
    this.label = label;
    this.keepsPicture = keepPicture;
    this.currentSize = Object.freeze({ width, height });
    this.storedClearColor = toStoredColor(name, clearColor);
    this.givenClearColor = clearColor;
    this.prepareCallback = prepare;
    this.drawCallback = draw;
    this.storage = new Storage({ pixelSize, scale, format, antialias, label, layout });
  }

  /** @internal Why the next drawing must happen, and be whole. */
  get forcedBy(): DrawReason | null {
    return this.forcedReason;
  }

  /** @internal */
  set forcedBy(reason: DrawReason | null) {
    this.forcedReason = reason;
    if (reason) this.engine.scheduler.rest.stir();
  }

  /** In units. */
  get size(): Size {
    return this.currentSize;
  }

  /** Pixels per unit. */
  get scale(): number {
    return this.storage.scale;
  }

  get pixelSize(): Size {
    return this.storage.pixelSize;
  }

  /** The picture, with premultiplied colours. It stays the same object through resizes. */
  get texture(): Texture {
    return this.storage.texture;
  }

  get format(): TEXTURE_FORMATS {
    return this.storage.source.format;
  }

  get clearColor(): ColorSource {
    return this.givenClearColor;
  }

  set clearColor(color: ColorSource) {
    const stored = toStoredColor(this.name, color);
    if (stored.some((channel, index) => channel !== this.storedClearColor[index])) this.forcedBy ??= 'clear-color';
    this.storedClearColor = stored;
    this.givenClearColor = color;
  }

  /** Says what changed. Without one, every allowed frame draws. */
  get prepare(): PrepareCallback | undefined {
    return this.prepareCallback;
  }

  set prepare(callback: PrepareCallback | undefined) {
    if (callback !== this.prepareCallback) this.forcedBy ??= 'callbacks';
    this.prepareCallback = callback;
  }

  get draw(): DrawCallback | undefined {
    return this.drawCallback;
  }

  set draw(callback: DrawCallback | undefined) {
    if (callback !== this.drawCallback) this.forcedBy ??= 'callbacks';
    this.drawCallback = callback;
  }

  /** @internal How many times it has been prepared: lets code that `prepare` calls tell one turn from the next. */
  get turnCount(): number {
    return this.turn.count;
  }

  /** A mark of the picture's present state, for `changesSince`. */
  get revision(): number {
    return this.damage.revision;
  }

  /** The areas, in pixels, that were repainted after `revision` was read. Null means that any may have been. */
  changesSince(revision: number): Rectangle[] | null {
    return this.damage.since(revision);
  }

  /**
   * The picture as it is at this call. It neither blocks nor draws.
   * @example
   * const { data, width, height } = await target.read();
   * context.putImageData(new ImageData(data, width, height), 0, 0);
   */
  read(options?: ReadOptions & { attachment?: undefined }): Promise<Pixels>;
  /**
   * One attachment's stored values, in an array that fits its format.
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
    const { storage, turn } = this;
    const known = storage.textures.get(name);
    if (known || this.destroyed) return known ?? this.texture;
    const texture = storage.textureNamed(name);
    if (!storage.isBlank) this.engine.backend.attachments!.resolveDepthStencil(turn.scratch ?? storage, storage);
    return texture;
  }

  /** @internal */
  setSize(width: number, height: number, scale: number, hasSlack = false): void {
    if (width === this.size.width && height === this.size.height && scale === this.scale) return;
    const limit = this.engine.backend.maxTextureSize;
    const pixelSize = toPixelSize(this.name, { width, height }, scale, limit);
    this.currentSize = Object.freeze({ width, height });
    // Assigned even if set, since new storage is drawn whatever the mode, and so must wake the engine.
    this.forcedBy = this.forcedBy ?? 'size';
    this.storage.resize(pixelSize, scale, hasSlack ? withSlack(pixelSize, this.storage, limit) : pixelSize);
  }

  /** @internal */
  dispose(): void {
    this.destroyed = true;
    this.prepareCallback = this.drawCallback = undefined;
    this.turn.scratch?.destroy();
    this.storage.destroy();
    this.emit('destroy');
    this.removeAllListeners();
  }

  /** @internal */
  protected assertAlive(verb: string): void {
    if (this.destroyed) throw new Error(`${this.name} is destroyed, so it can't be ${verb}. Create a new one.`);
  }
}
