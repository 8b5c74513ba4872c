import { remember, type Pass, type Surface } from '@oriel/core';
import type { Container, PointData } from 'pixi.js';
import { rectangleOf } from '../common/box';
import type { Canvas } from './Canvas';
import { View } from './View';

/** The views that a surface keeps: one for each canvas that it shows, found by its world. */
export class SurfaceViews {
  /** Those of the last `prepare`, from back to front, and those of the one that is running. */
  private shown: View[] = [];
  private preparing: View[] = [];
  /** Keep the worlds that it draws without preparing them tracked from one frame to the next. */
  private unprepared: View[] = [];
  private readonly drawnBy = new WeakMap<Pass, View[]>();
  private scrolled = 0;
  private needsSamples: boolean | null = null;

  constructor(private readonly surface: Surface) {
    surface.painter.findSoftAreas = () => this.shown.flatMap(({ pacer }) => pacer?.softAreas ?? []).map(rectangleOf);
    surface.on('due', () => this.shown.forEach((view) => view.takeInBulkUpdate()));
    surface.on('prepared', () => this.endPrepare());
    surface.on('freed', () => this.release());
    surface.once('destroy', () => this.release());
  }

  /** From a `prepare`. A world that it shows twice has two views. */
  toPrepare(world: Container): View {
    const { surface } = this;
    // The last `prepare` threw.
    if (this.preparing.length > 0 && this.preparing[0].preparedIn !== surface.turnCount) this.replaceShown();
    const isFree = (view: View): boolean => view.world === world && view.preparedIn !== surface.turnCount;
    const view = this.shown.find(isFree) ?? new View(surface, world, this);
    view.preparedIn = surface.turnCount;
    this.preparing.push(view);
    return view;
  }

  /** From a `prepare`: has the picture moved by some pixels, which `count` views have reckoned with. */
  scroll(by: PointData, count: number): void {
    this.surface.painter.scroll = by;
    this.scrolled = count;
  }

  /** From a `draw`. */
  toDraw(world: Container, pass: Pass): View {
    const isOfWorld = (view: View): boolean => view.world === world;
    // A world that is shown twice has its views drawn in turn.
    const views = [...this.shown, ...this.unprepared].filter(isOfWorld);
    const drawn = remember(this.drawnBy, pass, () => []);
    let view = views.find((each) => !drawn.includes(each)) ?? views.at(0);
    if (!view) this.unprepared.push((view = new View(this.surface, world, this)));
    drawn.push(view);
    view.drawnAfter = this.surface.version;
    return view;
  }

  get wholeMs(): number {
    return this.shown.reduce((sum, { pacer }) => sum + (pacer?.cost.wholeMs ?? 0), 0);
  }

  /** Whether nothing is drawn behind a view that has been prepared. */
  isFirst(view: View): boolean {
    return (this.preparing[0] ?? this.shown[0]) === view;
  }

  /** From a `prepare`: the views that lie over one in the surface's picture. Null unless it is at the back of that. */
  drawnOver(view: View): View[] | null {
    const { shown, surface } = this;
    const isAtBack = shown[0] === view && view.drawnAfter === surface.version - 1 && this.isFirst(view);
    return isAtBack && this.unprepared.length === 0 ? shown.slice(1) : null;
  }

  /** For a surface that is not being drawn: lets go, if it holds a tree that it would no longer show. */
  releaseUnless(canvases: readonly Canvas[]): void {
    if (!this.shown.every((view) => canvases.some(({ world }) => world === view.world))) this.release();
  }

  /** Lets go of every tree. The next `prepare` then repaints everything. */
  release(): void {
    const views = new Set([...this.shown, ...this.preparing, ...this.unprepared]);
    [this.shown, this.preparing, this.unprepared] = [[], [], []];
    for (const view of views) view.release();
  }

  private endPrepare(): void {
    const { shown, preparing, unprepared, surface } = this;
    // A view that comes in front of the others reports what it covers. Any other change of the list can't be patched.
    const isKept = shown.length > 0 ? shown.every((view, at) => view === preparing[at]) : preparing.length === 0;
    if (!isKept) {
      const isSwap = shown.length === preparing.length || shown.length === 0;
      surface.engine.explain(isSwap ? 'it shows another world' : 'a canvas came or went', true);
      surface.invalidate();
    }
    if (surface.painter.scroll && (this.scrolled !== preparing.length || unprepared.length > 0)) surface.invalidate();
    this.replaceShown();
    this.followEdges();
    if (unprepared.length === 0) return;
    this.unprepared = unprepared.filter(({ drawnAfter }) => drawnAfter >= surface.version - 1);
    for (const view of unprepared) if (!this.unprepared.includes(view)) view.release();
  }

  /** Multisampling changes the bytes of upright edges too, so the whole picture has it or none. */
  private followEdges(): void {
    const { painter, engine } = this.surface;
    const needsSamples = this.shown.some((view) => view.needsSamples);
    if (needsSamples === this.needsSamples || this.shown.length === 0 || !painter.hasOptionalSamples) return;
    this.needsSamples = needsSamples;
    if (needsSamples === painter.isMultisampled) return;
    painter.isMultisampled = needsSamples;
    if (!this.surface.storage.isBlank)
      engine.explain(`multisampling is ${needsSamples ? 'now' : 'no longer'} needed`, true);
    this.surface.invalidate();
  }

  private replaceShown(): void {
    const { shown, preparing } = this;
    [this.shown, this.preparing] = [preparing, []];
    for (const view of shown) if (!preparing.includes(view)) view.release();
  }
}
