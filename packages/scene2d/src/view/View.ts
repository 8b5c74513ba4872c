import { Motion, type Surface } from '@oriel/core';
import { Matrix, type Container } from 'pixi.js';
import {
  copyBox,
  emptyBox,
  EVERYWHERE,
  isSameShape,
  magnification,
  mapBox,
  overlaps,
  padBox,
  setBox,
  type Box,
} from '../common/box';
import { Snapshot } from '../common/Snapshot';
import { THRESHOLDS } from '../common/thresholds';
import { curveCode } from '../paths/curveCode';
import { isVisibleItself } from '../pixi/nodeState';
import { DrawBuffers } from '../render/DrawBuffers';
import { expectShaders } from '../render/expectShaders';
import type { KeptFilters } from '../render/KeptFilters';
import { loadedCurves } from '../render/loadedCurves';
import { RasterMotion } from '../render/RasterMotion';
import { updateCachedGroups } from '../render/updateCachedGroups';
import { isLeftOut } from '../world/detailRanges';
import { hasJaggedEdges } from '../world/edgesOf';
import type { GroupTracker } from '../world/GroupTracker';
import { nameOf } from '../world/Journal';
import type { NodeRecord } from '../world/NodeRecord';
import { isComparedInView, subscribe } from '../world/subscribe';
import { compare, flushWorld, isBulkUpdate, moveAll, syncWorld } from '../world/sync';
import { noteDrawnThrough } from '../world/turnedViews';
import { isDrawable, marginOf, placementIn, type Canvas } from './Canvas';
import type { Damage } from '../render/Damage';
import { Gesture } from './Gesture';
import { CurveRequest } from './loadCurves';
import type { PacedView } from '../render/PacedView';
import type { Pacer } from '../render/Pacer';
import type { Scroll } from './Scroll';
import { ShownTargets } from './ShownTargets';
import type { SurfaceViews } from './SurfaceViews';
import { reachInView, visitNodeSet } from '../world/visitNodeSet';
import { WorldChanges } from './WorldChanges';
import { WorldLease } from './WorldLease';

const box = emptyBox();
const earlier = new Matrix();

/** Rises whenever a search may find other records. */
const revisionOf = ({ journal, regroupings }: GroupTracker): number => journal.head + regroupings;

/** What an engine has ever shown of the nodes that have elements in the page. Until it has, no frame looks for them. */
export class ShownElements {
  hasDomContainers = false;
  hasAccessibleNodes = false;
}

/** What one surface last saw of one world, and so what it must repaint. */
export class View implements PacedView {
  /** The surface's last turn that prepared it, and the version that it last drew over. */
  preparedIn = -1;
  drawnAfter = -1;
  readonly lease: WorldLease;
  readonly buffers: DrawBuffers;
  /** Absent until its code has arrived. Filters are then run in every drawing. */
  keptFilters?: KeptFilters;
  /** Whether it had edges that only multisampling smooths, when it was last brought up to date. */
  needsSamples = false;
  readonly rasterMotion: RasterMotion;
  /** Absent until its code has arrived. */
  pacer?: Pacer;
  hasCustomList = false;
  readonly placement = new Matrix();
  readonly reported = new Matrix();
  cursor = 0;
  hasNewLook = false;
  isInexact = false;
  private readonly targets: ShownTargets;
  private readonly area = emptyBox();
  /** Of the view itself, and of the spaces in its world. */
  private readonly motion = new Motion();
  private readonly drag = new Motion();
  /** The records whose rasters have come to rest, and the surface's last turn that waits for any more to. */
  private resting: NodeRecord[] = [];
  private awaitedIn = -1;
  private changes: WorldChanges | null = null;
  private readonly framing = new Snapshot();
  private readonly look = new Snapshot();
  private tracker: GroupTracker | null = null;
  private grid: Surface['grid'] | null = null;
  private isShown = false;
  private hasReported = false;
  private cullMask = -1;
  /** Of the world that the surface's picture has. */
  private reportedTracker: GroupTracker | null = null;
  /** The nodes in view that have to be compared, and the world's revision when those and the targets were found. */
  private polled: NodeRecord[] = [];
  private searchedAt = -1;
  /** Why all of the view is stale, until that has been reported. */
  private reframedBy: string | null = null;

  constructor(
    readonly surface: Surface,
    readonly world: Container,
    readonly siblings: SurfaceViews,
  ) {
    this.lease = new WorldLease(surface.engine, world);
    this.buffers = new DrawBuffers(surface.engine, true);
    this.rasterMotion = new RasterMotion(surface.engine);
    this.targets = new ShownTargets(surface);
  }

