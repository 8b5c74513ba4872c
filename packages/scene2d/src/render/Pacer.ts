import { countPixels, planPatch, type Pass, type Surface } from '@oriel/core';
import { Matrix, type Rectangle } from 'pixi.js';
import {
  areaOf,
  boxOf,
  emptyBox,
  EVERYWHERE,
  mapBox,
  padBox,
  rectangleOf,
  visitOutside,
  type Box,
} from '../common/box';
import { boxAround } from '../common/measurePolygons';
import { Snapshot } from '../common/Snapshot';
import { FacetDrawer, FacetWarmUp } from './FacetDrawer';
import { KeptPixels, type Cover, type Piece } from './KeptPixels';
import type { GroupTracker } from '../world/GroupTracker';
import type { NodeRecord } from '../world/NodeRecord';
import { chooseSlices } from './chooseSlices';
import { Damage } from './Damage';
import { DrawCost, DrawTimer } from './DrawCost';
import { EditedAreas } from './EditedAreas';
import type { PacedView } from './PacedView';
import { Sharpening } from './Sharpening';

/** Draws the view's world into a pass, and tells a listener of each record. */
type DrawView = (pass: Pass, onRecord: ((record: NodeRecord) => void) | null) => void;

/** Input may come in only every other frame, so one still frame doesn't end a motion. */
const FIRST_SHARPENING_FRAME = 2;
/** Kept pixels are clearly cheaper once a drawing takes this many times as long as resampling does. */
const CLEARLY = 2;
/** However dear a view is, a frame soon draws this much of it, or it would never get sharper. */
const LEAST_SHARE = 1 / 32;
/** With more than this to draw anyway, keeping the rest saves too little. */
const MOST_SHARE = 0.6;
/** Slices get what resampling leaves of the budget, but at least this much of it. */
const LEAST_REST = 0.5;
const FIRST_TRUST = 1 / 8;
const MAX_AREAS = 24;
/** How many pictures of the view's size it may keep, and how much of the memory budget. */
const [MAX_PICTURES, MEMORY_SHARE] = [5, 0.5];

/**
 * Keeps a view that is dear to draw within the frame budget. While it zooms or turns, it shows kept pixels, and only
 * what those lack and a slice of the softest are drawn. When any motion ends, it is repainted in bands.
 */
export class Pacer {
  readonly cost = new DrawCost();
  private readonly surface: Surface;
  private readonly timer: DrawTimer;
  private readonly kept: KeptPixels;
  private readonly drawer: FacetDrawer;
  /** What the kept pixels were drawn on. */
  private readonly ground = new Snapshot();
  /** The surface's turn that may show kept pixels, and the one that does. */
  private zoomsIn = -1;
  private resamplesIn = -1;
  /** The first slices of a zoom are smaller, since a new scale needs rasters and outlines that the last drawing had. */
  private trust = FIRST_TRUST;
  private cover: Cover | null = null;
  /** Where the surface's picture has kept pixels, in the view's units. */
  private soft: Box[] = [];
  private sharpening: Sharpening | null = null;
  private edits = new EditedAreas();
  /** Whether the world has been seen to blend with the canvases behind it, which its kept pixels don't have. */
  private blends = false;

  constructor(private readonly view: PacedView) {
    const { engine } = (this.surface = view.surface);
    this.timer = engine.parts.get(DrawTimer);
    this.kept = new KeptPixels(engine);
    this.drawer = new FacetDrawer(engine);
    if (!engine.scheduler.scratch) engine.parts.get(FacetWarmUp);
  }

  get isNeeded(): boolean {
    return this.canAvoid(this.cost.wholeMs);
  }

  /** Whether it has begun to repaint the view since the last move. Drawings are then as at rest. */
  get isSharpening(): boolean {
    return !!this.sharpening;
  }

  /** Whether the picture has yet to be made exact. */
  get isOwing(): boolean {
    return this.sharpening ? !this.sharpening.isDone : this.soft.length > 0;
  }

  /** Whether the view is to report in this frame, for a band. */
  get isDue(): boolean {
    const { view, sharpening } = this;
    if (sharpening) return !sharpening.isDone;
    const isStill = this.surface.engine.frameNumber - view.lastMove >= FIRST_SHARPENING_FRAME;
    // Repainting even a cheap view repaints all the others with it.
    return isStill && (this.isOwing || (view.isOff && this.canAvoid(view.siblings.wholeMs)));
  }

  /** In the view's units. */
  get softAreas(): Box[] {
    const { sharpening } = this;
    return sharpening ? [sharpening.restOf(this.area)].filter(areaOf) : this.soft;
  }

  get isResampling(): boolean {
    return this.resamplesIn === this.surface.turnCount;
  }

