import {
  assertUpdateMode,
  checkEngine,
  checkNumber,
  CREATE_TARGET,
  oneOf,
  Signal,
  toColor,
  type Engine,
  type Pass,
  type RenderTarget,
  type UpdateMode,
} from '@oriel/core';
import {
  Rectangle,
  Sprite,
  Texture,
  TextureStyle,
  type BoundsData,
  type ColorSource,
  type DestroyOptions,
  type EventSystem,
  type SCALE_MODE,
  type Size,
  type SpriteOptions,
} from 'pixi.js';
import { checkSize } from '../common/checks';
import { createEvents } from './containerEvents';
import { noticeInput } from '../world/inputSets';
import { Isolation } from '../pixi/blending/Isolation';
import { ownBoundsOf } from '../pixi/nodeState';
import { resizeToBox, type ComputedBox, type LayoutPlacement } from '../pixi/layout';
import { SHOW, STAND_IN, type Sighting } from '../world/targetHosts';
import { SurfaceViews } from '../view/SurfaceViews';
import { checkViewport, drawViewport, prepareViewport, Viewport } from '../view/Viewport';
import { TargetFitter } from './TargetFitter';

export interface ViewportContainerOptions extends Omit<SpriteOptions, 'texture' | 'width' | 'height'> {
  /** The engine that draws the container. */
  engine: Engine;
  /** The viewport that the container shows. */
  viewport: Viewport;
  /** The width of the container's rectangle, and of the view inside it, in units. */
  width: number;
  /** The height of the container's rectangle, and of the view inside it, in units. */
  height: number;
  /** The colour behind the viewport's content. Default: transparent. */
  clearColor?: ColorSource;
  /** Which frames may redraw the container's picture. Default: `when-visible`. */
  updateMode?: UpdateMode;
  /**
   * Divides the resolution of the picture: 2 draws half as many pixels each way as it covers on screen. At least 1.
   * Default: 1.
   */
  shrink?: number;
  /**
   * How the picture is sampled where its pixels don't match the screen's, as when it is shrunk, rotated or moving.
   * `nearest` is blocky. Default: Pixi's default for textures, normally `linear`.
   */
  scaleMode?: SCALE_MODE;
  /** Whether edges in the picture are smoothed. Default: the engine's setting. */
  antialias?: boolean;
  /** Whether the pointer, keys and Tab reach the viewport inside the container. Default: true. */
  inputEnabled?: boolean;
}

const DEFAULTS = { clearColor: 'transparent', updateMode: 'when-visible', shrink: 1, inputEnabled: true } as const;

/**
 * A Pixi node that shows a viewport. It draws the viewport into a render target, which follows the container's size and
 * its scale on screen.
 * @example
 * const viewport = new Viewport({ world: level });
 * ui.addChild(new ViewportContainer({ engine, viewport, width: 640, height: 360 }));
 */
export class ViewportContainer extends Sprite {
  /** @internal Notifies when it gets another viewport or clear colour. */
  readonly changed: Signal = new Signal();
  /** @internal Called when its picture has come to lie on other pixels. */
  onFitted?: () => void;
  /** @internal Gives its target this many pixels for each unit, however large it is shown. */
  protected readonly fixedScale?: number;
  private fitter: TargetFitter;
  /** The part of the target's texture that it shows, where that isn't all of it. */
  private cropped: Texture | null = null;
  private sampling: SCALE_MODE;
  private currentViewport: Viewport;
  private readonly settings: { clearColor: ColorSource; updateMode: UpdateMode; antialias?: boolean };
  private rectangle: Size;
  private shrinkBy: number;
  private takesInput: boolean;
  private eventSystem?: EventSystem;

