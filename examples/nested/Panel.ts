import type { Engine } from 'oriel/core';
import { Camera2D, Viewport, ViewportContainer } from 'oriel/scene2d';
import { Container, Text, type Rectangle } from 'pixi.js';

const GAP = 6;
const CAPTION_HEIGHT = 20;

/** A place, in fractions of the space that there is. */
export type Share = [x: number, y: number, width: number, height: number];

/** A captioned view of a world. */
export class Panel extends Container {
  readonly view: ViewportContainer;

  /** @param area What it shows of the world. Default: as much as it has room for, from the origin. */
  constructor(
    engine: Engine,
    label: string,
    world: Container,
    private readonly area?: Rectangle,
  ) {
    super();
    const viewport = new Viewport({ world, camera: area && new Camera2D() });
    const clearColor = area ? '#1e2128' : '#272b34';
    this.view = new ViewportContainer({ engine, viewport, label, y: CAPTION_HEIGHT, width: 1, height: 1, clearColor });
    const caption = new Text({ text: label, y: 2, style: { fontFamily: 'system-ui', fontSize: 12, fill: '#8f97a6' } });
    this.addChild(caption, this.view);
  }

  place([x, y, across, down]: Share, outer: { width: number; height: number }): void {
    const [width, height] = [outer.width - GAP * 2, outer.height - GAP];
    const { view, area } = this;
    this.position.set(Math.round(x * width) + GAP * 2, Math.round(y * height));
    view.resize(
      Math.max(Math.round(across * width) - GAP * 2, 1),
      Math.max(Math.round(down * height) - CAPTION_HEIGHT - GAP, 1),
    );
    if (area) view.viewport.camera!.fit(area, { size: view.getSize() });
  }
}
