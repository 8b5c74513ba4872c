import { listenToSource, remember, type Cached, type Engine, type RasterContent } from '@oriel/core';
import { Matrix, type RectangleLike, type Texture, type TextureSource } from 'pixi.js';
import { looseFit, type Fit } from './fits';
import { Sheet } from './Sheet';
import { halvedSide, paintShrunk } from './shrinkImage';
import { canShareCanvas, isLargerThan } from './sources';

/** Keeps a scale of 0.4999999 from counting as less than a half. */
const TOLERANCE = 0.001;

/** A source as it is now. Any change of it makes a new one. */
interface Version extends Cached {
  id: number;
  isPaintable: boolean;
  /** For each frame, by the number of halvings each way. */
  fits: WeakMap<Texture, { frame: RectangleLike; byHalvings: Map<number, Fit> }>;
}

/**
 * For an engine: images at powers of two of their size. A GPU reads four texels for a pixel, so an image that is shrunk
 * by more than half turns to moiré. Mipmaps would mix the frames of an atlas.
 */
export class ShrunkImages {
  private readonly versions = new Map<TextureSource, Version>();
  private lastId = 0;

  constructor(private readonly engine: Engine) {}

  /**
   * Null where the texture itself will do.
   * @param toPixels From the texture's frame, in its source's units.
   * @param mayShrink Otherwise only an image that is too large for the device gets rasters.
   */
  fitOf(texture: Texture, { a, b, c, d }: Matrix, mayShrink: boolean): Fit | null {
    const { source, frame } = texture;
    const { resolution } = source;
    const across = halvingsFor(Math.sqrt(a * a + b * b) / resolution, frame.width * resolution);
    const down = halvingsFor(Math.sqrt(c * c + d * d) / resolution, frame.height * resolution);
    const isShrunk = mayShrink && across + down > 0 && source.minFilter === 'linear' && !source.autoGenerateMipmaps;
    if (!isShrunk && !isLargerThan(source, this.engine.maxTextureSize)) return null;
    const version = remember(this.versions, source, () => this.createVersion(source));
    this.engine.caches.use(version);
    if (!version.isPaintable || !(frame.width > 0 && frame.height > 0)) return null;
    let known = version.fits.get(texture);
    if (!known || !isSameFrame(known.frame, frame))
      version.fits.set(texture, (known = { frame: frame.clone(), byHalvings: new Map() }));
    return remember(known.byHalvings, across * 64 + down, () => createFit(texture, [across, down], version.id));
  }

  private createVersion(source: TextureSource): Version {
    const { resource, resourceWidth, resourceHeight, pixelWidth, pixelHeight } = source;
    const isPaintable = resourceWidth === pixelWidth && resourceHeight === pixelHeight && canShareCanvas(resource);
    let stopListening = (): void => {};
    const free = (): void => {
      if (this.versions.get(source) !== version) return;
      stopListening();
      this.versions.delete(source);
      this.engine.caches.delete(version);
    };
    const version: Version = { id: ++this.lastId, isPaintable, fits: new WeakMap(), bytes: 0, usedIn: 0, free };
    stopListening = listenToSource(source, free, false);
    return version;
  }
}

/** As many as leave the GPU to shrink it by at most half. */
const halvingsFor = (scale: number, pixels: number): number =>
  scale >= 0.5 ? 0 : Math.max(0, Math.min(Math.ceil(-Math.log2(scale) - TOLERANCE) - 1, Math.floor(Math.log2(pixels))));

const isSameFrame = (a: RectangleLike, b: RectangleLike): boolean =>
  a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;

function createFit({ source, frame }: Texture, halvings: readonly number[], id: number): Fit {
  const { resource, resolution } = source;
  const pixels = frame.clone().scale(resolution);
  const width = halvedSide(pixels.width, halvings[0]);
  const height = halvedSide(pixels.height, halvings[1]);
  const content: RasterContent = {
    key: `image ${id} ${pixels.x} ${pixels.y} ${pixels.width} ${pixels.height} ${halvings}`,
    box: { minX: 0, minY: 0, maxX: frame.width, maxY: frame.height },
    origin: { x: 0, y: 0 },
    minScale: 0,
    maxScale: resolution,
    isBlocky: source.magFilter === 'nearest' && !halvings.some(Boolean),
    isStackable: () => false,
    paint: (context, toCanvas) => paintShrunk(context, resource, pixels, halvings, toCanvas),
  };
  const toTexels = new Matrix().scale(width / frame.width, height / frame.height);
  return looseFit(content, new Sheet(content, toTexels, width, height, 0));
}
