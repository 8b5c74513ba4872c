import type { Engine } from '@oriel/core';
import { Container, type PointData, type Size } from 'pixi.js';
import { Camera2D } from '../camera/Camera2D';
import { CanvasLayer } from '../camera/CanvasLayer';
import { Viewport } from '../view/Viewport';
import { perAxis, SIDE } from './axes';
import { ContentExtent } from './ContentExtent';
import { ScrollBar } from './ScrollBar';
import { Scroller } from './Scroller';
import { SCROLL_THEME, type ScrollTheme } from './scrollTheme';

/** The axes along which a `ScrollView` scrolls. */
export type ScrollDirection = 'both' | 'vertical' | 'horizontal';

/** What shows a scroll viewport. */
export interface ScrollFrame {
  readonly engine: Engine;
  getSize(): Size;
}

/** An overflow smaller than this is rounding. */
const MIN_RANGE = 0.01;

/** A viewport whose camera shows a scroll position, on whole pixels, under a layer of bars. */
export class ScrollViewport extends Viewport {
  readonly scroller: Scroller;
  readonly scrollCamera = new Camera2D({ anchor: { x: 0, y: 0 } });
  direction: ScrollDirection = 'both';
  contentSize: Readonly<Partial<Size>> = {};
  theme: Readonly<ScrollTheme> = SCROLL_THEME;
  private readonly extent = new ContentExtent();
  private readonly bars: ScrollBar[];
  private readonly barLayer: CanvasLayer;
  /** Pixels for each unit. */
  private scale = { x: 1, y: 1 };

  constructor(private readonly frame: ScrollFrame) {
    super();
    this.camera = this.scrollCamera;
    this.scroller = new Scroller({
      engine: () => frame.engine,
      size: () => frame.getSize(),
      range: () => this.range,
      moved: (position) => this.look(position),
    });
    this.bars = (['x', 'y'] as const).map((axis) => new ScrollBar(axis, this.scroller));
    const world = new Container({ label: 'Scroll bars', children: this.bars });
    this.barLayer = this.addLayer(new CanvasLayer({ world, order: Number.MAX_SAFE_INTEGER }));
  }

  get range(): PointData {
    const { frame, direction, contentSize } = this;
    const size = frame.getSize();
    const given = perAxis((axis) =>
      direction === (axis === 'x' ? 'vertical' : 'horizontal') ? 0 : (contentSize[SIDE[axis]] ?? NaN),
    );
    const least = perAxis((axis) => (Number.isNaN(given[axis]) ? size[SIDE[axis]] : Infinity));
    const canMeasure = Number.isNaN(given.x + given.y) && frame.engine?.destroyed === false;
    const edges = canMeasure ? this.extent.measure(frame.engine, this.world, least) : { x: 0, y: 0 };
    return perAxis((axis) => {
      const overflow = (Number.isNaN(given[axis]) ? edges[axis] : given[axis]) - size[SIDE[axis]];
      return overflow > MIN_RANGE ? overflow : 0;
    });
  }

  override advance(engine: Engine, size: Size): void {
    const { scale, transform } = engine.frameSurface.grid;
    // A preview's pixels are not the screen's.
    if (!engine.scheduler.scratch) this.scale = { x: scale * transform.a, y: scale * transform.d };
    super.advance(engine, size);
    this.catchUp();
    // The rest of this `prepare` may still change the content, as a font that has arrived does.
    engine.once('frame', this.catchUp, this);
  }

  override updateWorlds(engine: Engine): void {
    super.updateWorlds(engine);
    this.look(this.scroller.position);
  }

  destroy(): void {
    this.scroller.stopMotion?.();
    this.removeLayer(this.barLayer);
    for (const bar of this.bars.splice(0)) bar.destroy();
    this.barLayer.world.destroy();
  }

  private catchUp(): void {
    this.look(this.scroller.position);
    for (const bar of this.bars) bar.update(this.theme, this.scale.y);
  }

  /** On whole pixels, the picture only shifts, so it can be copied and its text stays sharp. */
  private look(position: PointData): void {
    this.scrollCamera.position = perAxis((axis) => Math.round(position[axis] * this.scale[axis]) / this.scale[axis]);
  }
}
