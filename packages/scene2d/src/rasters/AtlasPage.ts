import { createContext2d, remember, writeCanvas, type Cached, type Engine } from '@oriel/core';
import { TextureSource } from 'pixi.js';
import { addBox, clearBox, emptyBox, isEmpty } from '../common/box';
import { PAGE_SIZE, type AtlasEntry } from '../primitives/image';
import { Spans } from './Spans';

export const PAGE_BYTES = PAGE_SIZE * PAGE_SIZE * 4;

/** A row of entries of about one height. */
interface Shelf {
  y: number;
  height: number;
  columns: Spans;
}

export interface Slot extends AtlasEntry {
  page: AtlasPage;
  shelf: Shelf;
}

/** A canvas that many small pictures share, and its copy on the GPU. */
export class AtlasPage implements Cached {
  readonly bytes = PAGE_BYTES;
  usedIn = 0;
  readonly context = createContext2d(PAGE_SIZE, PAGE_SIZE);
  private readonly source: TextureSource;
  private readonly rows = new Spans(PAGE_SIZE);
  /** By their height. */
  private readonly shelves = new Map<number, Shelf[]>();
  private readonly unsent = emptyBox();

  constructor(
    private readonly engine: Engine,
    readonly isBlocky: boolean,
    private readonly onFree: () => void,
  ) {
    this.source = new TextureSource({
      label: 'raster atlas',
      // Given to a GPU renderer, it would be uploaded whole.
      resource: engine.renderer.name === 'canvas' ? this.context.canvas : undefined,
      width: PAGE_SIZE,
      height: PAGE_SIZE,
      resolution: 1,
      format: 'rgba8unorm',
      alphaMode: 'premultiplied-alpha',
      scaleMode: isBlocky ? 'nearest' : 'linear',
      addressMode: 'clamp-to-edge',
      autoGenerateMipmaps: false,
    });
  }

  /** Finds an empty place, which is sent to the GPU by the next `upload`. Null if the page is too full. */
  allocate(width: number, height: number): Slot | null {
    const step = 2 ** Math.max(1, Math.floor(Math.log2(height)) - 3);
    const shelfHeight = Math.ceil(height / step) * step;
    const shelves = remember(this.shelves, shelfHeight, () => []);
    let x = -1;
    let shelf = shelves.findLast(({ columns }) => (x = columns.take(width)) >= 0);
    if (!shelf) {
      const y = this.rows.take(shelfHeight);
      if (y < 0) return null;
      shelves.push((shelf = { y, height: shelfHeight, columns: new Spans(PAGE_SIZE) }));
      x = shelf.columns.take(width);
    }
    addBox(this.unsent, { minX: x, minY: shelf.y, maxX: x + width, maxY: shelf.y + height });
    return { page: this, shelf, source: this.source, x, y: shelf.y, width, height };
  }

  release({ shelf, x, y, width, height }: Slot): void {
    this.context.clearRect(x, y, width, height);
    shelf.columns.giveBack(x, width);
    if (!shelf.columns.isUnused) return;
    const shelves = this.shelves.get(shelf.height)!;
    shelves.splice(shelves.indexOf(shelf), 1);
    this.rows.giveBack(y, shelf.height);
  }

  upload(): void {
    const { unsent, source, context, engine } = this;
    if (isEmpty(unsent) || source.resource) return;
    const { minX: x, minY: y, maxX, maxY } = unsent;
    writeCanvas(engine.renderer, source, context.canvas, { x, y, width: maxX - x, height: maxY - y });
    clearBox(unsent);
  }

  free(): void {
    this.source.unload();
    // Safari counts a canvas against its limit until it is collected.
    this.context.canvas.width = this.context.canvas.height = 1;
    this.onFree();
  }
}
