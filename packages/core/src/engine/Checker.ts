import type { TextureSource } from 'pixi.js';
import type { Engine } from './Engine';
import type { Mismatch } from './Mismatch';
import type { Surface } from './Surface';

interface Redrawing {
  sampled: Set<TextureSource>;
  mismatch: Promise<Mismatch | undefined>;
}

/** Redraws surfaces in whole beside a frame, and reports those that differ from what the frame left in them. */
export class Checker {
  /** Resolves when every comparison begun so far is reported. */
  done: Promise<void> = Promise.resolve();
  private readonly failing = new WeakSet<Surface>();
  private checkedRound = 0;

  constructor(private readonly engine: Engine) {}

  check(): void {
    const { engine } = this;
    const redrawings = new Map<Surface, Redrawing>();
    const { lastRound } = engine.scheduler;
    const targets = engine.renderTargets.filter(
      (target) => target.isShown || (target.turn.round === lastRound && lastRound !== this.checkedRound),
    );
    this.checkedRound = lastRound;
    for (const surface of [...targets, engine.window]) {
      // A forced drawing is still to come, and a kept picture is the sum of many drawings.
      if (surface.forcedBy || surface.storage.isBlank || surface.keepsPicture || surface.destroyed) continue;
      try {
        redrawings.set(surface, this.redraw(surface));
        this.failing.delete(surface);
      } catch (error) {
        if (!this.failing.has(surface))
          engine.report(`${surface.name}: its draw callback, in a check,`, error, surface);
        this.failing.add(surface);
      }
    }
    const wanted = [...redrawings].filter(([surface]) => !showsItself(surface, redrawings));
    this.done = this.done.then(async () => {
      for (const [, redrawing] of wanted) await this.report(redrawing);
    });
  }

  private redraw(surface: Surface): Redrawing {
    const { backend, scheduler, frameNumber: frame } = this.engine;
    const { storage } = surface;
    const { pixelArea, scale } = storage;
    const { isInMotion } = surface.painter;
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
        return { surface, frame, attachment, actual, fresh, pixelArea, scale, isInMotion };
      });
      const mismatch = Promise.all(reads).then(
        async (pairs) => {
          const { compare } = await import('./Mismatch');
          return pairs.map((pair) => compare(pair, namers)).find(Boolean);
        },
        // A read fails only when the context is lost or the engine destroyed, and then nothing is left to compare.
        () => undefined,
      );
      return { sampled: twin.sampled!, mismatch };
    } finally {
      twin.destroy();
    }
  }

  private async report(redrawing: Redrawing): Promise<void> {
    const { engine } = this;
    const mismatch = await redrawing.mismatch;
    // What is read as the context goes is blank.
    if (!mismatch || engine.destroyed || engine.isContextLost) return;
    if (!engine.emit('mismatch', mismatch)) console.error(mismatch.message);
  }
}

/** Follows what each drawing sampled, which finds a loop even where no `prepare` calls `ensureDrawn()`. */
function showsItself(start: Surface, redrawings: Map<Surface, Redrawing>): boolean {
  const shownBy = (surface: Surface): Surface[] =>
    [...redrawings.keys()].filter(({ storage }) => storage.isAmong(redrawings.get(surface)!.sampled));
  const reached = new Set(shownBy(start));
  for (const surface of reached) for (const next of shownBy(surface)) reached.add(next);
  return reached.has(start);
}
