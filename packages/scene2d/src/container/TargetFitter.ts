import { Motion, type Engine, type RenderTarget } from '@oriel/core';
import { Matrix, type Size } from 'pixi.js';
import { magnification, type Box } from '../common/box';
import { Snapshot } from '../common/Snapshot';
import { FilterGrid } from '../pixi/FilterGrid';
import type { Sighting } from '../world/targetHosts';
import { fitTarget, NOISE, type Fit, type FitSettings, type Sight } from './fitTarget';
import { ResizeStreak } from './ResizeStreak';
import { Sightings } from './Sightings';

export interface FitterHost {
  describe(): FitSettings;
  /** Its picture has come to lie elsewhere, or on other pixels. */
  moved(): void;
}

/** Holds a container's target, and keeps it at the container's size and on the pixels of the view that shows it. */
export class TargetFitter {
  target: RenderTarget | null = null;
  /** What the target is fitted to. Null until there is one. */
  fit: Fit | null = null;
  private sight: Sight;
  private readonly sightings = new Sightings();
  private readonly resizes = new ResizeStreak();
  private readonly motion = new Motion();
  /** Of the sight and the settings, so that a frame in which they stay can skip the arithmetic. */
  private readonly snapshot = new Snapshot();
  private wasSeen = false;
  private isDue = true;

  /** @param scale The screen's pixels for each unit, until it is seen. */
  constructor(
    readonly engine: Engine,
    scale: number,
    private readonly host: FitterHost,
  ) {
    const toPixels = new Matrix(scale, 0, 0, scale);
    this.sight = { toPixels, gridScale: engine?.window.scale, origin: { x: 0, y: 0 }, isAlignable: true };
  }

  /** The screen's pixels for each unit, when the container was last seen. */
  get seenScale(): number {
    return magnification(this.sight.toPixels);
  }

  /** A disabled target can't be drawn again, so it keeps its pixels. */
  private get isFrozen(): boolean {
    return this.target?.updateMode === 'disabled' && !this.target.storage.isBlank;
  }

  createTarget(create: (size: Size, scale: number) => RenderTarget): RenderTarget {
    const fit = this.measure();
    this.target = create(fit.size, fit.scale);
    this.apply(fit);
    return this.target;
  }

  /** Takes in how a view is about to show it. */
  see(sighting: Sighting): void {
    const { engine, resizes, target, motion } = this;
    const sight = this.sightings.add(sighting, target);
    const { toPixels, origin } = sight;
    if (!(magnification(toPixels) > 0)) return;
    const { bounds, canStretch } = this.host.describe();
    const snapshot = this.snapshot.begin().addMatrix(toPixels).add(sight.gridScale).add(sight.isAlignable);
    this.sight = sight;
    if (snapshot.add(origin.x).add(origin.y).add(bounds.minX).add(bounds.minY).add(canStretch).end()) {
      if (this.wasSeen) motion.note(engine);
      this.isDue = this.wasSeen = true;
    }
    if (!target || target.destroyed) return;
    if (this.isFrozen) return this.slide();
    if (engine.scheduler.needsExactPicture) motion.stop();
    if (this.isDue || resizes.isOver(engine)) this.follow(target);
    if (resizes.hasSlack) this.waitFor(`${target.name} has memory to spare`, () => resizes.isOver(engine));
  }

  forget(sighting: Sighting): void {
    this.sightings.remove(sighting);
  }

  /** Call when the container's settings have changed. */
  refit(): void {
    this.isDue = true;
    if (this.target && !this.target.destroyed && !this.isFrozen) this.apply(this.measure());
  }

  destroy(): void {
    const { engine, target } = this;
    // It may go from a node's own drawing code, where a target can't.
    if (target && engine.isDrawing) engine.defer(() => target.destroy());
    else target?.destroy();
  }

  private measure(): Fit {
    return fitTarget(this.engine, this.sight, this.host.describe());
  }

