import { TextureSource, type Renderer, type Size } from 'pixi.js';
import type { Cached } from '../common/Caches';
import type { PixelReader } from '../pixi/TextCanvas';
import { uploadRows } from '../pixi/textDrawing';
import { PAGE_SIZE } from './loadText';

/** Each entry has an empty texel all round, so that none bleeds into the next. */
export const GUTTER = 1;

/** A rectangle of texels in an atlas page. */
export interface AtlasEntry {
  source: TextureSource;
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A row of entries of about one height. */
interface Shelf {
  y: number;
  height: number;
  /** How far it is filled, and how far that has been uploaded. */
  end: number;
  uploaded: number;
  rows: Uint8Array<ArrayBuffer> | null;
}

/** A texture that many small pictures share. It is filled shelf by shelf, and freed as a whole. */
export class AtlasPage implements Cached {
  readonly bytes = PAGE_SIZE * PAGE_SIZE * 4;
  usedIn = 0;
  private readonly source = new TextureSource({
    label: 'text atlas',
    width: PAGE_SIZE,
    height: PAGE_SIZE,
    resolution: 1,
    format: 'rgba8unorm',
    alphaMode: 'premultiplied-alpha',
    scaleMode: 'linear',
    autoGenerateMipmaps: false,
  });
  /** The shelf of each height that is being filled, and all that have something to upload. */
  private readonly open = new Map<number, Shelf>();
  private readonly pending = new Set<Shelf>();
  private end = 0;

  constructor(private readonly onFree: () => void) {}

  /** Finds room for a picture. The entry includes its gutter. Null if the page is too full. */
  allocate(size: Size): (AtlasEntry & { shelf: Shelf }) | null {
    const [width, height] = [size.width + 2 * GUTTER, size.height + 2 * GUTTER];
    const step = 2 ** Math.max(1, Math.floor(Math.log2(height)) - 3);
    const shelfHeight = Math.ceil(height / step) * step;
    let shelf = this.open.get(shelfHeight);
    if (!shelf || shelf.end + width > PAGE_SIZE) {
      if (this.end + shelfHeight > PAGE_SIZE) return null;
      this.open.set(shelfHeight, (shelf = { y: this.end, height: shelfHeight, end: 0, uploaded: 0, rows: null }));
      this.end += shelfHeight;
    }
    shelf.end += width;
    return { source: this.source, x: shelf.end - width, y: shelf.y, width, height, shelf };
  }

  /** What fills an entry, from pixels of which there are `samples` each way for a texel. */
  writerFor({ x, width, height, shelf }: AtlasEntry & { shelf: Shelf }, samples: number): PixelReader {
    const rows = (shelf.rows ??= new Uint8Array(shelf.height * PAGE_SIZE * 4));
    this.pending.add(shelf);
    return (pixels, start, stride) => {
      for (let row = GUTTER; row < height - GUTTER; row++, start += stride * samples) {
        const to = (row * PAGE_SIZE + x + GUTTER) * 4;
        averageRow(pixels, start, stride, samples, rows.subarray(to, to + (width - 2 * GUTTER) * 4));
      }
    };
  }

  upload(renderer: Renderer): void {
    for (const shelf of this.pending) {
      const { y, height, uploaded, end } = shelf;
      uploadRows(renderer, this.source, shelf.rows!, { minX: uploaded, minY: y, maxX: end, maxY: y + height });
      shelf.uploaded = end;
      shelf.rows = null;
    }
    this.pending.clear();
  }

  free(): void {
    this.source.unload();
    this.onFree();
  }
}

/** Fills `texels`, premultiplied, each from a square of pixels with straight alpha. */
function averageRow(
  pixels: Uint8ClampedArray,
  start: number,
  stride: number,
  samples: number,
  texels: Uint8Array,
): void {
  const share = 1 / (255 * samples * samples);
  for (let to = 0; to < texels.length; to += 4, start += samples * 4) {
    let red = 0,
      green = 0,
      blue = 0,
      alpha = 0;
    for (let line = start; line < start + samples * stride; line += stride) {
      for (let at = line; at < line + samples * 4; at += 4) {
        const weight = pixels[at + 3];
        red += pixels[at] * weight;
        green += pixels[at + 1] * weight;
        blue += pixels[at + 2] * weight;
        alpha += 255 * weight;
      }
    }
    texels[to] = red * share + 0.5;
    texels[to + 1] = green * share + 0.5;
    texels[to + 2] = blue * share + 0.5;
    texels[to + 3] = alpha * share + 0.5;
  }
}