  constructor(options: ViewportContainerOptions) {
    const {
      engine,
      viewport,
      width,
      height,
      clearColor = DEFAULTS.clearColor,
      updateMode = DEFAULTS.updateMode,
      shrink = DEFAULTS.shrink,
      scaleMode,
      antialias,
      inputEnabled = DEFAULTS.inputEnabled,
      label = 'ViewportContainer',
      children,
      parent,
      ...rest
      // `@pixi/react` makes a node with no options, to read the default of a prop that is taken away.
    } = options ?? ({ viewport: new Viewport(), width: 0, height: 0 } as ViewportContainerOptions);
    const name = describe(label);
    if (options) checkEngine(name, engine);
    checkViewport(name, viewport);
    checkSize(name, width, height);
    checkNumber(name, 'shrink', shrink, 1);
    toColor(name, 'clearColor', clearColor);
    assertUpdateMode(name, updateMode);
    const sampling = checkScaleMode(name, scaleMode);
    super({ label });
    this.sampling = sampling;
    this.allowChildren = true;
    this.fitter = this.createFitter(engine, engine?.window.scale);
    this.currentViewport = viewport;
    this.rectangle = { width, height };
    this.shrinkBy = shrink;
    this.takesInput = inputEnabled;
    this.settings = { clearColor, updateMode, antialias };
    // Only now, since a setter such as that of `layout` measures the node.
    for (const [key, value] of Object.entries(rest)) if (value !== undefined) Reflect.set(this, key, value);
    for (const child of children ?? []) this.addChild(child);
    parent?.addChild(this);
  }

  /** The engine that draws the container. Setting another engine gives the container a new render target. */
  get engine(): Engine {
    return this.fitter.engine;
  }

  set engine(engine: Engine) {
    if (checkEngine(describe(this.label), engine) !== this.engine)
      this.startAfresh(engine, engine.window.scale).destroy();
  }

  /**
   * Whether edges in the picture are smoothed. Undefined uses the engine's setting. Changing it gives the container a
   * new render target.
   */
  get antialias(): boolean | undefined {
    return this.settings.antialias;
  }

  set antialias(antialias: boolean | undefined) {
    if (antialias === this.settings.antialias) return;
    this.startAfresh().destroy();
    this.settings.antialias = antialias;
  }

  /** The viewport that the container shows. */
  get viewport(): Viewport {
    return this.currentViewport;
  }

  set viewport(viewport: Viewport) {
    if (checkViewport(describe(this.label), viewport) === this.currentViewport) return;
    this.currentViewport = viewport;
    this.changed.notify();
    if (this.updateMode === 'disabled') this.fitter.target?.parts.get(SurfaceViews).release();
  }

  /** Whether the pointer, keys and Tab reach the viewport inside the container. Default: true. */
  get inputEnabled(): boolean {
    return this.takesInput;
  }

  set inputEnabled(isEnabled: boolean | undefined) {
    this.takesInput = isEnabled ?? DEFAULTS.inputEnabled;
    noticeInput(this);
  }

  /**
   * A Pixi event system that maps the page's points into this container's world. Give it to a package that asks for
   * `renderer.events`.
   */
  get events(): EventSystem {
    return (this.eventSystem ??= createEvents(this, this.engine));
  }

  /** The container's render target. It is created when the container is first shown, or when this is first read. */
  get target(): RenderTarget {
    const { fitter } = this;
    if (fitter.target) return fitter.target;
    if (this.destroyed) throw new Error(`${describe(this.label)} is destroyed, so it has no target. Create a new one.`);
    const engine = checkEngine(describe(this.label), this.engine);
    const target = fitter.createTarget((size, scale) =>
      engine.createRenderTarget({
        ...this.settings,
        ...size,
        scale,
        label: this.label,
        shown: 'on-demand',
        draw: (_, pass) => this.drawPicture(pass),
      }),
    );
    target.setPassivePrepare(() => {
      engine.dependOn(this.changed);
      return prepareViewport(this.currentViewport, engine);
    });
    target.on('unused', () => target.parts.get(SurfaceViews).releaseUnless(this.currentViewport.canvases(target.size)));
    this.applyScaleMode();
    return target;
  }

  /** The colour behind the viewport's content. Default: transparent. */
  get clearColor(): ColorSource {
    return (this.fitter.target ?? this.settings).clearColor;
  }

