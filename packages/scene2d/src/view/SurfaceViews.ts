import type { Surface } from '@oriel/core';
import type { Canvas } from './Canvas';
import { Row } from './Row';
import { View } from './View';
import { WorldLease } from './WorldLease';

const bySurface = new WeakMap<Surface, SurfaceViews>();

/** A surface's own record of what it last saw of each canvas that it shows. */
export class SurfaceViews {
  readonly prepared: Row<View>;
  /** Keep the trees of a surface that draws without preparing tracked from one frame to the next. */
  readonly drawn: Row<WorldLease>;
  /** How many canvases each call of `prepareCanvases` had in the last turn. */
  private readonly canvasCounts: number[] = [];
  private calls = 0;
  private turn = -1;

  static of(surface: Surface): SurfaceViews {
    let views = bySurface.get(surface);
    if (!views) bySurface.set(surface, (views = new SurfaceViews(surface)));
    return views;
  }

  private constructor(private readonly surface: Surface) {
    this.prepared = new Row(() => new View(surface));
    this.drawn = new Row(() => new WorldLease(surface.engine));
    surface.once('destroy', () => this.release());
    surface.on('freed', () => this.release());
  }

  /** Notes a call of `prepareCanvases`. Returns how many canvases it had last time, if there was one. */
  countCanvases(count: number): number | undefined {
    if (this.turn !== this.surface.turnCount) this.calls = 0;
    this.turn = this.surface.turnCount;
    this.prepared.begin(this.turn);
    const before = this.canvasCounts[this.calls];
    this.canvasCounts[this.calls++] = count;
    return before;
  }

  /** For a surface that is not being drawn: lets go, if it holds a tree that it would no longer show. */
  releaseUnless(canvases: readonly Canvas[]): void {
    const isWanted = ({ tracker }: WorldLease): boolean => canvases.some(({ world }) => world === tracker?.root.node);
    if (!this.drawn.items.every(isWanted)) this.release();
  }

  /** Lets go of every tree. The next `prepareCanvases` then reports that everything changed. */
  release(): void {
    this.prepared.release();
    this.drawn.release();
  }
}
