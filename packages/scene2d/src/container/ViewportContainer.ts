import { assertUpdateMode, type Engine, type RenderTarget, type Surface, type UpdateMode } from '@oriel/core';
import {
  Sprite,
  type BoundsData,
  type ColorSource,
  type DestroyOptions,
  type EventSystem,
  type Size,
  type SpriteOptions,
} from 'pixi.js';
import { eventsOf } from '../input/containerEvents';
import { noticeInput } from '../input/duties';
import { sampledTargets, SHOW, STAND_IN } from '../tracking/targetHosts';
import { SurfaceViews } from '../view/SurfaceViews';
import { checkAtLeast, checkColor, checkSize } from '../viewport/checks';
import { checkViewport, drawViewport, type Viewport } from '../viewport/Viewport';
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

/**
 * A Pixi node that shows a viewport, through a render target that follows its size and its scale on screen.
 * @example
 * const viewport = new Viewport({ world: level });
 * ui.addChild(new ViewportContainer({ engine, viewport, width: 640, height: 360 }));
 */
export class ViewportContainer extends Sprite {
  readonly engine: Engine;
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
      clearColor = 'transparent',
      updateMode = 'when-visible',
      shrink = 1,
      antialias,
      inputEnabled = true,
      ...rest
    } = options;
    const name = describe(rest.label);
    if (!engine?.window) throw new TypeError(`${name}: engine is ${engine}. Give the result of await Engine.create().`);
    checkViewport(name, viewport);
    checkSize(name, width, height);
    checkAtLeast(name, 'shrink', shrink, 1);
    checkColor(name, 'clearColor', clearColor);
    assertUpdateMode(name, updateMode);
    super({ label: 'ViewportContainer', ...rest });
    this.allowChildren = true;
    this.engine = engine;
    this.currentViewport = viewport;
    this.rectangle = { width, height };
    this.shrinkBy = shrink;
    this.takesInput = inputEnabled;
    this.seenScale = engine.window.scale;
    this.settings = { clearColor, updateMode, antialias };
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

  set inputEnabled(isEnabled: boolean) {
    this.takesInput = isEnabled;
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
    this.ownTarget = this.engine.createRenderTarget({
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

  set clearColor(color: ColorSource) {
    checkColor(describe(this.label), 'clearColor', color);
    (this.ownTarget ?? this.settings).clearColor = color;
  }

  get updateMode(): UpdateMode {
    return (this.ownTarget ?? this.settings).updateMode;
  }

  set updateMode(mode: UpdateMode) {
    assertUpdateMode(describe(this.label), mode);
    (this.ownTarget ?? this.settings).updateMode = mode;
  }

  get shrink(): number {
    return this.shrinkBy;
  }

  set shrink(shrink: number) {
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
    const { engine, ownTarget } = this;
    // It may go from a node's own drawing code, where a target can't.
    if (engine.isDrawing) engine.defer(() => ownTarget?.destroy());
    else ownTarget?.destroy();
    // The texture is the target's, so there is none to destroy here.
    this.texture = null!;
    super.destroy(options === true ? { children: true } : options && { ...options, texture: false });
  }

  /** @internal */
  [SHOW](viewer: Surface, scale: number | null): RenderTarget | null {
    if (this.destroyed || this.engine.destroyed) return null;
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
