import { Rectangle } from 'pixi.js';
import { SelfSampling } from '../backend/Backend';
import { countPixels, planPatch, type RepaintPlan } from '../damage/planPatch';
import type { Engine } from '../engine/Engine';
import { NeedsWhole, Pass } from '../pass/Pass';
import type { DrawReason } from '../surface/DrawRecord';
import type { Storage } from '../surface/Storage';
import type { Changes, Surface } from '../surface/Surface';

const MAX_AREAS = 256;
/** `pass.render` renders the tree again for each area. */
const MAX_AREAS_FOR_TREES = 8;

const SHOWS_ITSELF = 'it shows its own picture';

/** Carries out one drawing of a surface, whole or as a patch, and records it. */
export class SurfacePainter {
  /** The pass that is open now. */
  pass: Pass | null = null;
  targetsDrawn = 0;
  pixelsRepainted = 0;

  constructor(private readonly engine: Engine) {}

  paint(surface: Surface, changes: Changes): void {
    const { storage, turn } = surface;
    const reason = reasonFor(surface);
    const wanted = this.plan(surface, changes, reason);
    if (wanted.length === 0) return;

    // Cleared first, so that what the callback itself changes waits for the next frame.
    surface.forcedBy = null;
    const plan = this.carryOut(surface, wanted);
    const patch = areasOf(plan);
    const { scale } = storage;
    storage.isBlank = false;
    surface.version++;
    surface.lastDraw = {
      frame: this.engine.frameNumber,
      reason,
      causes: turn.causes,
      areas: patch?.map(
        ({ x, y, width, height }) => new Rectangle(x / scale, y / scale, width / scale, height / scale),
      ) ?? [new Rectangle(0, 0, surface.size.width, surface.size.height)],
      whole: !patch,
      wholeBecause: typeof plan === 'string' ? plan : null,
    };
    this.pixelsRepainted += countPixels(patch ?? [storage.pixelArea]);
    if (surface === this.engine.window) this.engine.backend.present(storage, patch);
    else this.targetsDrawn++;
  }

  /** Calls the surface's `draw` with a pass over `storage`. A check leaves no trace on the surface. */
  runPass(surface: Surface, storage: Storage, patch: Rectangle[] | null, isCheck = false): Pass {
    const pass = (this.pass = new Pass(surface, storage, patch, isCheck));
    try {
      pass.run();
      if (isCheck) return pass;
      surface.turn.rendersTrees = pass.hasRenderedTree;
      surface.turn.cannotPatch = pass.cannotPatch;
      return pass;
    } finally {
      this.pass = null;
      if (pass.hasBegun && !isCheck) surface.damage.add(patch);
    }
  }

  private plan({ storage, turn, keepsPicture }: Surface, changes: Changes, reason: DrawReason): RepaintPlan {
    if (reason !== 'changed') return reason;
    if (!Array.isArray(changes)) return turn.wholeBecause ?? 'prepare reported no areas';
    const plan = planPatch(
      changes,
      storage.scale,
      storage.pixelSize,
      turn.rendersTrees ? MAX_AREAS_FOR_TREES : MAX_AREAS,
    );
    if (plan.length === 0) return plan;
    if (turn.cannotPatch) return turn.cannotPatch;
    // Only colours were copied from the scratch storage, not the samples and the depth that a patch builds on.
    if (!keepsPicture && (turn.scratch || turn.showsItself)) return SHOWS_ITSELF;
    return this.engine.backend.canPatch ? plan : 'this backend only draws whole pictures';
  }

  /** Draws, and starts again if the drawing turns out not to suit the plan. Returns the plan that worked. */
  private carryOut(surface: Surface, plan: RepaintPlan): RepaintPlan {
    const { storage, turn } = surface;
    // Starting again would draw twice over a kept picture, so that is always drawn beside itself.
    const isBeside = surface.keepsPicture || turn.showsItself || turn.showedItself;
    try {
      if (isBeside) this.paintBesideItself(surface, areasOf(plan));
      else this.paintInPlace(surface, areasOf(plan));
    } catch (error) {
      if (error instanceof NeedsWhole && areasOf(plan)) return this.carryOut(surface, error.message);
      if (!(error instanceof SelfSampling) || isBeside) throw error;
      turn.showsItself = true;
      return this.carryOut(surface, areasOf(plan) ? SHOWS_ITSELF : plan);
    }
    if (storage.depthStencil) this.engine.backend.attachments!.resolveDepthStencil(turn.scratch ?? storage, storage);
    if (storage.capacity !== storage.pixelSize) this.engine.backend.extendEdges?.(storage);
    return plan;
  }

  private paintInPlace(surface: Surface, patch: Rectangle[] | null): void {
    this.runPass(surface, surface.storage, patch);
    surface.turn.scratch?.destroy();
    surface.turn.scratch = null;
  }

  private paintBesideItself(surface: Surface, patch: Rectangle[] | null): void {
    const { storage, turn } = surface;
    const scratch = (turn.scratch ??= storage.createTwin());
    scratch.resize(storage.pixelSize, storage.scale, storage.capacity);
    scratch.isBlank = storage.isBlank;
    this.runPass(surface, scratch, patch);
    turn.showedItself = storage.isAmong(scratch.sampled!);
    scratch.sampled!.clear();
    this.engine.backend.copy(scratch, storage, patch);
  }
}

const areasOf = (plan: RepaintPlan): Rectangle[] | null => (typeof plan === 'string' ? null : plan);

function reasonFor({ storage, forcedBy, prepare }: Surface): DrawReason {
  if (storage.isBlank && forcedBy !== 'context-restored') return 'new-storage';
  return forcedBy ?? (prepare ? 'changed' : 'no-prepare');
}
