import { Rectangle, type PointData } from 'pixi.js';
import type { DrawReason } from '../damage/DrawRecord';
import { countPixels, joinTouching, MAX_PATCH_AREAS, planPatch, type RepaintPlan } from '../damage/planPatch';
import { SelfSampling } from '../pixi/Backend';
import type { Storage } from '../pixi/Storage';
import { NeedsWhole, Pass } from './Pass';
import { fromGridArea, toGridArea, withRim } from './PixelGrid';
import { ScratchBuffer } from './ScratchBuffer';
import type { Changes, DrawCallback, Surface } from './Surface';
import { Refusals } from './Refusals';

/** `pass.render` renders the tree again for each area. */
const MAX_AREAS_FOR_TREES = 8;
const MAX_CAUSES = 8;

const SHOWS_ITSELF = 'it shows its own picture';
const LEAKY_CLIP = "this driver can't clip a multisampled picture";

/** Carries out the drawings of one surface, whole or as patches, and records them. */
export class SurfacePainter {
  /** The pass that is open now. */
  pass: Pass | null = null;
  /** Whether the last drawing sampled the surface's own picture, or the next is known to. */
  showsItself = false;
  /** Where such a drawing goes, since a GPU can't sample the texture that it writes. */
  backBuffer: Storage | null = null;
  /**
   * A kept picture as it was before its scale changed. It stays until something is drawn over the copy, so that zooming
   * out and in again loses no detail.
   */
  original: Storage | null = null;
  /** Why `prepare` reported a change of everything. */
  wholeBecause: string | null = null;
  /** How far `prepare` wants the picture moved before it is patched, in pixels. */
  scroll: PointData | null = null;
  /** Whether a view in it is in motion, so that its picture may be a little off. */
  isInMotion = false;
  /** Whether motion has left its picture a little off, or that of a target which it shows. */
  isInexact = false;
  /** Whether drawings go by way of a multisampled buffer. The picture itself then needs no samples. */
  isMultisampled = true;
  /** The areas, in the grid's units, that stand in for a drawing which is still to come. */
  findSoftAreas = (): Rectangle[] => [];
  readonly refusals: Refusals;
  /** Whether the last drawing had anything but tracked worlds in it. */
  private hasForeignContent = true;
  private causes: string[] = [];
  /** Whether the last drawing had Pixi render a tree, which makes each area of a patch dear. */
  private rendersTrees = false;
  /** Why the last drawing couldn't have been confined to a patch, so that the next isn't tried as one. */
  private cannotPatch: string | null = null;
  private readonly samples: ScratchBuffer;
  private readonly spare: ScratchBuffer;

  constructor(private readonly surface: Surface) {
    this.refusals = new Refusals(surface);
    this.samples = new ScratchBuffer(surface, true);
    this.spare = new ScratchBuffer(surface, false);
  }

  /** Whether multisampling comes and goes with what it draws. Attachments and a kept picture hold on to their samples. */
  get hasOptionalSamples(): boolean {
    const { antialias, storage, engine } = this.surface;
    return antialias && !storage.source.antialias && engine.backend.canPatch;
  }

  /** Whether its picture can be moved and patched. */
  get canScroll(): boolean {
    const { storage, keepsPicture, engine } = this.surface;
    return engine.backend.canPatch && !storage.layout && !keepsPicture && !this.hasForeignContent;
  }

  /** Whether it holds a picture that no drawing could make again. */
  get hasKeptPicture(): boolean {
    return this.surface.keepsPicture && (!this.surface.storage.isBlank || !!this.original);
  }

  /** After a new pixel size: has the next drawing start from the kept picture, and returns whether it will. */
  carryOver(hasSameUnits: boolean): boolean {
    // Depth and stencil can't be resampled, and colours without them would be half a picture.
    if (!hasSameUnits || this.surface.storage.depthStencil) this.dropOriginal();
    else if (!this.original) [this.original, this.backBuffer] = [this.backBuffer, null];
    return !!this.original;
  }

  dropOriginal(): void {
    this.original?.destroy();
    this.original = null;
  }

  beginTurn(): void {
    if (this.causes.length > 0) this.causes = [];
    this.wholeBecause = this.scroll = null;
    this.isInMotion = this.isInexact = false;
  }

  explain(cause: string, needsWhole: boolean): void {
    if (this.causes.length < MAX_CAUSES && !this.causes.includes(cause)) this.causes.push(cause);
    if (needsWhole) this.wholeBecause ??= cause;
  }

