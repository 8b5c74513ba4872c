import type { BoundsData, Renderer, Size, Text, Texture } from 'pixi.js';
import type { Cached, Caches } from '../common/Caches';
import { remember } from '../common/remember';
import type { Backend } from '../pixi/Backend';
import { baseResolutionOf, createTextTexture, isFixedResolution, needsOwnTexture } from '../pixi/textDrawing';
import { rasterCornerOf, rasterSizeOf } from '../pixi/textDrawing';
import { TextCanvas } from '../pixi/TextCanvas';
import { AtlasPage, GUTTER, type AtlasEntry } from './AtlasPage';
import { PAGE_SIZE } from './loadText';

/** Text is rasterised at its base resolution times a power of two, within these. */
const MAX_STEPS = 3;
const MIN_STEPS = -10;
const MAX_RASTER_SIDE = 4096;
/** Keeps a scale of 1.0000001, from a rotation say, from doubling the raster. */
const TOLERANCE = 0.01;
/** Tiny glyphs come out of a font engine snapped to whole rows, and too bold or too faint. These are averaged down. */
const SAMPLES_WHEN_SHRUNK = 2;
const MAX_ENTRY_HEIGHT = PAGE_SIZE / 4;
/** What no drawing is using goes past this, whatever the memory budget. */
const MAX_BYTES = 48 * 2 ** 20;

/** A text at one resolution: an entry in an atlas page, or a texture of its own. */
export interface Raster {
  /** Null once that has been freed. */
  memory: Cached | null;
  entry?: AtlasEntry;
  texture?: Texture;
}

/** What it needs of an engine. */
export interface RasterOwner {
  readonly renderer: Renderer;
  readonly backend: Backend;
  readonly caches: Caches;
}

/** Rasterises texts for the scale that they are seen at. The texts are untouched, and no view affects another. */
export class TextRasters {
  private readonly rasters = new Map<string, Raster>();
  /** The keys of the rasters in each page and each texture. */
  private readonly contents = new Map<Cached, string[]>();
  private pages: AtlasPage[] = [];
  private canvas: TextCanvas | null = null;
  private bytes = 0;
  private trimmedIn = -1;

  constructor(private readonly engine: RasterOwner) {}

  get isEmpty(): boolean {
    return this.rasters.size === 0;
  }

  /** @param scale How many pixels one of its units covers. */
  resolutionFor(text: Text, scale: number, isTurned: boolean): number {
    const base = baseResolutionOf(text, this.engine.renderer);
    const wanted = Math.log2(scale / base);
    // Between two steps, the finer one would sparkle as it moved. A turned text's texels must stay within its margin.
    if (!(wanted > TOLERANCE)) {
      return base * 2 ** Math.max(MIN_STEPS, (isTurned ? Math.ceil(wanted - TOLERANCE) : Math.round(wanted)) || 0);
    }
    if (isFixedResolution(text)) return base;
    const { width, height } = rasterSizeOf(text);
    const room = Math.floor(Math.log2(MAX_RASTER_SIDE / ((Math.max(width, height) + 1) * base)));
    return base * 2 ** Math.max(0, Math.min(Math.ceil(wanted - TOLERANCE), room, MAX_STEPS));
  }

  get(text: Text, resolution: number, mayShare: boolean): Raster {
    const { caches, renderer } = this.engine;
    const isShrunk = resolution < baseResolutionOf(text, renderer);
    const isShared = mayShare && !needsOwnTexture(text);
    const sampling = isShared ? isShrunk : `${text.textureStyle?.scaleMode} ${text.autoGenerateMipmaps}`;
    const key = `${text.style.styleKey} ${resolution} ${sampling} ${text.text}`;
    const raster = remember(this.rasters, key, () => {
      const made = (isShared && this.addEntry(text, resolution, isShrunk)) || this.addTexture(text, resolution);
      if (!this.contents.has(made.memory!)) this.bytes += made.memory!.bytes;
      remember(this.contents, made.memory!, () => []).push(key);
      return made;
    });
    caches.use(raster.memory!);
    return raster;
  }

  /** Where an entry's texels lie in its text's space. The text is in the same place at every resolution. */
  boxOf(text: Text, { width, height }: AtlasEntry, resolution: number): BoundsData {
    const size = rasterSizeOf(text);
    const base = baseResolutionOf(text, this.engine.renderer);
    const corner = rasterCornerOf(text, size, base);
    const x = corner.x - (GUTTER + marginOf(size.width, resolution, resolution < base)) / resolution;
    const y = corner.y - (GUTTER + marginOf(size.height, resolution, resolution < base)) / resolution;
    return { minX: x, minY: y, maxX: x + width / resolution, maxY: y + height / resolution };
  }

  /** Call before drawing with what `get` gave. */
  upload(): void {
    this.canvas?.flush();
    for (const page of this.pages) page.upload(this.engine.renderer);
  }

  /** Null for a text that is too large to share a page. */
  private addEntry(text: Text, resolution: number, isShrunk: boolean): Raster | null {
    const samples = isShrunk ? SAMPLES_WHEN_SHRUNK : 1;
    const { width, height } = rasterSizeOf(text);
    const texels: Size = { width: Math.ceil(width * resolution), height: Math.ceil(height * resolution) };
    if (!(texels.width * samples <= PAGE_SIZE - 2 * GUTTER && texels.height <= MAX_ENTRY_HEIGHT)) return null;
    const [x, y] = [width, height].map((side) => marginOf(side, resolution, isShrunk) * samples);
    const drawn = { width: texels.width * samples, height: texels.height * samples };

    let page = this.pages.at(-1);
    let entry = page?.allocate(texels);
    if (!page || !entry) {
      this.makeRoom();
      const added: AtlasPage = new AtlasPage(() => this.forget(added));
      this.pages.push((page = added));
      entry = page.allocate(texels)!;
    }
    this.canvas ??= new TextCanvas(this.engine.renderer, PAGE_SIZE);
    this.canvas.draw(text, resolution * samples, { x, y }, drawn, page.writerFor(entry, samples));
    return { memory: page, entry };
  }

  private addTexture(text: Text, resolution: number): Raster {
    const { renderer, backend } = this.engine;
    this.makeRoom();
    const texture = createTextTexture(text, resolution, renderer);
    const { source } = texture;
    // Pixi lends the canvas to the next text, so it could never upload this one again.
    source.autoGarbageCollect = false;
    const free = (): void => {
      this.forget(memory);
      renderer.canvasText?.returnTexture(texture);
      backend.unload(source);
    };
    const memory: Cached = { bytes: source.pixelWidth * source.pixelHeight * 4, usedIn: 0, free };
    return { memory, texture };
  }

  private makeRoom(): void {
    const { caches } = this.engine;
    if (this.bytes <= MAX_BYTES || this.trimmedIn === caches.round) return;
    this.trimmedIn = caches.round;
    caches.free(this.bytes - MAX_BYTES, caches.round, this.contents.keys());
  }

  private forget(memory: Cached): void {
    for (const key of this.contents.get(memory) ?? []) {
      this.rasters.get(key)!.memory = null;
      this.rasters.delete(key);
    }
    if (this.contents.delete(memory)) this.bytes -= memory.bytes;
    if (memory instanceof AtlasPage) this.pages = this.pages.filter((page) => page !== memory);
    if (this.pages.length === 0) this.canvas = null;
  }
}

/** The texels before a text in its raster. Large ones overhang it, and do so by as little on each side. */
const marginOf = (side: number, resolution: number, isShrunk: boolean): number =>
  isShrunk ? (Math.ceil(side * resolution) - side * resolution) / 2 : 0;
