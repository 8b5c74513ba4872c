import { scaleWithin, type Cached, type CanvasCopier, type RenderTarget } from '@oriel/core';
import type { Size } from 'pixi.js';
import { contentSizeOf, isInSight, overlapsPage, pinNaturalSize } from './canvasLayout';
import type { Showing } from './Showing';

/** A canvas of the page and its target, which has its size and is drawn while it is in sight. Out of sight, its own pixels are a cache. */
export class FurtherCanvas implements Cached {
  usedIn = 0;
  readonly canvas: HTMLCanvasElement;
  readonly signal: AbortSignal;
  /** The page that it was last seen in, and what that page's observers have said of it. */
  page: Document | null = null;
  devicePixels?: Size;
  intersects = false;
  private readonly target: RenderTarget;
  /** A program that sets the canvas's width or height empties it. */
  private readonly attributes: MutationObserver;
  private ratio = 0;
  private isPinned = false;
  /** That of the target's picture which the canvas holds. */
  private revision = -1;

  constructor(private readonly showing: Showing) {
    const target = (this.target = showing.surface as RenderTarget);
    const { canvas, signal } = showing;
    this.canvas = canvas;
    this.signal = signal;
    showing.isInSight = false;
    const onEmptied = (): void => {
      this.revision = -1;
      target.engine.requestFrame();
    };
    canvas.addEventListener('contextrestored', onEmptied, { signal });
    this.attributes = new MutationObserver(onEmptied);
    this.attributes.observe(canvas, { attributeFilter: ['width', 'height'] });
    signal.addEventListener('abort', () => {
      this.attributes.disconnect();
      target.engine.caches.delete(this);
    });
  }

  get bytes(): number {
    return 4 * this.canvas.width * this.canvas.height;
  }

  /** Its size in the page is pinned, and doesn't follow. */
  free(): void {
    Object.assign(this.canvas, { width: 1, height: 1 });
    this.attributes.takeRecords();
    this.revision = -1;
  }

  get hasNewScreen(): boolean {
    return this.page !== this.canvas.ownerDocument || this.ratio !== this.currentRatio;
  }

  get mayComeIntoSight(): boolean {
    return !this.showing.isInSight && overlapsPage(this.canvas);
  }

  enter(page: Document | null): void {
    this.page = page;
    this.devicePixels = undefined;
    this.intersects = false;
    this.revision = -1;
  }

  /** Takes in the canvas's size, its screen's ratio and whether it is in sight. Returns whether any has changed. */
  follow(): boolean {
    const { canvas, target, showing } = this;
    const { size } = target;
    const { memory } = target.engine.scheduler;
    const wasInSight = showing.isInSight;
    this.ratio = this.currentRatio;
    const content = contentSizeOf(canvas);
    if (content && !this.isPinned) pinNaturalSize(canvas, this.signal);
    this.isPinned ||= !!content;
    showing.isInSight = !!content && (this.intersects || isInSight(canvas));
    if (content && showing.isInSight) this.resize(content);
    if (showing.isInSight) memory.caches.delete(this);
    else if (wasInSight) {
      memory.caches.use(this);
      memory.isUnchecked = true;
    }
    // Out of sight, it is drawn only for a sprite that shows it, and its memory may be freed.
    target.updateMode = showing.isInSight ? 'always' : 'when-visible';
    return showing.isInSight !== wasInSight || target.size !== size || (wasInSight && this.revision < 0);
  }

  /** The canvas gets a new size only with a new picture, so it is never seen empty. */
  present(copier: CanvasCopier): void {
    const { canvas, target } = this;
    if (target.revision === this.revision || !this.showing.isInSight || target.storage.isBlank) return;
    const { width, height } = target.pixelSize;
    const isResized = canvas.width !== width || canvas.height !== height;
    if (this.attributes.takeRecords().length > 0) this.revision = -1;
    if (isResized) Object.assign(canvas, { width, height });
    this.attributes.takeRecords();
    copier.copy(target.storage, isResized ? null : target.changesSince(this.revision), canvas.getContext('2d')!);
    this.revision = target.revision;
  }

  private get currentRatio(): number {
    return this.canvas.ownerDocument.defaultView?.devicePixelRatio ?? 1;
  }

  private resize(content: Size): void {
    const { target, ratio, devicePixels } = this;
    const scale = scaleWithin(content, ratio, target.engine.maxTextureSize);
    const [width, height] = (['width', 'height'] as const).map((side) => {
      // Where a box lies decides which way the browser rounds it. An emulated device reports the real one's pixels.
      const wanted = content[side] * scale;
      const told = devicePixels?.[side] ?? NaN;
      return scale === ratio && Math.abs(told - wanted) < 1 && told !== Math.round(wanted)
        ? told / scale
        : content[side];
    });
    target.resize(width, height, scale);
  }
}
