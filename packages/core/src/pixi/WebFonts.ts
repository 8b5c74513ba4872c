import { Cache, CanvasPool, CanvasTextMetrics, DOMAdapter } from 'pixi.js';
import type { Container, DynamicBitmapFont, Renderer, Text, TextStyle } from 'pixi.js';
import type { Hooks } from '../common/Hooks';
import { Signal } from '../common/Signal';

import { enlargeMeasurementCache } from './measurementCache';
import { watchFontFaces } from './watchFontFaces';

/**
 * Brings text up to date with the page's fonts, where Pixi would keep its first raster for good. `changed` notifies
 * when a font comes, goes or loads, after which each tree needs a `refresh`.
 */
export class WebFonts {
  readonly changed = new Signal();
  /** Counts the changes. */
  version = 0;
  /** The version at which each family, in lower case, last changed. */
  private readonly changedAt = new Map<string, number>();
  private readonly refreshedAt = new WeakMap<TextStyle, number>();

  constructor(
    private readonly renderer: Renderer,
    hooks: Hooks,
  ) {
    const fonts = DOMAdapter.get().getFontFaceSet();
    if (fonts) hooks.onUndo(watchFontFaces(fonts, (families) => this.takeIn(families)));
    if (renderer.gc.enabled) hooks.onUndo(enlargeMeasurementCache());
  }

  /** Has each text in a tree laid out and rasterised again if one of its fonts has changed since it last was. */
  refresh(node: Container): void {
    for (const child of node.children) this.refresh(child);
    if ('_didTextUpdate' in node) this.refreshStyle((node as Text).style);
  }

  /** Each measurement holds its style, and so the text and its tree. */
  forgetMeasurements(): void {
    if (this.renderer.gc.enabled) CanvasTextMetrics['_measurementCache'].clear();
  }

  private takeIn(families: string[]): void {
    this.version++;
    for (const family of families) this.changedAt.set(family.replace(/["']/g, '').toLowerCase(), this.version);
    CanvasTextMetrics.clearMetrics();
    // WebKit keeps the face that a context found for a font, even a fallback, until it is given another font.
    CanvasTextMetrics._context.font = '1px serif';
    CanvasPool.clear();
    this.dropGeneratedBitmapFonts();
    // Text that was drawn or measured may be in no tree just now.
    const drawn: Record<string, Text | null> = this.renderer.renderPipes.text?.['_managedTexts'].items ?? {};
    const measured: CanvasTextMetrics[] = CanvasTextMetrics['_measurementCache'].values();
    for (const each of [...Object.values(drawn), ...measured]) if (each?.style) this.refreshStyle(each.style);
    this.changed.notify();
  }

  /** Pixi makes a font for a `BitmapText` that names no installed one, and keeps it under a key of this form. */
  private dropGeneratedBitmapFonts(): void {
    for (const [key, font] of Cache['_cache'] as Map<string, DynamicBitmapFont | undefined>) {
      if (!font?.ensureCharacters || key.endsWith('-bitmap')) continue;
      if (this.hasChanged(font['_style'], this.version - 1)) Cache.remove(key);
    }
  }

  private refreshStyle(style: TextStyle): void {
    const since = this.refreshedAt.get(style) ?? 0;
    if (since === this.version) return;
    this.refreshedAt.set(style, this.version);
    if (this.hasChanged(style, since)) style.update();
  }

  private hasChanged(style: TextStyle, since: number): boolean {
    const lists = [style, ...Object.values(style.tagStyles ?? {})].map(({ fontFamily }) => fontFamily);
    const families = lists.join().replace(/["']/g, '').toLowerCase().split(',');
    return families.some((family) => (this.changedAt.get(family.trim()) ?? 0) > since);
  }
}
