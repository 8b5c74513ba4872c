import { assertUpdateMode, type Engine, type RenderTarget, type Surface, type UpdateMode } from '@oriel/core';
import {
  Sprite,
  Texture,
  type BoundsData,
  type ColorSource,
  type DestroyOptions,
  type EventSystem,
  type Size,
  type SpriteOptions,
} from 'pixi.js';
import { eventsOf } from '../input/containerEvents';
import { noticeInput } from '../input/duties';
import { resizeToBox, type ComputedBox, type LayoutPlacement } from '../pixi/layout';
import { sampledTargets, SHOW, STAND_IN } from '../tracking/targetHosts';
import { SurfaceViews } from '../view/SurfaceViews';
import { checkAtLeast, checkColor, checkEngine, checkSize } from '../viewport/checks';
import { checkViewport, drawViewport, Viewport } from '../viewport/Viewport';
import { prepareOrRest } from '../viewport/prepareOrRest';
import { fitScale } from './fitScale';
import { ResizeStreak } from './ResizeStreak';
import { ScaleRequests } from './ScaleRequests';

export interface ViewportContainerOptions extends Omit<SpriteOptions, 'texture' | 'width' | 'height'> {
  engine: Engine;
  viewport: Viewport;
  /** The size of its rectangle, and of the view inside, in units. */
  width: number;
  height: number;
  /** Default: transparent. */
  clearColor?: ColorSource;
  /** Default: `when-visible`. */
  updateMode?: UpdateMode;
  /** Draws at 1/n of the resolution that it is seen at. Default: 1. */
  shrink?: number;
  /** Default: the engine's. */
  antialias?: boolean;
  /** Whether the pointer, keys and Tab reach what it shows. Default: true. */
  inputEnabled?: boolean;
}

const DEFAULTS = { clearColor: 'transparent', updateMode: 'when-visible', shrink: 1, inputEnabled: true } as const;

/**
 * A Pixi node that shows a viewport, through a render target that follows its size and its scale on screen.
 * @example
 * const viewport = new Viewport({ world: level });
 * ui.addChild(new ViewportContainer({ engine, viewport, width: 640, height: 360 }));
 */
export class ViewportContainer extends Sprite {
  private currentEngine: Engine;
  private currentViewport: Viewport;
  private ownTarget: RenderTarget | null = null;
  private scaleRequests = new ScaleRequests();
  private resizes = new ResizeStreak();
  private readonly settings: { clearColor: ColorSource; updateMode: UpdateMode; antialias?: boolean };
  private rectangle: Size;
  private shrinkBy: number;
  private takesInput: boolean;
  /** Screen pixels per unit, when it was last seen. */
  private seenScale: number;
  /** What the target was last fitted to, so that an idle frame can skip the arithmetic. */
  private fittedScale = 0;

