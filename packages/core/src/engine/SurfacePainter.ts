import { Rectangle } from 'pixi.js';
import type { DrawReason } from '../damage/DrawRecord';
import { countPixels, planPatch, type RepaintPlan } from '../damage/planPatch';
import { SelfSampling } from '../pixi/Backend';
import type { Storage } from '../pixi/Storage';
import { NeedsWhole, Pass } from './Pass';
import { fromGridArea, toGridArea } from './PixelGrid';
import type { Changes, Surface } from './Surface';

const MAX_AREAS = 256;
/** `pass.render` renders the tree again for each area. */
const MAX_AREAS_FOR_TREES = 8;
const MAX_CAUSES = 8;

const SHOWS_ITSELF = 'it shows its own picture';

/** Carries out the drawings of one surface, whole or as patches, and records them. */
export class SurfacePainter {
  /** The pass that is open now. */
  pass: Pass | null = null;
  /** Whether the last drawing sampled the surface's own picture, or the next is known to. */
  showsItself = false;
  /** Where such a drawing goes, since a GPU can't sample the texture that it writes. */
  backBuffer: Storage | null = null;
  /** Why `prepare` reported a change of everything. */
  wholeBecause: string | null = null;
  private causes: string[] = [];
  /** Whether the last drawing had Pixi render a tree, which makes each area of a patch dear. */
  private rendersTrees = false;
  /** Why the last drawing couldn't have been confined to a patch, so that the next isn't tried as one. */
  private cannotPatch: string | null = null;

  constructor(private readonly surface: Surface) {}

  forgetCauses(): void {
    if (this.causes.length > 0) this.causes = [];
    this.wholeBecause = null;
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
    const plan = this.carryOut(wanted);
    const patch = areasOf(plan);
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
    };
    engine.meter.pixelsRepainted += countPixels(patch ?? [storage.pixelArea]);
    if (surface === engine.window) engine.backend.present(storage, patch);
    else engine.meter.targetsDrawn++;
  }

  /** Calls the surface's `draw` with a pass over `storage`. A check leaves no trace on the surface. */
  runPass(storage: Storage, patch: Rectangle[] | null, isCheck = false): Pass {
    const { surface } = this;
    const pass = (this.pass = new Pass(surface, storage, patch, isCheck));
    try {
      pass.run();
      if (isCheck) return pass;
      this.rendersTrees = pass.hasRenderedTree;
      this.cannotPatch = pass.cannotPatch;
      return pass;
    } finally {
      this.pass = null;
      if (pass.hasBegun && !isCheck) {
        surface.damage.add(patch);
        surface.viewers.notify();
      }
    }
  }

  private plan(changes: Changes, reason: DrawReason): RepaintPlan {
    const { grid, keepsPicture, engine } = this.surface;
    if (reason !== 'changed') return reason;
    if (!Array.isArray(changes)) return this.wholeBecause ?? 'prepare reported no areas';
    const maxAreas = this.rendersTrees ? MAX_AREAS_FOR_TREES : MAX_AREAS;
    const areas = changes.map((area) => toGridArea(area, grid));
    const plan = planPatch(areas, grid.scale, grid.pixelSize, maxAreas);
    if (plan.length === 0) return plan;
    if (this.cannotPatch) return this.cannotPatch;
    // Only colours were copied from the back buffer, not the samples and the depth that a patch builds on.
    if (!keepsPicture && (this.backBuffer || this.showsItself)) return SHOWS_ITSELF;
    return engine.backend.canPatch ? plan : 'this backend only draws whole pictures';
  }

  /** Draws, and starts again if the drawing turns out not to suit the plan. Returns the plan that worked. */
  private carryOut(plan: RepaintPlan): RepaintPlan {
    const { storage, keepsPicture, engine } = this.surface;
    // Starting again would draw twice over a kept picture, so that always goes by way of the back buffer.
    const isBuffered = keepsPicture || this.showsItself;
    try {
      if (isBuffered) this.paintBuffered(areasOf(plan));
      else this.paintInPlace(areasOf(plan));
    } catch (error) {
      if (error instanceof NeedsWhole && areasOf(plan)) return this.carryOut(error.message);
      if (!(error instanceof SelfSampling) || isBuffered) throw error;
      this.showsItself = true;
      return this.carryOut(areasOf(plan) ? SHOWS_ITSELF : plan);
    }
    if (storage.depthStencil) engine.backend.attachments!.resolveDepthStencil(this.backBuffer ?? storage, storage);
    if (storage.capacity !== storage.pixelSize) engine.backend.extendEdges?.(storage);
    return plan;
  }

  private paintInPlace(patch: Rectangle[] | null): void {
    this.runPass(this.surface.storage, patch);
    this.backBuffer?.destroy();
    this.backBuffer = null;
  }

  private paintBuffered(patch: Rectangle[] | null): void {
    const { storage, engine } = this.surface;
    const buffer = (this.backBuffer ??= storage.createTwin());
    buffer.resize(storage.pixelSize, storage.scale, storage.capacity);
    buffer.isBlank = storage.isBlank;
    this.runPass(buffer, patch);
    this.showsItself = storage.isAmong(buffer.sampled!);
    buffer.sampled!.clear();
    engine.backend.copy(buffer, storage, patch);
  }
}

const areasOf = (plan: RepaintPlan): Rectangle[] | null => (typeof plan === 'string' ? null : plan);

function reasonFor({ storage, forcedBy, prepare, passive }: Surface): DrawReason {
  if (storage.isBlank && forcedBy !== 'context-restored') return 'new-storage';
  return forcedBy ?? (prepare || passive ? 'changed' : 'no-prepare');
}
