import { Rectangle } from 'pixi.js';
import { SelfSampling } from '../backend/Backend';
import { countPixels, planPatch, type RepaintPlan } from '../damage/planPatch';
import type { Engine } from '../engine/Engine';
import { Pass } from '../pass/Pass';
import type { DrawReason } from '../surface/DrawRecord';
import type { Storage } from '../surface/Storage';
import type { Changes, Surface } from '../surface/Surface';

const MAX_AREAS = 256;
/** `pass.render` renders the tree again for each area. */
const MAX_AREAS_FOR_TREES = 8;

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
    let plan = this.plan(surface, changes, reason);
    if (plan.length === 0) return;

    // Cleared first, so that what the callback itself changes waits for the next frame.
    surface.forcedBy = null;
    try {
      if (!turn.showsItself) this.paintInPlace(surface, typeof plan === 'string' ? null : plan);
    } catch (error) {
      if (!(error instanceof SelfSampling)) throw error;
      turn.showsItself = true;
    }
    if (turn.showsItself) {
      plan = 'it shows its own picture';
      this.paintBesideItself(surface);
    }

    const patch = typeof plan === 'string' ? null : plan;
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

  private plan({ storage, turn }: Surface, changes: Changes, reason: DrawReason): RepaintPlan {
    if (reason !== 'changed') return reason;
    if (!Array.isArray(changes)) return turn.wholeBecause ?? 'prepare reported no areas';
    const plan = planPatch(
      changes,
      storage.scale,
      storage.pixelSize,
      turn.rendersTrees ? MAX_AREAS_FOR_TREES : MAX_AREAS,
    );
    if (plan.length === 0) return plan;
    // Only the resolved picture was copied from the scratch texture, not the samples that a patch builds on.
    if (turn.scratch) return 'it showed its own picture';
    return this.engine.backend.canPatch ? plan : 'this backend only draws whole pictures';
  }

  private paintInPlace(surface: Surface, patch: Rectangle[] | null): void {
    this.runPass(surface, surface.storage, patch);
    surface.turn.scratch?.destroy();
    surface.turn.scratch = null;
  }

  private paintBesideItself(surface: Surface): void {
    const { storage, turn } = surface;
    const scratch = (turn.scratch ??= storage.createTwin());
    scratch.resize(storage.pixelSize, storage.scale);
    this.runPass(surface, scratch, null);
    this.engine.backend.copy(scratch, storage);
  }

  private runPass(surface: Surface, storage: Storage, patch: Rectangle[] | null): void {
    const { engine } = this;
    const pass = (this.pass = new Pass(engine, engine.backend, storage, surface.storedClearColor, patch));
    try {
      engine.backend.open(storage, () => {
        surface.draw?.(engine, pass);
        pass.begin();
      });
      surface.turn.rendersTrees = pass.hasRenderedTree;
    } finally {
      pass.isOpen = false;
      this.pass = null;
      if (pass.hasBegun) surface.damage.add(patch);
    }
  }
}

function reasonFor({ storage, forcedBy, prepare }: Surface): DrawReason {
  if (storage.isBlank && forcedBy !== 'context-restored') return 'new-storage';
  return forcedBy ?? (prepare ? 'changed' : 'no-prepare');
}
