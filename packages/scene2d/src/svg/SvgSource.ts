import { createContext2d, type RasterContent } from '@oriel/core';
import { DOMAdapter, ImageSource, type Rectangle, type Size } from 'pixi.js';
import { uidOf } from '../pixi/nodeState';
import { canShareCanvas, type VectorSource } from '../rasters/sources';
import { decodeXml, SvgText } from './svgText';

/** The picture that Pixi's own renders show has this many pixels for each unit, up to this side. */
const PLAIN_RESOLUTION = 2;
const MAX_PLAIN_SIDE = 512;
/** Smaller than this many pixels, it is only a spot of colour. */
const MIN_SHARP_PIXELS = 4;

/**
 * An SVG file in one colour, as the source of a texture. Oriel's views have the browser paint it for each scale.
 * @internal
 */
export class SvgSource extends ImageSource implements VectorSource {
  private constructor(
    private readonly image: HTMLImageElement,
    private readonly size: Size,
  ) {
    const scale = Math.min(PLAIN_RESOLUTION, MAX_PLAIN_SIDE / Math.max(size.width, size.height));
    const width = Math.ceil(size.width * scale);
    const height = Math.ceil(size.height * scale);
    const context = createContext2d(width, height);
    context.drawImage(image, 0, 0, width, height);
    super({ resource: context.canvas, resolution: scale, label: 'SVG', scaleMode: 'linear' });
    // Its pixels are a whole number, and its units need not be.
    Object.assign(this, size);
  }

  /** As an image, a file runs no script and loads nothing from elsewhere. */
  static async load(file: SvgText, color: string | null): Promise<SvgSource> {
    const image = createImage();
    try {
      // From a `blob:` address, a file with HTML in it would count as foreign, and could not go to the GPU.
      image.src = `data:image/svg+xml,${encodeURIComponent(file.write(color))}`;
      await image.decode();
    } catch (cause) {
      const remedy = `Open it in a browser to see where. A page's Content-Security-Policy must also allow "img-src data:".`;
      throw new Error(`it is not well-formed XML. ${remedy}`, { cause });
    }
    const source = new SvgSource(image, file.size);
    if (canShareCanvas(source.resource as HTMLCanvasElement)) return source;
    throw new Error(`this browser keeps its pixels from the GPU. Save it without <foreignObject>.`);
  }

  /** For the sprite of a scene file, whose sizes are those that a page would give. */
  static loadAsInPage(bytes: Uint8Array): Promise<SvgSource> {
    return SvgSource.load(new SvgText(decodeXml(bytes), true), null);
  }

  contentOf({ x, y, width, height }: Rectangle): RasterContent {
    const { image, size } = this;
    return {
      key: `svg ${uidOf(this)} ${x} ${y} ${width} ${height}`,
      box: { minX: 0, minY: 0, maxX: width, maxY: height },
      origin: { x: 0, y: 0 },
      minScale: MIN_SHARP_PIXELS / Math.max(width, height),
      maxScale: Infinity,
      isBlocky: false,
      isStackable: () => false,
      paint(context, { a, b, c, d, tx, ty }) {
        context.setTransform(a, b, c, d, tx, ty);
        if (width < size.width || height < size.height) {
          context.rect(0, 0, width, height);
          context.clip();
        }
        context.drawImage(image, -x, -y, size.width, size.height);
      },
    };
  }
}

function createImage(): HTMLImageElement {
  try {
    return DOMAdapter.get().createImage() as HTMLImageElement;
  } catch (cause) {
    throw new Error('nothing can draw SVG here: a worker has no images. Draw it in the page, or in Node.', { cause });
  }
}
