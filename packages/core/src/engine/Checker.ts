import { Rectangle, type TextureSource } from 'pixi.js';
import type { AttachmentData } from '../attachments/attachmentData';
import type { Engine } from './Engine';
import type { NodeNamer } from '../damage/nameNodes';
import type { Surface } from './Surface';

/** A surface whose picture isn't what a fresh, whole drawing gives. */
export interface Mismatch {
  surface: Surface;
  /** The engine's `frameNumber` when the two were drawn. */
  frame: number;
  attachment: string;
  /** The bounds of the pixels that differ, in units. */
  area: Rectangle;
  /** How many pixels differ. */
  pixels: number;
  /** The nodes in that area. */
  nodes: string[];
  /** All of this in a sentence. */
  message: string;
}

interface Redrawing {
  sampled: Set<TextureSource>;
  mismatch: Promise<Mismatch | undefined>;
}

const MAX_NAMES_IN_MESSAGE = 8;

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
    const twin = storage.createTwin();
    try {
      const { namers } = scheduler.asDrawing(surface, () => surface.painter.runPass(twin, null, true));
      backend.attachments?.resolveDepthStencil(twin, twin);
      const comparisons = [...twin.textures.keys()].map(async (attachment) => {
        const [actual, fresh] = await Promise.all(
          [storage, twin].map((each) =>
            each.layout
              ? backend.attachments!.read(each.textureNamed(attachment).source, pixelArea)
              : backend.read(each, pixelArea),
          ),
        );
        const found = findDifference(actual, fresh, pixelArea, scale);
        return found && describe({ surface, frame, attachment, ...found }, namers);
      });
      // A read fails only when the context is lost or the engine destroyed, and then nothing is left to compare.
      const mismatch = Promise.all(comparisons).then(
        (all) => all.find(Boolean),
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
    if (mismatch && !engine.destroyed && !engine.emit('mismatch', mismatch)) console.error(mismatch.message);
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

function findDifference(
  actual: AttachmentData,
  fresh: AttachmentData,
  { width, height }: Rectangle,
  scale: number,
): Pick<Mismatch, 'pixels' | 'area'> | undefined {
  const channels = actual.length / (width * height);
  let [left, top, right, bottom, pixels] = [width, height, 0, 0, 0];
  for (let at = 0; at < actual.length; at++) {
    if (Object.is(actual[at], fresh[at])) continue;
    const pixel = Math.floor(at / channels);
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), y + 1];
    pixels++;
    at = (pixel + 1) * channels - 1;
  }
  if (pixels === 0) return undefined;
  return { pixels, area: new Rectangle(left / scale, top / scale, (right - left) / scale, (bottom - top) / scale) };
}

function describe(found: Omit<Mismatch, 'nodes' | 'message'>, namers: NodeNamer[]): Mismatch {
  const { surface, frame, attachment, area, pixels } = found;
  const nodes = namers.flatMap((namer) => {
    try {
      return namer(area);
    } catch {
      // Its nodes may have been destroyed since the frame. The mismatch must still be told.
      return [];
    }
  });
  const names = nodes.slice(0, MAX_NAMES_IN_MESSAGE).join(', ') + (nodes.length > MAX_NAMES_IN_MESSAGE ? ', …' : '');
  const message =
    `${surface.name} is stale after frame ${frame}: ${pixels} pixels of "${attachment}" differ from a whole redraw, ` +
    `within ${area.width}×${area.height} at ${area.x}, ${area.y}. Nodes there: ${names || 'none'}. ` +
    `Its prepare missed a change, or its draw doesn't give the same picture twice.`;
  return { ...found, nodes, message };
}