  paint(changes: Changes): void {
    const { surface } = this;
    const { storage, engine, grid } = surface;
    const reason = reasonFor(surface);
    const wanted = this.plan(changes, reason);
    if (wanted.length === 0) return;

    // Cleared first, so that what the callback itself changes waits for the next frame.
    surface.forcedBy = null;
    if (!areasOf(wanted)) this.scroll = null;
    if (this.scroll) this.movePicture(this.scroll);
    const plan = this.carryOut(wanted);
    const patch = areasOf(plan);
    this.showAddedLight(storage, patch);
    storage.isBlank = false;
    surface.version++;
    surface.lastDraw = {
      frame: engine.frameNumber,
      reason,
      causes: this.causes,
      areas: patch?.map((area) => fromGridArea(area, grid, grid.scale)) ?? [
        new Rectangle(0, 0, surface.size.width, surface.size.height),
      ],
      whole: !patch,
      wholeBecause: typeof plan === 'string' ? plan : null,
      soft: this.findSoftAreas().map((area) => fromGridArea(area, grid)),
    };
    engine.meter.pixelsRepainted += countPixels(patch ?? [storage.pixelArea]);
    if (surface === engine.window) engine.backend.present(storage, this.scroll ? null : patch);
    else engine.meter.targetsDrawn++;
  }

  /**
   * From a `prepare`: has `draw` fill areas of a spare picture, which holds until the surface is drawn.
   * @param hasClearColor Otherwise they start out transparent.
   */
  drawAside(areas: Rectangle[], hasClearColor: boolean, draw: DrawCallback): Storage {
    const { surface, usesSamples } = this;
    const spare = this.spare.take();
    const buffer = usesSamples ? this.samples.take() : spare;
    const pass = (this.pass = new Pass(surface, buffer, areas, false, draw));
    if (!hasClearColor) pass.clearColor = [0, 0, 0, 0];
    try {
      surface.engine.scheduler.asDrawing(surface, () => this.refusals.run(pass));
    } finally {
      this.pass = null;
    }
    if (usesSamples) surface.engine.backend.copy(buffer, spare, areas);
    return spare;
  }

  /** An empty storage that the surface's `draw` fills just as it does the surface's own. */
  createTwin(): Storage {
    return this.surface.storage.createTwin(this.usesSamples);
  }

  /** Draws all of the picture into a twin, and leaves no trace on the surface. */
  check(twin: Storage): Pass {
    const { grid, engine } = this.surface;
    const pass = this.runPass(twin, null, true);
    this.showAddedLight(twin, null);
    if (!this.hasRim) return pass;
    const resolved = this.spare.take();
    engine.backend.copy(twin, resolved, null);
    engine.backend.fillRim!(twin, resolved, grid.content!);
    return pass;
  }

  /** Calls the surface's `draw` with a pass over `storage`. */
  private runPass(storage: Storage, patch: Rectangle[] | null, isCheck = false): Pass {
    const { surface } = this;
    const pass = (this.pass = new Pass(surface, storage, patch, isCheck));
    try {
      this.refusals.run(pass);
      if (isCheck) return pass;
      this.rendersTrees = pass.hasRenderedTree;
      this.cannotPatch = pass.cannotPatch;
      this.hasForeignContent = pass.hasForeignContent;
      return pass;
    } finally {
      this.pass = null;
      if (pass.hasBegun && !isCheck) {
        surface.damage.add(this.scroll ? null : patch);
        surface.viewers.notify();
      }
    }
  }

  destroy(): void {
    this.dropOriginal();
    this.backBuffer?.destroy();
    this.samples.free();
    this.spare.free();
  }

  private get usesSamples(): boolean {
    return this.isMultisampled && this.hasOptionalSamples;
  }

  /** Whether its outermost pixels have samples that lie outside it. */
  get hasRim(): boolean {
    return this.usesSamples && !!this.surface.grid.content;
  }

  private plan(changes: Changes, reason: DrawReason): RepaintPlan {
    const { grid, keepsPicture, engine } = this.surface;
    if (reason !== 'changed') return reason;
    if (!Array.isArray(changes)) return this.wholeBecause ?? 'prepare reported no areas';
    const maxAreas = this.rendersTrees ? MAX_AREAS_FOR_TREES : MAX_PATCH_AREAS;
    const changed = changes.map((area) => toGridArea(area, grid));
    const areas = this.hasRim ? changed.map((area) => withRim(area, grid)) : changed;
    const plan = planPatch(areas, grid.scale, grid.pixelSize, maxAreas);
    if (plan.length === 0) return plan;
    if (this.cannotPatch) return this.cannotPatch;
    // Only colours were copied from the back buffer, not the samples and the depth that a patch builds on.
    if (!keepsPicture && (this.backBuffer || this.showsItself)) return SHOWS_ITSELF;
    if (!engine.backend.canPatch) return 'this backend only draws whole pictures';
    return typeof plan === 'string' ? plan : this.avoidLeaks(plan);
  }