  constructor(options: ViewportContainerOptions) {
    const {
      engine,
      viewport,
      width,
      height,
      clearColor = DEFAULTS.clearColor,
      updateMode = DEFAULTS.updateMode,
      shrink = DEFAULTS.shrink,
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
    checkAtLeast(name, 'shrink', shrink, 1);
    checkColor(name, 'clearColor', clearColor);
    assertUpdateMode(name, updateMode);
    super({ label });
    this.allowChildren = true;
    this.currentEngine = engine;
    this.currentViewport = viewport;
    this.rectangle = { width, height };
    this.shrinkBy = shrink;
    this.takesInput = inputEnabled;
    this.seenScale = engine?.window.scale;
    this.settings = { clearColor, updateMode, antialias };
    // Only now, since a setter such as that of `layout` measures the node.
    for (const [key, value] of Object.entries(rest)) if (value !== undefined) Reflect.set(this, key, value);
    for (const child of children ?? []) this.addChild(child);
    parent?.addChild(this);
  }

  /** Setting another engine gives it a new target. */
  get engine(): Engine {
    return this.currentEngine;
  }

  set engine(engine: Engine) {
    if (checkEngine(describe(this.label), engine) === this.currentEngine) return;
    this.dropTarget();
    this.currentEngine = engine;
    this.seenScale = engine.window.scale;
    this.scaleRequests = new ScaleRequests();
    this.resizes = new ResizeStreak();
  }

  /** Undefined for the engine's. Changing it gives the container a new target. */
  get antialias(): boolean | undefined {
    return this.settings.antialias;
  }

  set antialias(antialias: boolean | undefined) {
    if (antialias === this.settings.antialias) return;
    this.dropTarget();
    this.settings.antialias = antialias;
  }

  get viewport(): Viewport {
    return this.currentViewport;
  }

  set viewport(viewport: Viewport) {
    this.currentViewport = checkViewport(describe(this.label), viewport);
  }

  get inputEnabled(): boolean {
    return this.takesInput;
  }

  set inputEnabled(isEnabled: boolean | undefined) {
    this.takesInput = isEnabled ?? DEFAULTS.inputEnabled;
    noticeInput(this);
  }

  /** For a package that asks for Pixi's event system: one that maps the page's points into this container's world. */
  get events(): EventSystem {
    return eventsOf(this);
  }

  /** Its render target, made when it is first shown or asked for. */
  get target(): RenderTarget {
    if (this.ownTarget) return this.ownTarget;
    if (this.destroyed) throw new Error(`${describe(this.label)} is destroyed, so it has no target. Create a new one.`);
    this.ownTarget = checkEngine(describe(this.label), this.engine).createRenderTarget({
      ...this.settings,
      ...this.rectangle,
      scale: this.targetScale(),
      label: this.label,
      shown: 'on-demand',
      prepare: (engine) => prepareOrRest(this, engine),
      draw: (_, pass) => drawViewport(this.currentViewport, pass),
    });
    const target = this.ownTarget;
    target.on('unused', () => SurfaceViews.of(target).releaseUnless(this.currentViewport.canvases(target.size)));
    this.texture = target.texture;
    return target;
  }

  get clearColor(): ColorSource {
    return (this.ownTarget ?? this.settings).clearColor;
  }

  set clearColor(color: ColorSource | undefined) {
    color ??= DEFAULTS.clearColor;
    checkColor(describe(this.label), 'clearColor', color);
    (this.ownTarget ?? this.settings).clearColor = color;
  }

  get updateMode(): UpdateMode {
    return (this.ownTarget ?? this.settings).updateMode;
  }

  set updateMode(mode: UpdateMode | undefined) {
    mode ??= DEFAULTS.updateMode;
    assertUpdateMode(describe(this.label), mode);
    (this.ownTarget ?? this.settings).updateMode = mode;
  }

  get shrink(): number {
    return this.shrinkBy;
  }

  set shrink(shrink: number | undefined) {
    shrink ??= DEFAULTS.shrink;
    checkAtLeast(describe(this.label), 'shrink', shrink, 1);
    if (shrink === this.shrinkBy) return;
    this.shrinkBy = shrink;
    this.reshape();
  }

  /** The width of its rectangle. Unlike a sprite's, setting it resizes the view and leaves `scale` alone. */
  override get width(): number {
    return this.rectangle.width;
  }

  /** In units. */
  override set width(width: number) {
    this.resize(width, this.height);
  }

  /** Likewise, the height of its rectangle. */
  override get height(): number {
    return this.rectangle.height;
  }

  /** In units. */
  override set height(height: number) {
    this.resize(this.width, height);
  }

  /** The size of its rectangle. */
  override getSize(out: Size = { width: 0, height: 0 }): Size {
    return Object.assign(out, this.rectangle);
  }

  /** The same as `resize`. */
  override setSize(value: number | { width: number; height?: number }, height?: number): void {
    if (typeof value === 'number') this.resize(value, height ?? value);
    else this.resize(value.width, value.height ?? value.width);
  }

  /** Resizes the rectangle and the view inside. */
  resize(width: number, height: number): void {
    checkSize(describe(this.label), width, height);
    if (width === this.width && height === this.height) return;
    this.rectangle = { width, height };
    this.reshape();
  }

  /** Where its picture is drawn. */
  override get visualBounds(): BoundsData {
    const { minX, minY } = this.bounds;
    const { width, height } = this.rectangle;
    const { frame } = this.texture;
    // The target is rounded to whole pixels. Unless that shows, its pixels are put one to one on the screen's.
    const isOneToOne = Math.max(Math.abs(frame.width - width), Math.abs(frame.height - height)) * this.seenScale <= 0.5;
    const size = isOneToOne ? frame : this.rectangle;
    return { minX, minY, maxX: minX + size.width, maxY: minY + size.height };
  }

  /** Destroys its target. The viewport and its world are left as they are. */
  override destroy(options?: DestroyOptions): void {
    if (this.destroyed) return;
    this.destroyTarget();
    // The texture is the target's, so there is none to destroy here.
    this.texture = null!;
    super.destroy(options === true ? { children: true } : options && { ...options, texture: false });
  }

  /** @internal `@pixi/layout` calls this. It would scale a sprite to its box. */
  computeLayoutData(box: ComputedBox): LayoutPlacement {
    return resizeToBox(this, box) ?? Reflect.get(Sprite.prototype, 'computeLayoutData').call(this, box);
  }

  /** @internal */
  [SHOW](viewer: Surface, scale: number | null): RenderTarget | null {
    if (this.destroyed || checkEngine(this.label, this.engine).destroyed) return null;
    if (viewer.engine !== this.engine) {
      throw new Error(`${describe(this.label)} belongs to another engine. Create it with the engine that shows it.`);
    }
    if (scale === null) this.scaleRequests.withdraw(viewer);
    else {
      const wanted = this.scaleRequests.request(viewer, scale);
      // A target that is already drawn in this frame keeps its size until the next.
      const needsFit = wanted !== this.fittedScale || this.resizes.isOver(this.engine);
      if (needsFit && wanted > 0 && !this.ownTarget?.hasHadTurn && this.updateMode !== 'disabled') {
        this.seenScale = wanted;
        this.fitTarget();
      }
      // Both count frames, so those must go on.
      if (this.resizes.hasSlack || this.scaleRequests.isShared) this.engine.restWhile(() => false);
    }
    return this.target;
  }

  /** @internal */
  [STAND_IN](): () => void {
    const { ownTarget, scaleRequests, resizes, seenScale, fittedScale, texture, clearColor, updateMode } = this;
    // A disabled container's picture can't be drawn again.
    if (ownTarget && updateMode === 'disabled') return () => {};
    Object.assign(this.settings, { clearColor, updateMode });
    Object.assign(this, {
      ownTarget: null,
      scaleRequests: new ScaleRequests(),
      resizes: new ResizeStreak(),
      fittedScale: 0,
    });
    return () => {
      const standIn = this.ownTarget;
      Object.assign(this, { ownTarget, scaleRequests, resizes, seenScale, fittedScale, texture });
      standIn?.destroy();
    };
  }

  protected override updateBounds(): void {
    const { width, height } = this.rectangle;
    const { x, y } = this.anchor;
    this._bounds.set(0 - x * width, 0 - y * height, (1 - x) * width, (1 - y) * height);
  }

  private destroyTarget(): void {
    const { engine, ownTarget } = this;
    // It may go from a node's own drawing code, where a target can't.
    if (ownTarget && engine.isDrawing) engine.defer(() => ownTarget.destroy());
    else ownTarget?.destroy();
  }

  /** The next one is made when it is needed. */
  private dropTarget(): void {
    const { clearColor, updateMode } = this;
    Object.assign(this.settings, { clearColor, updateMode });
    this.destroyTarget();
    this.ownTarget = null;
    this.fittedScale = 0;
    this.texture = Texture.EMPTY;
  }

  private reshape(): void {
    this.onViewUpdate();
    this.fittedScale = 0;
    if (this.updateMode !== 'disabled') this.fitTarget();
  }

  private fitTarget(): void {
    const { ownTarget: target, width, height, resizes } = this;
    this.fittedScale = this.seenScale;
    if (!target || target.destroyed) return;
    const scale = this.targetScale();
    const isNew = width !== target.size.width || height !== target.size.height || scale !== target.scale;
    const slack = resizes.wantsSlack(this.engine, isNew) && !sampledTargets.has(target);
    target.resize(width, height, scale, { slack });
  }

  /** @internal */
  protected targetScale(): number {
    return fitScale(this.engine, this.width, this.height, this.seenScale / this.shrinkBy);
  }
}

const describe = (label: string | undefined): string =>
  label && label !== 'ViewportContainer' ? `ViewportContainer "${label}"` : 'ViewportContainer';