  /**
   * Call before the view reports what has changed.
   * @param isZooming Whether that will be all of it, for a step of a zoom.
   */
  beginReport(tracker: GroupTracker, isZooming: boolean): void {
    const { view, surface, kept } = this;
    const ground = this.ground.begin().add(this.isFirst && surface.storedClearColor.join());
    if (ground.add(view.world.blendMode).add(surface.painter.refusals.isCareful).end() || view.hasNewLook) kept.free();
    if (isZooming && this.isWorthIt(tracker)) {
      this.zoomsIn = surface.turnCount;
      if (!view.hasNewLook && (this.soft.length === 0 || this.sharpening)) this.keepPicture();
    }
    this.edits = new EditedAreas();
    if (!kept.isEmpty) this.edits.readJournal(tracker, view.cursor);
  }

  /** Notes a change that is in no journal. The box is in the view's units. */
  noteChange(box: Box): void {
    if (!this.kept.isEmpty) this.edits.add(mapBox(emptyBox(), box, this.view.placement.clone().invert()));
  }

  /**
   * Call after the view has reported. Adds a band to the damage if one is due.
   * @returns Whether the bands have just begun, which repaint all that motion has left inexact.
   */
  endReport(tracker: GroupTracker, damage: Damage, hasMoved: boolean): boolean {
    const { view, surface } = this;
    this.edits.cutFrom(this.kept, tracker, view.placement, surface.grid.scale);
    if (hasMoved) {
      // A copy has shifted what was soft.
      if (this.soft.length > 0) this.soft = [this.area];
      if (this.sharpening || this.soft.length === 0) this.trust = FIRST_TRUST;
      this.sharpening = null;
    }
    if (!this.isDue) return false;
    const begins = !this.sharpening;
    this.sharpening ??= new Sharpening(view.lastMove);
    const band = this.sharpening.takeBand(
      this.area,
      surface.engine.frameNumber,
      this.affordableShareOf(view.siblings.wholeMs),
    );
    if (this.sharpening.isDone) this.soft = [];
    damage.add(band, 'its motion', 'ended');
    return begins;
  }

  /** From a `prepare`, once all views have reported: draws this frame's slices, if it is to show kept pixels. */
  drawSlices(draw: DrawView): void {
    if (this.zoomsIn !== this.surface.turnCount) return;
    const { surface, kept, toPixels } = this;
    const all = boxOf(surface.storage.pixelArea);
    if (this.cover) kept.trim(this.cover, all, toPixels, this.allowedBytes - 4 * areaOf(all));
    this.cover = null;
    const { facets, gaps } = kept.cover(all, toPixels);
    const needed = gaps.map(boxAround);
    const neededShare = countPixels(this.toAreas(needed)) / areaOf(all);
    // What edits keep spoiling is no use in the next frame. The first canvas can be kept from the surface then.
    if (
      neededShare > MOST_SHARE &&
      (!this.edits.isEmpty || (this.isFirst && this.soft.length === 0 && !surface.forcedBy))
    )
      return;
    const share = this.takeSliceShare() - neededShare;
    const areas = this.toAreas([...needed, ...(share > 0 ? chooseSlices(facets, all, share * areaOf(all)) : [])]);
    const slices = areas.length > 0 ? this.drawAside(draw, areas) : [];
    if (this.blends) return kept.free();
    this.cover = areas.length > 0 ? kept.cover(all, toPixels) : { facets, gaps };
    if (this.cover.gaps.length > 0) return;
    this.drawer.set(this.cover.facets, surface.grid.scale);
    this.soft = this.cover.facets
      .filter(({ piece }) => !slices.includes(piece))
      .map(({ polygon }) => this.inUnits(boxAround(polygon)));
    // The outermost pixels of a rim are mixed once more with those beside them.
    if (surface.painter.hasRim) visitOutside(all, padBox({ ...all }, -1), (side) => this.soft.push(this.inUnits(side)));
    this.resamplesIn = surface.turnCount;
    this.view.isInexact = true;
  }

  /** In place of the view's drawing, while it `isResampling`. */
  draw(pass: Pass): void {
    const { surface, drawer } = this;
    // The first canvas is kept with the clear colour under it.
    const draw = (): void => pass.executeOwn(() => drawer.draw(this.isFirst ? 'none' : 'normal'));
    this.timer.time(this.cost, 0, countPixels([surface.storage.pixelArea]), draw);
  }

  /** Runs a drawing of the view, and learns from it what a whole one takes. */
  time({ whole, aside, areas, storage }: Pass, draw: () => void): void {
    this.timer.time(this.cost, whole || aside ? countPixels(areas) / countPixels([storage.pixelArea]) : 0, 0, draw);
  }

  /** Call when all of the view has been drawn, or is about to be. */
  noteWholeDrawing(): void {
    this.soft = [];
    this.sharpening?.finish();
  }