  set clearColor(color: ColorSource | undefined) {
    color ??= DEFAULTS.clearColor;
    toColor(describe(this.label), 'clearColor', color);
    (this.fitter.target ?? this.settings).clearColor = color;
    this.changed.notify();
  }

  /** Which frames may redraw the container's picture. Default: `when-visible`. */
  get updateMode(): UpdateMode {
    return (this.fitter.target ?? this.settings).updateMode;
  }

  set updateMode(mode: UpdateMode | undefined) {
    mode ??= DEFAULTS.updateMode;
    assertUpdateMode(describe(this.label), mode);
    (this.fitter.target ?? this.settings).updateMode = mode;
  }

  /**
   * Divides the resolution of the picture: 2 draws half as many pixels each way as it covers on screen. At least 1.
   * Default: 1.
   */
  get shrink(): number {
    return this.shrinkBy;
  }

  set shrink(shrink: number | undefined) {
    shrink ??= DEFAULTS.shrink;
    checkNumber(describe(this.label), 'shrink', shrink, 1);
    if (shrink === this.shrinkBy) return;
    this.shrinkBy = shrink;
    this.reshape();
  }

  /**
   * How the picture is sampled where its pixels don't match the screen's, as when it is shrunk, rotated or moving.
   * `nearest` is blocky. Default: Pixi's default for textures, normally `linear`.
   */
  get scaleMode(): SCALE_MODE {
    return this.sampling;
  }

  set scaleMode(mode: SCALE_MODE | undefined) {
    this.sampling = checkScaleMode(describe(this.label), mode);
    this.applyScaleMode();
  }

  /** @internal The screen's pixels for each of its units, when it was last seen. */
  get seenScale(): number {
    return this.fitter.seenScale;
  }

  /**
   * The width of the container's rectangle, in units. Unlike a sprite's width, setting it resizes the view inside and
   * leaves `scale` alone.
   */
  override get width(): number {
    return this.rectangle.width;
  }

  /** Resizes the rectangle and the view inside to this width, in units. */
  override set width(width: number) {
    this.resize(width, this.height);
  }

  /**
   * The height of the container's rectangle, in units. Unlike a sprite's height, setting it resizes the view inside and
   * leaves `scale` alone.
   */
  override get height(): number {
    return this.rectangle.height;
  }

  /** Resizes the rectangle and the view inside to this height, in units. */
  override set height(height: number) {
    this.resize(this.width, height);
  }

  /** Returns the size of the container's rectangle, in units, without its `scale`. */
  override getSize(out: Size = { width: 0, height: 0 }): Size {
    return Object.assign(out, this.rectangle);
  }

  /** The same as `resize`. */
  override setSize(value: number | { width: number; height?: number }, height?: number): void {
    if (typeof value === 'number') this.resize(value, height ?? value);
    else this.resize(value.width, value.height ?? value.width);
  }

  /** Resizes the container's rectangle and the view inside it, in units. */
  resize(width: number, height: number): void {
    checkSize(describe(this.label), width, height);
    if (width === this.width && height === this.height) return;
    this.rectangle = { width, height };
    this.reshape();
  }

  /** The bounds in which the picture is drawn: the container's rectangle, adjusted to whole pixels of the screen. */
  override get visualBounds(): BoundsData {
    const { minX, minY, maxX, maxY } = this.bounds;
    const by = this.fitter.fit?.offsets;
    if (!by || minX === maxX || minY === maxY) return { minX, minY, maxX, maxY };
    return { minX: minX + by.minX, minY: minY + by.minY, maxX: maxX + by.maxX, maxY: maxY + by.maxY };
  }

  /** Destroys the container and its render target. The viewport and its world are left as they are. */
  override destroy(options?: DestroyOptions): void {
    if (this.destroyed) return;
    this.setCrop(null);
    this.fitter.destroy();
    // The texture is the target's, so there is none to destroy here.
    this.texture = null!;
    super.destroy(options === true ? { children: true } : options && { ...options, texture: false });
  }