  /** What leaks from an area of a multisampled buffer isn't copied to the picture, unless it lands in another area. */
  private avoidLeaks(areas: Rectangle[]): RepaintPlan {
    const { storage, keepsPicture, engine } = this.surface;
    if (!this.usesSamples && !storage.source.antialias) return areas;
    const safe = this.usesSamples || keepsPicture ? joinTouching(areas) : LEAKY_CLIP;
    return (safe === LEAKY_CLIP || safe.length < areas.length) && engine.backend.clipLeaks?.() ? safe : areas;
  }

  /** Draws, and starts again if the drawing turns out not to suit the plan. Returns the plan that worked. */
  private carryOut(plan: RepaintPlan, isRetry = false): RepaintPlan {
    const { storage, keepsPicture, engine } = this.surface;
    const { usesSamples } = this;
    // Starting again would draw twice over a kept picture, so that always goes by way of the back buffer.
    const isBuffered = !usesSamples && (keepsPicture || this.showsItself);
    let pass: Pass;
    try {
      if (isBuffered) pass = this.paintByWayOf((this.backBuffer ??= storage.createTwin()), areasOf(plan));
      else if (usesSamples) pass = this.paintByWayOf(this.samples.take(), areasOf(plan));
      else pass = this.runPass(storage, areasOf(plan));
    } catch (error) {
      if (error instanceof NeedsWhole) return this.carryOut(areasOf(plan) ? error.message : plan, true);
      if (!(error instanceof SelfSampling) || isBuffered || usesSamples) throw error;
      this.showsItself = true;
      return this.carryOut(areasOf(plan) ? SHOWS_ITSELF : plan);
    }
    if (!isBuffered) {
      this.backBuffer?.destroy();
      this.backBuffer = null;
    }
    if (usesSamples && !pass.needsSamples && pass.hasWorlds && !isRetry) {
      this.isMultisampled = false;
      return this.carryOut(areasOf(plan) ? 'it no longer needs multisampling' : plan);
    }
    if (!usesSamples) this.samples.free();
    if (storage.depthStencil) engine.backend.attachments!.resolveDepthStencil(this.backBuffer ?? storage, storage);
    if (storage.capacity !== storage.pixelSize) engine.backend.extendEdges?.(storage);
    return plan;
  }

  private paintByWayOf(buffer: Storage, patch: Rectangle[] | null): Pass {
    const { storage, engine, grid } = this.surface;
    buffer.resize(storage.pixelSize, storage.scale, storage.capacity);
    buffer.isBlank = storage.isBlank && !this.original;
    if (storage.isBlank && this.original) {
      // The drawing goes over the buffer, and may sample the picture itself.
      for (const each of [buffer, storage]) engine.backend.resample!(this.original, each);
    }
    const pass = this.runPass(buffer, patch);
    if (pass.hasDrawn) this.dropOriginal();
    this.showsItself = storage.shownSources.some((source) => buffer.sampled!.has(source));
    buffer.sampled!.clear();
    engine.backend.copy(buffer, storage, patch);
    if (!this.hasRim) return pass;
    const atRim = pass.areas.filter((area) => !grid.content!.containsRect(area));
    if (atRim.length === 0) return pass;
    engine.backend.fillRim!(buffer, storage, grid.content!);
    engine.backend.copy(buffer, storage, atRim);
    return pass;
  }

  /** A page shows nothing of a pixel with no alpha, however bright. Only a translucent picture can have such pixels. */
  private showAddedLight(picture: Storage, areas: Rectangle[] | null): void {
    const { isOnCanvas, storedClearColor, engine } = this.surface;
    if (isOnCanvas && storedClearColor[3] < 1 && engine.hasAddedLight)
      engine.backend.coverLight?.(picture, this.spare.take(), areas);
  }

  /** A GPU can't copy within one texture. */
  private movePicture({ x, y }: PointData): void {
    const { storage, engine } = this.surface;
    const spare = this.spare.take();
    const kept = new Rectangle(-x, -y, storage.pixelSize.width, storage.pixelSize.height).fit(storage.pixelArea);
    engine.backend.copyPixels!(storage.source, kept, spare.source, kept.x, kept.y);
    engine.backend.copyPixels!(spare.source, kept, storage.source, kept.x + x, kept.y + y);
  }
}

const areasOf = (plan: RepaintPlan): Rectangle[] | null => (typeof plan === 'string' ? null : plan);

function reasonFor({ storage, forcedBy, prepare, passive }: Surface): DrawReason {
  if (storage.isBlank && forcedBy !== 'context-restored') return 'new-storage';
  return forcedBy ?? (prepare || passive ? 'changed' : 'no-prepare');
}
