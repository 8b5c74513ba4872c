import type { Engine } from './Engine';
import type { Redrawing } from './Mismatch';
import type { Surface } from './Surface';
import { keepTrying } from '../platform/keepTrying';

/** Redraws surfaces in whole beside a frame, and reports those that differ from what the frame left in them. */
export class Checker {
  /** Resolves when every comparison begun so far is reported. */
  done: Promise<void> = Promise.resolve();
  private readonly failing = new WeakSet<Surface>();
  private checkedRound = 0;

  constructor(private readonly engine: Engine) {}

  check(): void {
    const { engine } = this;
    const redrawings: Redrawing[] = [];
    const { lastRound } = engine.scheduler;
    const targets = engine.renderTargets.filter(
      (target) => target.isShown || (target.turn.round === lastRound && lastRound !== this.checkedRound),
    );
    this.checkedRound = lastRound;
    for (const surface of [...targets, engine.window]) {
      // A forced drawing is still to come, and a kept picture is the sum of many drawings.
      if (surface.forcedBy || surface.storage.isBlank || surface.keepsPicture || surface.destroyed) continue;
      try {
        redrawings.push(this.redraw(surface));
        this.failing.delete(surface);
      } catch (error) {
        if (!this.failing.has(surface))
          engine.report(`${surface.name}: its draw callback, in a check,`, error, surface);
        this.failing.add(surface);
      }
    }
    this.done = this.done.then(async () => {
      const module = await keepTrying(engine, 'the checking mode', () => import('./Mismatch'));
      await module?.reportMismatches(engine, redrawings);
    });
  }

  private redraw(surface: Surface): Redrawing {
    const { backend, scheduler, frameNumber: frame } = this.engine;
    const { storage } = surface;
    const { pixelArea, scale } = storage;
    const { isInMotion } = surface.painter;
    const softAreas = surface.painter.findSoftAreas().map((area) => area.clone().scale(surface.grid.scale).ceil());
    const twin = surface.painter.createTwin();
    try {
      const { namers } = scheduler.asDrawing(surface, () => surface.painter.check(twin));
      backend.attachments?.resolveDepthStencil(twin, twin);
      const reads = [...twin.textures.keys()].map(async (attachment) => {
        const [actual, fresh] = await Promise.all(
          [storage, twin].map((each) =>
            each.layout
              ? backend.attachments!.read(each.textureNamed(attachment).source, pixelArea)
              : backend.read(each, pixelArea),
          ),
        );
        return { surface, frame, attachment, actual, fresh, pixelArea, scale, isInMotion, softAreas };
      });
      // A read fails only when the context is lost or the engine destroyed, and then nothing is left to compare.
      const pairs = Promise.all(reads).catch(() => []);
      return { sources: storage.shownSources, sampled: twin.sampled!, namers, pairs };
    } finally {
      twin.destroy();
    }
  }
}