  get name(): string {
    return `The view of "${nameOf(this.world)}" in "${this.surface.label}"`;
  }

  /**
   * Brings its world, and the targets that it shows, up to date, and has their next change mark the surface.
   * @returns Whether `addDamage` has work.
   */
  update(canvas: Canvas): boolean {
    const { surface } = this;
    const { engine } = surface;
    let hasNewPictures = false;
    const curves = loadedCurves();
    if (curves) this.pacer ??= new curves.Pacer(this);
    // Drawing a target can change the world that shows it, through an `onRender` callback or a resize.
    engine.settle(this, () => {
      const tracker = this.catchUp();
      if (surface.destroyed) return true;
      this.reframe(canvas, tracker);
      if (!tracker || !this.isShown) return true;
      noteDrawnThrough(tracker, this.placement);
      if (this.searchedAt !== revisionOf(tracker)) this.search(tracker, canvas);
      if (this.polled.length > 0) compare(this.polled, engine);
      hasNewPictures = this.targets.pull();
      return !tracker.isActive && !tracker.isDisposed && this.searchedAt === revisionOf(tracker);
    });
    const { tracker, isShown } = this;
    if (surface.destroyed) return false;
    this.needsSamples = surface.antialias && isShown && this.hasJaggedEdges(tracker!, this.placement);
    if (curves) this.keptFilters ??= new curves.KeptFilters(engine);
    // Canvas 2D has no boxes, so there even a circle needs it.
    const lacksCurves = !curves && (curveCode.isWanted || (surface.antialias && engine.renderer.name === 'canvas'));
    if (lacksCurves) engine.dependOn(curveCode.arrived);
    if (lacksCurves || (!curves && this.mayNeedPacing)) engine.parts.get(CurveRequest);
    // Text is rasterised at the renderer's resolution.
    engine.dependOn(engine.scaleChanged);
    if (tracker?.nodeSets.elements.members.size) engine.parts.get(ShownElements).hasDomContainers = true;
    if (tracker?.nodeSets.accessible.members.size) engine.parts.get(ShownElements).hasAccessibleNodes = true;
    if (tracker) subscribe(tracker, engine, isShown ? this.polled : null);
    this.settle();
    const hasNews = (): boolean =>
      hasNewPictures ||
      this.resting.length > 0 ||
      !!this.pacer?.isDue ||
      this.cursor !== tracker!.journal.head ||
      !this.placement.equals(this.reported);
    return this.reframedBy !== null || (isShown && hasNews());
  }

  /** Whether it shows an edge that only multisampling smooths. */
  hasJaggedEdges(tracker: GroupTracker, placement: Matrix): boolean {
    const { engine, grid } = this.surface;
    const { pixelSize, scale } = grid;
    const shown = padBox(
      setBox(emptyBox(), 0, 0, pixelSize.width / scale, pixelSize.height / scale),
      marginOf(placement, scale),
    );
    // The tiles of an export must all be drawn alike.
    return hasJaggedEdges(tracker, placement, scale, engine.scheduler.scratch ? EVERYWHERE : shown, engine.renderer);
  }

  /** Ahead of its turn. Between the drawings of several views, this would push the drawing code out of the CPU's caches. */
  takeInBulkUpdate(): void {
    const { tracker } = this;
    if (tracker && isBulkUpdate(tracker)) moveAll(tracker);
  }

  /** Call before `addDamage`. Returns the copy of the surface's picture that would suit this view, if any. */
  readChanges(view: Box): Scroll | null {
    const { tracker, placement, surface, motion, drag } = this;
    const { engine } = surface;
    this.changes = null;
    if (!tracker || !this.isShown || this.reframedBy) return null;
    this.changes = new WorldChanges(tracker, this.cursor, this.reported, placement, surface.grid.scale, this.cullMask);
    if (this.changes.hasSlide && !engine.scheduler.needsExactPicture) drag.note(engine);
    return this.changes.findScroll(view, motion.isActive(engine), drag.isActive(engine));
  }