  release(): void {
    this.noteWholeDrawing();
    this.kept.free();
    this.drawer.free();
    this.cover = null;
  }

  private get isFirst(): boolean {
    return this.view.siblings.isFirst(this.view);
  }

  private get area(): Box {
    return this.inUnits(boxOf(this.surface.storage.pixelArea));
  }

  private get toPixels(): Matrix {
    const { scale } = this.surface.grid;
    return this.view.placement.clone().scale(scale, scale);
  }

  /** Whether a whole drawing that takes this long is over the budget, and the surface can do without one. */
  private canAvoid(wholeMs: number): boolean {
    const { engine, painter } = this.surface;
    return wholeMs > engine.frameBudget && painter.canScroll && !engine.scheduler.needsExactPicture;
  }

  private affordableShareOf(wholeMs: number): number {
    return Math.min(1, Math.max(LEAST_SHARE, this.surface.engine.frameBudget / wholeMs));
  }

  /** How much of the view a frame that resamples may draw. */
  private takeSliceShare(): number {
    const { engine, storage } = this.surface;
    const { msPerResampledPixel } = this.timer;
    // The first frames measure what resampling alone takes. The very first has enough to do with keeping the picture.
    if (msPerResampledPixel === null) return 0;
    const rest = 1 - (msPerResampledPixel * countPixels([storage.pixelArea])) / engine.frameBudget;
    this.trust = Math.min(1, this.trust * 2);
    return Math.max(LEAST_SHARE, this.affordableShareOf(this.cost.wholeMs) * Math.max(rest, LEAST_REST)) * this.trust;
  }

  private get allowedBytes(): number {
    const { engine, storage } = this.surface;
    return Math.min(MAX_PICTURES * 4 * countPixels([storage.pixelArea]), engine.memoryBudget * MEMORY_SHARE);
  }

  private inUnits(box: Box): Box {
    const share = 1 / this.surface.grid.scale;
    return mapBox(emptyBox(), box, new Matrix().scale(share, share));
  }

  private isWorthIt({ space, nodeSets }: GroupTracker): boolean {
    const { view, surface } = this;
    const pixels = countPixels([surface.storage.pixelArea]);
    // Going back and forth between soft and sharp frames would flicker, so one that is soft stays so for longer.
    const resampleMs = (this.timer.msPerResampledPixel ?? 0) * pixels * (this.soft.length > 0 ? 1 : CLEARLY);
    if (!this.isNeeded || this.cost.wholeMs <= resampleMs || this.allowedBytes < 2 * 4 * pixels) return false;
    // What may draw anywhere, such as a mesh with a shader of its own, may not move with the rest.
    if (space.extent.maxX >= EVERYWHERE.maxX || view.hasCustomList || surface.painter.refusals.isCareful) return false;
    if (this.isFirst) this.blends = false;
    return this.isFirst || !(this.blends || nodeSets.backdrop.members.size > 0);
  }

  /** Keeps the surface's last picture, less what is resampled, and what other canvases have drawn over it. */
  private keepPicture(): void {
    const { view, surface } = this;
    const { storage, grid } = surface;
    const others = view.siblings.drawnOver(view);
    if (!others || storage.isBlank || surface.forcedBy) return;
    const covered = new Damage(surface, true);
    for (const other of others) other.addCovered(covered);
    for (const box of this.soft.length > 0 ? this.softAreas : []) covered.add(box, '', '');
    if (covered.isWhole) return;
    const toPixels = new Matrix().scale(grid.scale, grid.scale);
    const holes = covered.toBoxes().map((box) => mapBox(box, box, toPixels));
    this.kept.keep(storage.source, storage.pixelArea, toPixels.clone().append(view.reported), holes);
  }

  /** Whole pixels that don't overlap, and cut through nothing that reads what is behind it. */
  private toAreas(inPixels: readonly Box[]): Rectangle[] {
    const { view, surface } = this;
    const damage = new Damage(surface, true);
    for (const box of inPixels) damage.add(this.inUnits(box), '', '');
    view.addBackdrops(damage);
    const boxes = damage.isWhole ? [damage.view] : damage.toBoxes();
    const plan = planPatch(boxes.map(rectangleOf), surface.grid.scale, surface.pixelSize, MAX_AREAS);
    return typeof plan === 'string' ? [surface.storage.pixelArea] : plan;
  }

  private drawAside(draw: DrawView, areas: Rectangle[]): (Piece | null)[] {
    const { surface, isFirst } = this;
    const noteBlending = ({ blendMode }: NodeRecord): void => void (this.blends ||= blendMode !== 'normal');
    const picture = surface.painter.drawAside(areas, isFirst, (_, pass) => draw(pass, isFirst ? null : noteBlending));
    return areas.map((area) => this.kept.keep(picture.source, area, this.toPixels));
  }
}
