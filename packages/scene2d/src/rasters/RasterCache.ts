import type { Engine, RasterContent } from '@oriel/core';
import type { Box } from '../common/box';

import { AtlasPage, PAGE_BYTES, type Slot } from './AtlasPage';
import { Easel } from './Easel';
import type { Raster, Sheet } from './Sheet';

/** Past this, or past half of the memory budget, old rasters make room for new ones before a page is added. */
const MAX_BYTES = 48 * 2 ** 20;

/** For an engine: all that Canvas 2D has painted for its drawings. A raster depends on its sheet's key and nothing else. */
export class RasterCache {
  /** Those that have a raster. */
  private readonly sheets = new Map<string, Sheet>();
  private readonly rasters = new Set<Raster>();
  private pages: AtlasPage[] = [];
  private readonly easel = new Easel();
  /** The rasters that one round may free, the least recently used last. */
  private spare = { round: -1, rasters: [] as Raster[] };

  constructor(private readonly engine: Engine) {}

  /** The sheet that is like this one and has been painted, or else this one. */
  share(sheet: Sheet): Sheet {
    return this.sheets.get(sheet.key) ?? sheet;
  }

  /** A tile of a sheet, which is painted if need be. Call `upload` before drawing with it. */
  get(given: Sheet, content: RasterContent, index: number, box: Box): Raster {
    const sheet = given.rasterCount > 0 ? given : this.share(given);
    let raster = sheet.rasters[index];
    if (!raster) {
      const slot = this.allocate(
        box.maxX - box.minX + 2 * sheet.apron,
        box.maxY - box.minY + 2 * sheet.apron,
        content.isBlocky,
      );
      raster = sheet.rasters[index] = { sheet, index, box, slot, usedIn: -1, texture: null };
      if (sheet.rasterCount++ === 0) this.sheets.set(sheet.key, sheet);
      this.rasters.add(raster);
      this.use(raster);
      this.paint(() => this.easel.add(raster!, content));
    }
    this.use(raster);
    return raster;
  }

  /** Keeps a raster from being freed in this round. False if it has been already. */
  use(raster: Raster): boolean {
    const { caches } = this.engine;
    if (!raster.slot) return false;
    if (raster.usedIn === caches.round) return true;
    raster.usedIn = caches.round;
    if (raster.slot.page.usedIn !== raster.usedIn) caches.use(raster.slot.page);
    return true;
  }

  upload(): void {
    this.paint(() => this.easel.flush());
    for (const page of this.pages) page.upload();
  }

  private paint(painting: () => void): void {
    try {
      painting();
    } catch (error) {
      // Any raster of this round may have been left blank.
      this.easel.clear();
      for (const raster of this.rasters) if (raster.usedIn === this.engine.caches.round) this.release(raster);
      throw error;
    }
  }

  private allocate(width: number, height: number, isBlocky: boolean): Slot {
    const { engine, pages } = this;
    const tryIn = (page: AtlasPage): Slot | null => (page.isBlocky === isBlocky ? page.allocate(width, height) : null);
    let slot: Slot | null = null;
    for (let at = pages.length - 1; !slot && at >= 0; at--) slot = tryIn(pages[at]);
    const isFull = (pages.length + 1) * PAGE_BYTES > Math.min(MAX_BYTES, engine.memoryBudget / 2);
    for (let old: Raster | undefined; !slot && isFull && (old = this.takeOldest());) {
      const { page } = old.slot!;
      this.release(old);
      slot = tryIn(page);
    }
    if (slot) return slot;
    const page: AtlasPage = new AtlasPage(engine, isBlocky, () => this.forgetPage(page));
    pages.push(page);
    engine.caches.use(page);
    return tryIn(page)!;
  }

  private takeOldest(): Raster | undefined {
    const { round } = this.engine.caches;
    if (this.spare.round !== round)
      this.spare = { round, rasters: [...this.rasters].sort((a, b) => b.usedIn - a.usedIn) };
    let raster = this.spare.rasters.pop();
    while (raster && (!raster.slot || raster.usedIn === round)) raster = this.spare.rasters.pop();
    return raster;
  }

  private release(raster: Raster): void {
    raster.slot!.page.release(raster.slot!);
    this.forget(raster);
  }

  private forget(raster: Raster): void {
    const { sheet } = raster;
    raster.slot = raster.texture = null;
    sheet.rasters[raster.index] = undefined;
    if (--sheet.rasterCount === 0) this.sheets.delete(sheet.key);
    this.rasters.delete(raster);
  }

  private forgetPage(page: AtlasPage): void {
    // A drawing that failed may have left some unpainted.
    this.paint(() => this.easel.flush());
    for (const raster of this.rasters) if (raster.slot!.page === page) this.forget(raster);
    this.pages = this.pages.filter((other) => other !== page);
    this.spare = { round: -1, rasters: [] };
    if (this.pages.length === 0) this.easel.clear();
  }
}