  /** Reports what has become stale since the last call. */
  addDamage(damage: Damage, scroll: Scroll | null): void {
    const { tracker, placement, changes, surface, pacer, rasterMotion } = this;
    const hasMoved = this.lastMove === surface.engine.frameNumber && this.isUnderWay;
    const isWhollyMoved = hasMoved && !placement.equals(this.reported) && (!scroll || !!this.reframedBy);
    // A tree that is new to the surface changes only what it covers. A cached one's picture may lie anywhere.
    const hasAppeared = !this.hasReported && !this.world.isCachedAsTexture;
    if (this.reframedBy && !hasAppeared) damage.everything(this.reframedBy);
    this.hasReported = true;
    this.reframedBy = this.changes = null;
    const resting = this.resting.splice(0);
    this.reportedTracker = this.isShown ? tracker : null;
    if (!tracker || !this.isShown) return pacer?.release();
    pacer?.beginReport(tracker, isWhollyMoved && rasterMotion.isZooming);
    this.hasNewLook = false;

    const margin = marginOf(placement, surface.grid.scale);
    const report = (stale: Box, subject: string, happening: string): void =>
      damage.add(padBox(stale, margin), subject, happening);
    this.cursor = tracker.journal.mark();
    this.targets.addDamage((stale, subject, happening) => {
      pacer?.noteChange(stale);
      report(stale, subject, happening);
    });
    for (const record of resting) report(reachInView(record, tracker, placement), nameOf(record.node), 'came to rest');
    if (hasAppeared)
      report(
        padBox(mapBox(box, tracker.space.extent, placement), tracker.maxPad),
        nameOf(tracker.root.node),
        'appeared',
      );
    else changes?.addTo(damage, scroll);
    this.reported.copyFrom(placement);
    if (hasMoved && pacer?.isOwing) this.isInexact = true;
    if (pacer?.endReport(tracker, damage, hasMoved)) {
      this.isInexact = rasterMotion.hasSoftView = false;
      rasterMotion.takeResting(this.lastMove);
    }
    rasterMotion.isViewMoving = this.isMoving;
    // A view that takes no part in a motion has all that it shows repainted after the copy.
    this.isInexact ||= (!!scroll || tracker.maxPad > 0) && this.isInMotion;
  }

  addCovered(damage: Damage): void {
    const { reportedTracker: tracker, reported } = this;
    if (!tracker) return;
    if (tracker.isDisposed) return damage.everything('');
    const changes = new WorldChanges(tracker, this.cursor, reported, reported, this.surface.grid.scale, -1);
    changes.addTo(damage, null);
    changes.addNodesInView(damage, reported, null);
  }

  /** Whether it, or something in its world, keeps moving, so that a drawing need not be exact. */
  get isInMotion(): boolean {
    return this.isUnderWay && !this.pacer?.isSharpening;
  }

  get lastMove(): number {
    return Math.max(this.motion.lastFrame, this.drag.lastFrame);
  }

  get isOff(): boolean {
    return this.isInexact || this.rasterMotion.hasSoftView;
  }

  /** After a `prepare` or a drawing: has what motion has left inexact drawn again when the motion is over. */
  awaitRest(): void {
    const { rasterMotion, motion } = this;
    const { engine, painter, observer, turnCount } = this.surface;
    const isExact = (): boolean => !this.isInexact && !rasterMotion.isSoft && !this.pacer?.isOwing;
    if (isExact() || this.awaitedIn === turnCount) return;
    this.awaitedIn = turnCount;
    painter.isInMotion = painter.isInexact = true;
    // A whole drawing, as after a resize, may leave nothing to wait for. Only another turn ends the polling.
    const isDue = (): boolean =>
      isExact() ||
      (this.isInexact && !this.isInMotion) ||
      (rasterMotion.hasSoftView && !motion.isActive(engine)) ||
      rasterMotion.isDue ||
      !!this.pacer?.isDue;
    observer.addPoll({ reason: `${this.name} is moving`, check: () => isDue() && observer.mark() });
  }

  addBackdrops(damage: Damage): void {
    const { tracker, placement } = this;
    if (!tracker || !this.isShown) return;
    const margin = marginOf(placement, this.surface.grid.scale);
    visitNodeSet(tracker, 'backdrop', placement, (occurrence) =>
      damage.addBackdrop(padBox({ ...occurrence.box }, margin)),
    );
  }

  release(): void {
    this.lease.release();
    this.keptFilters?.release();
    this.pacer?.release();
    this.buffers.free();
  }

  /** A small scene that has never moved is spared the download. A preview's views last for one drawing. */
  private get mayNeedPacing(): boolean {
    const { frameBudget, backend, scheduler } = this.surface.engine;
    const isLarge = (this.tracker?.slots.count ?? 0) > THRESHOLDS.indexedBoxes;
    const mayBeDear = isLarge || this.motion.lastFrame > 0;
    return mayBeDear && frameBudget < Infinity && backend.canPatch && !scheduler.scratch;
  }

  private get isUnderWay(): boolean {
    const { engine } = this.surface;
    return this.motion.isActive(engine) || this.drag.isActive(engine);
  }

  /** As `isInMotion`, but of the view alone. */
  private get isMoving(): boolean {
    return this.motion.isActive(this.surface.engine) && !this.pacer?.isSharpening;
  }

