import type { Engine, Surface } from '@oriel/core';
import { Color, Container, Graphics, Matrix, type Size } from 'pixi.js';
import { ViewportContainer } from '../container/ViewportContainer';
import type { Canvas } from '../view/Canvas';
import { keepPresses } from '../view/keepPresses';
import { Viewport } from '../view/Viewport';
import { computeStretch, type Stretch, type StretchLayout } from './computeStretch';

/** A container with one pixel for each unit, however large it is shown. */
class PixelContainer extends ViewportContainer {
  protected override readonly fixedScale = 1;
}

/** What a canvas's surface draws in place of a viewport that is stretched: that viewport, scaled, and the bars around it. */
export class StretchedViewport extends Viewport {
  private readonly bars = keepPresses(new Graphics({ label: 'Stretch bars' }));
  /** Pixi ignores the blend mode of a tree's root. */
  private readonly barsRoot = new Container({ children: [this.bars] });
  private readonly toWindow = new Matrix();
  /** Holds the picture, unless the content is drawn straight into the window. */
  private readonly container: ViewportContainer | null = null;
  private windowSize: Size | null = null;
  private currentLayout!: StretchLayout;

  constructor(
    private readonly surface: Surface,
    readonly content: Viewport,
    readonly stretch: Stretch,
  ) {
    super();
    const options = { engine: surface.engine, viewport: content, width: 1, height: 1, label: 'Stretched viewport' };
    if (stretch.mode === 'viewport')
      this.container = new PixelContainer({ ...options, antialias: false, scaleMode: 'nearest' });
    // A viewport that draws in its own way can't be taken apart into its canvases.
    else if (content.draw !== super.draw || content.prepare !== super.prepare)
      this.container = new ViewportContainer(options);
    if (this.container) this.world.addChild(this.container);
  }

  /** In the window's units. */
  get layout(): StretchLayout {
    this.followWindow();
    return this.currentLayout;
  }

  override canvases(): Canvas[] {
    const { logical } = this.layout;
    const { content, toWindow } = this;
    const canvases: Canvas[] = this.container
      ? [{ world: this.world, transform: toWindow, viewport: content }]
      : content.canvases(logical).map((canvas) => ({
          ...canvas,
          stretch: toWindow,
          transform: new Matrix().appendFrom(canvas.transform ?? Matrix.IDENTITY, toWindow),
        }));
    // The bars are what clips the content, and they keep the pointer from what lies under them.
    if (this.bars.bounds.isPositive) canvases.push({ world: this.barsRoot, viewport: content });
    return canvases;
  }

  /** @internal */
  override subscribe(engine: Engine): void {
    if (!this.container) this.content.subscribe(engine);
  }

  /** @internal */
  override advance(engine: Engine): void {
    const { container, layout } = this;
    if (!container) return this.content.advance(engine, layout.logical);
    // Blend modes then see the same backdrop as in the window. A translucent one would be there twice.
    const { clearColor } = this.surface;
    container.clearColor = Color.shared.setValue(clearColor).alpha === 1 ? clearColor : 'transparent';
  }

  destroy(): void {
    this.world.destroy({ children: true });
    this.bars.destroy();
    this.barsRoot.destroy();
  }

  private followWindow(): void {
    const { size, pixelSize, scale } = this.surface;
    if (size === this.windowSize) return;
    this.windowSize = size;
    // Whole scales and sharp edges are a matter of the device's pixels. A disabled stretch keeps the page's units.
    const [area, perUnit] = this.stretch.mode === 'disabled' ? [size, 1] : [pixelSize, scale];
    const { logical, screen } = computeStretch(area, this.stretch);
    const [x, y, width, height] = [screen.x, screen.y, screen.width, screen.height].map((value) => value / perUnit);
    this.currentLayout = { logical, screen: { x, y, width, height } };
    this.toWindow.set(width / logical.width || 1, 0, 0, height / logical.height || 1, x, y);
    this.container?.resize(logical.width, logical.height);

    const color = new Color(this.stretch.barColor ?? 'black');
    const right = screen.x + screen.width;
    const bottom = screen.y + screen.height;
    this.bars.clear().scale.set(1 / perUnit);
    this.bars.blendMode = color.alpha === 1 ? 'normal' : 'none';
    for (const [left, top, across, down] of [
      [0, 0, area.width, screen.y],
      [0, bottom, area.width, area.height - bottom],
      [0, screen.y, screen.x, screen.height],
      [right, screen.y, area.width - right, screen.height],
    ]) {
      if (across > 0 && down > 0) this.bars.rect(left, top, across, down).fill(color);
    }
  }
}
