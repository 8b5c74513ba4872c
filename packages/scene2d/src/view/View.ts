import type { Surface } from '@oriel/core';
import { Matrix, type Container } from 'pixi.js';
import { RenderResources } from '../render/RenderResources';
import { updateCachedGroups } from '../render/updateCachedGroups';
import { isVisibleItself } from '../pixi/nodeState';
import { copyBox, emptyBox, EVERYWHERE, mapBox, overlaps, padBox, setBox } from '../common/box';
import type { GroupTracker } from '../world/GroupTracker';
import { nameOf } from '../world/Journal';
import type { NodeRecord } from '../world/NodeRecord';
import { Snapshot } from '../common/Snapshot';
import { subscribe } from '../world/subscribe';
import { compare, flushWorld, syncWorld } from '../world/sync';
import { DEFAULT_LAYERS } from '../world/visibilityLayers';
import { isDrawable, marginOf, placementIn, type Canvas } from './Canvas';
import type { Damage } from './Damage';
import { ShownTargets } from './ShownTargets';
import { visitNodeSet } from './visitNodeSet';
import { WorldLease } from './WorldLease';

const box = emptyBox();

/** Whether an engine has ever shown a `DOMContainer`. Until then, no frame looks for one. */
export class ShownElements {
  hasAny = false;
}

/** What one surface last saw of one world, and so what it must repaint. */
export class View {
  /** The surface's last turn that prepared it, and the version that it last drew over. */
  preparedIn = -1;
  drawnAfter = -1;
  readonly lease: WorldLease;
  readonly listKey: number;
  /** Whether its world has edges that only multisampling smooths, as it sees them. */
  needsSamples = false;
  private readonly targets: ShownTargets;
  private readonly area = emptyBox();
  private readonly placement = new Matrix();
  private readonly framing = new Snapshot();
  private tracker: GroupTracker | null = null;
  private isShown = false;
  private hasReported = false;
  private cullMask = -1;
  private cursor = 0;
  /** The nodes in view that have to be compared, and the journal's head when those and the targets were found. */
  private polled: NodeRecord[] = [];
  private searchedAt = -1;
  /** Why all of the view is stale, until that has been reported. */
  private reframedBy: string | null = null;

  constructor(
    private readonly surface: Surface,
    readonly world: Container,
  ) {
    this.lease = new WorldLease(surface.engine, world);
    this.listKey = ++surface.engine.parts.get(RenderResources).lists;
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
    // Drawing a target can change the world that shows it, through an `onRender` callback or a resize.
    engine.settle(this, () => {
      const tracker = this.catchUp();
      if (surface.destroyed) return true;
      this.reframe(canvas, tracker);
      if (!tracker || !this.isShown) return true;
      if (this.searchedAt !== tracker.journal.head) this.search(tracker);
      compare(this.polled, engine);
      hasNewPictures = this.targets.pull();
      return !tracker.isActive && !tracker.isDisposed && this.searchedAt === tracker.journal.head;
    });
    const { tracker, isShown } = this;
    if (surface.destroyed) return false;
    this.needsSamples = surface.antialias && isShown && tracker!.edges.needSamples(this.placement, surface.grid.scale);
    // Text is rasterised at the renderer's resolution.
    engine.dependOn(engine.scaleChanged);
    if (tracker?.nodeSets.elements.members.size) engine.parts.get(ShownElements).hasAny = true;
    if (tracker) subscribe(tracker, engine, isShown ? this.polled : null);
    return this.reframedBy !== null || (isShown && (hasNewPictures || this.cursor !== tracker!.journal.head));
  }

  /** Reports what has become stale since the last call. */
  addDamage(damage: Damage): void {
    const { tracker, area, placement, cullMask, cursor } = this;
    // A tree that is new to the surface changes only what it covers. A cached one's picture may lie anywhere.
    const hasAppeared = !this.hasReported && !this.world.isCachedAsTexture;
    if (this.reframedBy && !hasAppeared) damage.everything(this.reframedBy);
    this.hasReported = true;
    this.reframedBy = null;
    if (!tracker || !this.isShown) return;

    const margin = marginOf(placement, this.surface.grid.scale);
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
    const margin = marginOf(placement, this.surface.grid.scale);
    visitNodeSet(tracker, 'backdrop', placement, (occurrence) =>
      damage.addBackdrop(padBox({ ...occurrence.box }, margin), area),
    );
  }

  release(): void {
    this.lease.release();
  }

  private catchUp(): GroupTracker | null {
    const { surface, lease } = this;
    const { engine } = surface;
    let tracker = lease.hold();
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

  private search(tracker: GroupTracker): void {
    const { placement, area, surface } = this;
    const margin = marginOf(placement, surface.grid.scale);
    this.targets.find(tracker, placement, area, this.cullMask, surface.grid.scale);
    this.polled = [];
    visitNodeSet(tracker, 'polledInView', placement, ({ record, box: reach }) => {
      if (!record.nested && overlaps(padBox(copyBox(box, reach), margin), area)) this.polled.push(record);
    });
    this.searchedAt = tracker.journal.mark();
  }

  private reframe(canvas: Canvas, tracker: GroupTracker | null): void {
    const { world, cullMask = -1 } = canvas;
    const { grid, engine } = this.surface;
    const { pixelSize, scale } = grid;
    const { area } = this;
    const [width, height] = [pixelSize.width / scale, pixelSize.height / scale];
    if (tracker) placementIn(canvas, this.placement);
    this.isShown = !!tracker && isVisibleItself(world) && isDrawable(this.placement);
    this.cullMask = cullMask;

    const framing = this.framing.begin().add(this.isShown);
    if (this.isShown) {
      framing.addMatrix(this.placement).add(world.alpha).add(world.tint).add(cullMask).add(scale);
      framing.add(engine.renderer.resolution).add(width).add(height);
    }
    const isReframed = framing.end();
    if (!isReframed && tracker === this.tracker) return;
    this.reframedBy = tracker === this.tracker ? 'the view of its world changed' : 'it shows another world';
    setBox(area, 0, 0, width, height);
    this.tracker = tracker;
    this.searchedAt = -1;
  }
}
