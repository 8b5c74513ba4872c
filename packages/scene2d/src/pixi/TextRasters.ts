import { BatchableSprite, updateTextBounds, type Container, type Renderer, type Text } from 'pixi.js';

/** A node, and a list of what to call when its content changes. */
interface NodeRecord {
  readonly node: Container;
  ensureDetails(): { releases: (() => void)[] };
}

/** The most that text is rasterised above the renderer's resolution. */
const MAX_ZOOM = 8;
const MAX_RASTER_SIDE = 4096;
/** Keeps a scale of 1.0000001, from a rotation say, from doubling the raster. */
const TOLERANCE = 0.01;

interface Raster {
  key: string;
  element: BatchableSprite;
}

/**
 * Sharper rasters for text that is seen magnified. Pixi keeps one raster for each text; these are kept beside it, one
 * for each zoom step, so the text itself is untouched and no view affects another.
 */
export class TextRasters {
  private readonly rasters = new Map<NodeRecord, Map<number, Raster>>();

  constructor(private readonly renderer: Renderer) {}

  /** What to draw for a text that one unit of covers `scale` pixels. Null if Pixi's own raster is the right one. */
  elementFor(record: NodeRecord, scale: number): BatchableSprite | null {
    const text = record.node as Text;
    const base = this.renderer.resolution;
    if (text.renderPipeId !== 'text' || !text._autoResolution || !(scale > base * (1 + TOLERANCE))) return null;
    const { width, height } = text.bounds;
    const room = MAX_RASTER_SIDE / ((Math.max(width, height) + text.style._getFinalPadding() * 2 + 1) * base);
    const steps = Math.min(
      Math.ceil(Math.log2(scale / base) - TOLERANCE),
      Math.floor(Math.log2(Math.min(room, MAX_ZOOM))),
    );
    if (steps < 1) return null;

    const resolution = base * 2 ** steps;
    let byResolution = this.rasters.get(record);
    if (!byResolution) {
      this.rasters.set(record, (byResolution = new Map()));
      record.ensureDetails().releases.push(() => this.release(record));
    }
    if (!byResolution.has(resolution)) byResolution.set(resolution, this.rasterise(text, resolution));
    return byResolution.get(resolution)!.element;
  }

  clear(): void {
    for (const record of this.rasters.keys()) this.release(record);
  }

  private rasterise(text: Text, resolution: number): Raster {
    const { style, textureStyle, autoGenerateMipmaps } = text;
    const key = `${text.text}:${style.styleKey}:${resolution}`;
    const standIn = { text: text.text, style, textureStyle, autoGenerateMipmaps, resolution, styleKey: key };
    const element = Object.assign(new BatchableSprite(), {
      renderable: text,
      transform: text.groupTransform,
      texture: this.renderer.canvasText.getManagedTexture(standIn as Text),
      bounds: { minX: 0, minY: 0, maxX: 0, maxY: 0 },
      roundPixels: this.renderer._roundPixels | text._roundPixels,
    });
    updateTextBounds(element, text);
    return { key, element };
  }

  private release(record: NodeRecord): void {
    for (const { key } of this.rasters.get(record)?.values() ?? [])
      this.renderer.canvasText.decreaseReferenceCount(key);
    this.rasters.delete(record);
  }
}