  private follow(target: RenderTarget): void {
    const { engine, motion } = this;
    const fit = this.fit!;
    const wanted = this.measure();
    const keepsPicture = this.keepsPicture(wanted);
    if (motion.isActive(engine) && !keepsPicture && isSameSize(fit, wanted) && isAsSharp(fit, wanted)) {
      // Resampled for now, since redrawing all that it shows in each frame of a drag would cost far more.
      engine.frameSurface.painter.isInexact = true;
      return this.waitFor(`${target.name} is moving`, () => !motion.isActive(engine));
    }
    // A target that is already drawn or shown in this frame keeps its pixels and its place until the next.
    const isRedrawn = !keepsPicture || this.resizes.isOver(engine);
    if (this.sightings.isInUse ? isRedrawn || this.isMoved(wanted) : isRedrawn && target.hasHadTurn) {
      if (!engine.scheduler.needsExactPicture) return this.waitFor(`${target.name} is to get new pixels`, () => true);
      // This viewer has no next frame to wait for, so the target gets a second turn.
      target.painter.isInexact = true;
    }
    this.apply(wanted);
    this.isDue = false;
  }

  private apply(wanted: Fit): void {
    const { engine, fit } = this;
    const target = this.target!;
    const filters = target.parts.get(FilterGrid);
    const keepsPicture = this.keepsPicture(wanted);
    const slack = this.resizes.wantsSlack(engine, !!fit && !isSameSize(fit, wanted));
    if (!keepsPicture) filters.resolutions.clear();
    filters.origin = wanted.origin;
    const grid = keepsPicture ? fit!.grid : wanted.grid;
    target.fit(wanted.size, wanted.scale, grid, slack);
    this.place({ ...wanted, grid }, !keepsPicture);
  }

  /** Moves a picture that must stay as it is to the nearest whole pixels. */
  private slide(): void {
    const fit = this.fit!;
    const wanted = this.measure();
    if (!isSameSize(fit, wanted)) return;
    const { minX, minY } = wanted.offsets;
    const old = fit.offsets;
    this.place({ ...fit, offsets: { minX, minY, maxX: old.maxX + minX - old.minX, maxY: old.maxY + minY - old.minY } });
  }

  private place(fit: Fit, isRedrawn = false): void {
    const before = this.fit;
    const isMoved = isRedrawn || this.isMoved(fit);
    this.fit = isMoved ? fit : { ...fit, offsets: before!.offsets };
    if (isMoved) this.host.moved();
  }

  private isMoved({ offsets }: Fit): boolean {
    return !isNear(this.fit!.offsets, offsets, NOISE / this.seenScale);
  }

  /** Whether the present picture is what `wanted` would give. */
  private keepsPicture(wanted: Fit): boolean {
    const { fit } = this;
    if (!fit || !isSameSize(fit, wanted) || fit.grid !== this.target!.grid) return false;
    const { pixelSize, scale, transform } = fit.grid;
    const other = wanted.grid;
    return (
      isSame(pixelSize, other.pixelSize) &&
      scale === other.scale &&
      transform.a === other.transform.a &&
      transform.d === other.transform.d &&
      Math.hypot(transform.tx - other.transform.tx, transform.ty - other.transform.ty) * scale < NOISE &&
      this.target!.parts.get(FilterGrid).isInStep(wanted.origin)
    );
  }

  private waitFor(reason: string, isOver: () => boolean): void {
    this.engine.poll(reason, () => isOver() && this.target!.viewers.notify());
  }
}

const isSame = (a: Size, b: Size): boolean => a.width === b.width && a.height === b.height;

const isSameSize = (a: Fit, b: Fit): boolean => a.scale === b.scale && isSame(a.size, b.size);

const isAsSharp = ({ grid: { transform } }: Fit, { grid: { transform: other } }: Fit): boolean =>
  transform.a >= other.a && transform.d >= other.d;

const isNear = (a: Box, b: Box, noise: number): boolean =>
  Math.hypot(a.minX - b.minX, a.minY - b.minY, a.maxX - b.maxX, a.maxY - b.maxY) < noise;
