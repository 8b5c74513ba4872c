import type { Surface } from '@oriel/core';
import { Matrix } from 'pixi.js';
import { updateCachedGroups } from '../drawing/updateCachedGroups';
import { changeTickOf, isVisibleItself } from '../pixi/nodeState';
import { emptyBox, EVERYWHERE, mapBox, padBox, setBox } from '../tracking/box';
import type { GroupTracker } from '../tracking/GroupTracker';
import { nameOf } from '../tracking/Journal';
import { Snapshot } from '../tracking/Snapshot';
import { flushWorld, syncWorld } from '../tracking/sync';
import { DEFAULT_LAYERS } from '../tracking/visibilityLayers';
import { isDrawable, marginOf, placementIn, type Canvas } from './Canvas';
import type { Damage } from './Damage';
import { ShownTargets } from './ShownTargets';
import { visitDuty } from './visitDuty';
import { WorldLease } from './WorldLease';

/** Drawing a target can change the world that shows it, through an `onRender` callback or a resize. */
const MAX_PULLS = 4;
const box = emptyBox();

/** What one surface last saw of one canvas, and so what it must repaint. */
export class View {
  private readonly lease: WorldLease;
  private readonly targets: ShownTargets;
  private readonly area = emptyBox();
  private readonly placement = new Matrix();
  private readonly transform = new Matrix();
  private readonly framing = new Snapshot();
  private tracker: GroupTracker | null = null;
  private isShown = false;
  private hasReported = false;
  private cullMask = -1;
  private cursor = 0;
  private surveyedAt = -1;
  /** Why all of the view is stale, until that has been reported. */
  private reframedBy: string | null = null;
  // Enough to tell cheaply that the framing is as it was.
  private rootTick = -1;
  private size: object | null = null;
  private windowSize: object | null = null;

  constructor(private readonly surface: Surface) {
    this.lease = new WorldLease(surface.engine);
    this.targets = new ShownTargets(surface);
  }

  /** Brings the canvas's world, and the targets that it shows, up to date. Returns whether `addDamage` has work. */
  update(canvas: Canvas): boolean {
    const { engine } = this.surface;
    let tracker = this.lease.hold(canvas.world);
    if (tracker) syncWorld(tracker, engine);
    for (let round = 1; ; round++) {
      if (this.surface.destroyed) return false;
      // A callback may have destroyed the world, or made it a render group anew.
      if (tracker?.isDisposed) tracker = this.lease.hold(canvas.world);
      // A container that has just got its target may be part of something that is polled, such as a mask.
      if (tracker && round > 1) syncWorld(tracker, engine);
      if (tracker) this.flush(tracker);
      if (tracker !== this.tracker || this.mayBeReframed(canvas)) this.reframe(canvas, tracker);
      if (!tracker || !this.isShown) return this.reframedBy !== null;

      const { journal, rosters } = tracker;
      if (this.surveyedAt !== journal.head) {
        const hasAny = rosters.showsTargets.members.size > 0;
        this.targets.survey(hasAny ? tracker : null, this.placement, this.area, this.cullMask, this.surface.scale);
        this.surveyedAt = journal.mark();
      }
      const hasNewPictures = this.targets.pull();
      const isSettled = !tracker.isActive && !tracker.isDisposed && this.surveyedAt === journal.head;
      if (isSettled || round === MAX_PULLS)
        return hasNewPictures || this.reframedBy !== null || this.cursor !== journal.head;
    }
  }

  /**
   * Reports what has become stale since the last call.
   * @param isAppended Whether its canvas has been added after those that the surface showed before.
   */
  addDamage(damage: Damage, isAppended: boolean): void {
    const { tracker, area, placement, cullMask, cursor } = this;
    // A tree that comes in front of the others changes only what it covers. A cached one's picture may lie anywhere.
    const hasAppeared = isAppended && !this.hasReported && !tracker?.root.node.isCachedAsTexture;
    if (this.reframedBy && !hasAppeared) damage.everything(this.reframedBy);
    this.hasReported = true;
    this.reframedBy = null;
    if (!tracker || !this.isShown) return;

    const margin = marginOf(placement, this.surface.scale);
    this.cursor = tracker.journal.mark();
    this.targets.addDamage(damage, area, margin);
    if (damage.isWhole) return;
    if (hasAppeared) {
      const covered = padBox(mapBox(box, tracker.slots.extent, placement), tracker.maxPad + margin);
      return damage.add(covered, area, nameOf(tracker.root.node), 'appeared');
    }
    const isComplete = tracker.journal.read(cursor, (entry) => {
      if (!((entry.layers || DEFAULT_LAYERS) & cullMask)) return;
      if (entry.happening === 'may draw anything') damage.everything(`${entry.name} ${entry.happening}`);
      else damage.add(padBox(mapBox(box, entry, placement), entry.pad + margin), area, entry.name, entry.happening);
    });
    if (!isComplete) damage.everything('too much changed since it was last drawn');
  }

  addBackdrops(damage: Damage): void {
    const { tracker, area, placement } = this;
    if (!tracker || !this.isShown) return;
    const margin = marginOf(placement, this.surface.scale);
    visitDuty(tracker, 'backdrop', placement, (sighting) =>
      damage.addBackdrop(padBox({ ...sighting.box }, margin), area),
    );
  }

  release(): void {
    this.lease.release();
  }

  private flush(tracker: GroupTracker): void {
    const { engine } = this.surface;
    flushWorld(tracker, engine.renderer);
    if (tracker.rosters.staleCache.members.size === 0) return;
    updateCachedGroups(tracker, engine, (cached, scale) => {
      const inside = new ShownTargets(this.surface);
      inside.survey(cached, Matrix.IDENTITY, EVERYWHERE, -1, scale);
      inside.pull();
    });
    flushWorld(tracker, engine.renderer);
  }

  private mayBeReframed({ world, transform = Matrix.IDENTITY, cullMask = -1 }: Canvas): boolean {
    const { size, engine } = this.surface;
    const isSame =
      changeTickOf(world) === this.rootTick && size === this.size && engine.window.size === this.windowSize;
    return !isSame || cullMask !== this.cullMask || !transform.equals(this.transform);
  }

  private reframe(canvas: Canvas, tracker: GroupTracker | null): void {
    const { world, transform = Matrix.IDENTITY, cullMask = -1 } = canvas;
    const { size, pixelSize, scale, engine } = this.surface;
    if (tracker) placementIn(canvas, this.placement);
    this.isShown = !!tracker && isVisibleItself(world) && isDrawable(this.placement);
    this.transform.copyFrom(transform);
    this.cullMask = cullMask;
    this.rootTick = changeTickOf(world);
    this.size = size;
    this.windowSize = engine.window.size;
    setBox(this.area, 0, 0, pixelSize.width / scale, pixelSize.height / scale);

    const framing = this.framing.begin().add(this.isShown);
    // Text is rasterised at the renderer's resolution.
    if (this.isShown)
      framing.addMatrix(this.placement).add(world.alpha).add(world.tint).add(cullMask).add(engine.renderer.resolution);
    if (framing.end()) this.reframedBy = 'the view of its world changed';
    if (tracker !== this.tracker) this.reframedBy = 'it shows another world';
    this.tracker = tracker;
    this.surveyedAt = -1;
  }
}