  /** Notes what motion has left inexact, and is now at rest. */
  private settle(): void {
    const { rasterMotion } = this;
    const isViewAtRest = rasterMotion.hasSoftView && !rasterMotion.isViewMoving;
    if (isViewAtRest) rasterMotion.hasSoftView = false;
    this.resting = this.resting.concat(rasterMotion.takeResting());
    const isOverdue = this.surface.engine.scheduler.needsExactPicture && this.pacer?.isOwing;
    if (!isViewAtRest && !isOverdue && (!this.isInexact || this.isUnderWay)) return;
    this.isInexact = false;
    this.reframedBy ??= 'its motion ended';
  }

  private catchUp(): GroupTracker | null {
    const { surface, lease } = this;
    const { engine } = surface;
    let tracker = lease.hold();
    if (tracker && surface.antialias) expectShaders(tracker, engine);
    if (tracker) syncWorld(tracker, engine);
    if (surface.destroyed) return null;
    // A callback may have destroyed the world, or made it a render group anew.
    if (tracker?.isDisposed && (tracker = lease.hold())) flushWorld(tracker, engine);

    if (!tracker || tracker.nodeSets.staleCache.members.size === 0) return tracker;
    updateCachedGroups(tracker, engine, (cached, scale) => {
      const inside = new ShownTargets(surface);
      inside.find(cached, Matrix.IDENTITY, EVERYWHERE, -1, scale);
      inside.pull();
    });
    flushWorld(tracker, engine);
    return tracker;
  }

  private search(tracker: GroupTracker, canvas: Canvas): void {
    const { placement, area, surface } = this;
    const margin = marginOf(placement, surface.grid.scale);
    this.targets.find(tracker, placement, area, this.cullMask, surface.grid.scale, canvas);
    this.polled = [];
    visitNodeSet(tracker, 'polledInView', placement, ({ record, box: reach }) => {
      const isInView =
        !record.nested && isComparedInView(record) && overlaps(padBox(copyBox(box, reach), margin), area);
      if (isInView && !isLeftOut(record.node, canvas)) this.polled.push(record);
    });
    tracker.journal.mark();
    this.searchedAt = revisionOf(tracker);
  }

  private reframe(canvas: Canvas, tracker: GroupTracker | null): void {
    const { world, cullMask = -1 } = canvas;
    const { grid, engine } = this.surface;
    const { pixelSize, scale } = grid;
    const { area } = this;
    const width = pixelSize.width / scale;
    const height = pixelSize.height / scale;
    const { placement } = this;
    earlier.copyFrom(placement);
    if (tracker) placementIn(canvas, placement);
    const isZoomed = magnification(placement) !== magnification(earlier);
    // A container that comes to rest is put on the pixels again, which is no new motion of what it shows.
    const isMoved = !placement.equals(earlier) && (isZoomed || grid === this.grid);
    this.grid = grid;
    const { rasterMotion } = this;
    const isByHand = engine.parts.get(Gesture).isUnderWay;
    if (
      isMoved &&
      this.hasReported &&
      (this.motion.note(engine) || (isByHand && this.pacer?.isNeeded && this.motion.begin()))
    )
      rasterMotion.isZooming ||= !isSameShape(placement, earlier);
    if (engine.scheduler.needsExactPicture) for (const each of [this.motion, this.drag]) each.stop();
    // A picture that is kept would have its rasters drawn twice.
    rasterMotion.allowsSoft = !engine.scheduler.needsExactPicture && !this.surface.keepsPicture;
    rasterMotion.isViewMoving = this.isMoving;
    rasterMotion.isZooming &&= this.motion.isActive(engine);
    if (placement.tx !== earlier.tx || placement.ty !== earlier.ty) this.searchedAt = -1;
    this.isShown = !!tracker && isVisibleItself(world) && isDrawable(this.placement);
    this.cullMask = cullMask;

    const framing = this.framing.begin().add(this.isShown);
    if (this.isShown) {
      framing.add(placement.a).add(placement.b).add(placement.c).add(placement.d);
      framing.add(scale);
      framing.add(engine.renderer.resolution).add(width).add(height).add(canvas.stretch?.a).add(canvas.stretch?.d);
    }
    const look = this.look.begin().add(this.isShown);
    if (this.isShown) look.add(world.alpha).add(world.tint).add(cullMask);
    const hasNewLook = look.end() || tracker !== this.tracker;
    this.hasNewLook ||= hasNewLook;
    if (!framing.end() && !hasNewLook) return;
    this.reframedBy = tracker === this.tracker ? 'the view of its world changed' : 'it shows another world';
    setBox(area, 0, 0, width, height);
    this.tracker = tracker;
    this.searchedAt = -1;
  }
}
