import type { Size } from 'pixi.js';

export interface PageListener {
  /** @param pixels Its content box in the device's pixels, where the browser tells. */
  resized(canvas: Element, pixels: Size | undefined): void;
  /** It has come into sight, or gone out of it. This is told a frame late. */
  crossed(canvas: Element, isIn: boolean): void;
  scrolled(): void;
  visibilityChanged(): void;
}

/** Observes the canvases of one page, for as long as it has any. */
export class PageWatcher {
  private readonly life = new AbortController();
  private readonly watched = new Set<Element>();
  private readonly sizes: ResizeObserver;
  private readonly sights: IntersectionObserver;

  constructor(window: Window & typeof globalThis, listener: PageListener) {
    const { signal } = this;
    this.sizes = new window.ResizeObserver((entries) => {
      for (const { target, devicePixelContentBoxSize } of entries) {
        const box = devicePixelContentBoxSize?.[0];
        listener.resized(target, box && { width: box.inlineSize, height: box.blockSize });
      }
    });
    this.sights = new window.IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) listener.crossed(target, isIntersecting);
    });
    for (const type of ['scroll', 'resize'])
      window.addEventListener(type, listener.scrolled, { signal, capture: true });
    for (const type of ['visibilitychange', 'pagehide'])
      window.addEventListener(type, listener.visibilityChanged, { signal, capture: true });
  }

  get signal(): AbortSignal {
    return this.life.signal;
  }

  watch(canvas: Element): void {
    // That box changes with the pixel ratio too. Safari lacks it.
    const hasPixels = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype;
    this.watched.add(canvas);
    this.sizes.observe(canvas, { box: hasPixels ? 'device-pixel-content-box' : 'content-box' });
    this.sights.observe(canvas);
  }

  /** Returns how many are left. */
  unwatch(canvas: Element): number {
    this.watched.delete(canvas);
    this.sizes.unobserve(canvas);
    this.sights.unobserve(canvas);
    if (this.watched.size === 0) this.life.abort();
    return this.watched.size;
  }
}