  /** @internal `@pixi/layout` calls this. It would scale a sprite to its box. */
  computeLayoutData(box: ComputedBox): LayoutPlacement {
    return resizeToBox(this, box) ?? Reflect.get(Sprite.prototype, 'computeLayoutData').call(this, box);
  }

  /** @internal */
  [SHOW](sighting: Sighting, counts: boolean): RenderTarget | null {
    if (this.destroyed || checkEngine(this.label, this.engine).destroyed) return null;
    if (sighting.viewer.engine !== this.engine) {
      throw new Error(`${describe(this.label)} belongs to another engine. Create it with the engine that shows it.`);
    }
    if (counts) this.fitter.see(sighting);
    else this.fitter.forget(sighting);
    return this.target;
  }

  /** @internal */
  [CREATE_TARGET](engine: Engine): void {
    if (engine === this.engine && !this.destroyed) void this.target;
  }

  /** @internal */
  [STAND_IN](antialias: boolean, shrink: number): () => void {
    const { fitter, shrinkBy, antialias: own } = this;
    // A disabled container's picture can't be drawn again.
    if (fitter.target && this.updateMode === 'disabled') return () => {};
    this.startAfresh();
    this.settings.antialias ??= antialias;
    this.shrinkBy *= shrink;
    return () => {
      const standIn = this.fitter;
      this.settings.antialias = own;
      this.shrinkBy = shrinkBy;
      this.fitter = fitter;
      this.showPicture();
      standIn.destroy();
    };
  }

  protected override updateBounds(): void {
    const { width, height } = this.rectangle;
    const { x, y } = this.anchor;
    ownBoundsOf(this).set(0 - x * width, 0 - y * height, (1 - x) * width, (1 - y) * height);
  }

  private createFitter(engine: Engine, seenScale: number): TargetFitter {
    if (engine) engine.hasTargetOwners = true;
    return new TargetFitter(engine, seenScale, {
      describe: () => ({
        bounds: this.bounds,
        size: this.rectangle,
        shrink: this.shrinkBy,
        fixedScale: this.fixedScale,
        canStretch: this.currentViewport.draw === Viewport.prototype.draw,
      }),
      moved: () => {
        this.showPicture();
        this.onFitted?.();
      },
    });
  }

  private drawPicture(pass: Pass): void {
    const draw = (): void => drawViewport(this.currentViewport, pass);
    if (pass.engine.frameSurface.storedClearColor[3] === 1) draw();
    else pass.engine.parts.get(Isolation).run(pass, draw);
  }

  private showPicture(): void {
    this.setCrop(this.fitter.fit?.crop ?? null);
    this.texture = this.cropped ?? this.fitter.target?.texture ?? Texture.EMPTY;
    this.onViewUpdate();
  }

  private setCrop(crop: Size | null): void {
    const source = this.fitter.target?.texture.source;
    this.cropped?.destroy();
    this.cropped = crop && new Texture({ source, frame: new Rectangle(0, 0, crop.width, crop.height) });
  }

  private applyScaleMode(): void {
    const { target } = this.fitter;
    if (!target || target.destroyed || target.texture.source.scaleMode === this.sampling) return;
    target.texture.source.scaleMode = this.sampling;
    target.texture.source.style.update();
  }

  /** Lets go of its target, and returns what holds that. The next one is made when it is needed. */
  private startAfresh(engine = this.engine, seenScale = this.fitter.seenScale): TargetFitter {
    const { fitter, clearColor, updateMode } = this;
    Object.assign(this.settings, { clearColor, updateMode });
    this.fitter = this.createFitter(engine, seenScale);
    this.showPicture();
    return fitter;
  }

  private reshape(): void {
    this.onViewUpdate();
    this.fitter.refit();
  }
}

const checkScaleMode = (owner: string, mode = TextureStyle.defaultOptions.scaleMode!): SCALE_MODE =>
  oneOf(owner, 'scaleMode', mode, ['linear', 'nearest']);

const describe = (label: string | undefined): string =>
  label && label !== 'ViewportContainer' ? `ViewportContainer "${label}"` : 'ViewportContainer';
