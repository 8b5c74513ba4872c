import { CanvasTextMetrics, DOMAdapter, type Container, type Text, type TextStyle } from 'pixi.js';

/** Notices fonts that finish loading after text was drawn in a fallback. Pixi keeps that raster for good. */
export class WebFonts {
  /** The families that have arrived since this began to watch, in lower case. */
  readonly arrived: string[] = [];
  private readonly fonts: FontFaceSet | null | undefined = DOMAdapter.get().getFontFaceSet();
  private readonly known = new WeakSet<FontFace>();
  /** How many of the arrivals each style has been brought up to date with. */
  private readonly caughtUp = new WeakMap<TextStyle, number>();
  private size = 0;
  private polledFrame = -1;

  constructor() {
    this.fonts?.addEventListener('loadingdone', this.takeInFaces);
    this.takeInFaces();
    this.arrived.length = 0;
  }

  /** A face that is added once it has loaded, as Pixi's `Assets` does, fires no event. */
  poll(frameNumber: number): void {
    if (frameNumber !== this.polledFrame && this.fonts && this.fonts.size !== this.size) this.takeInFaces();
    this.polledFrame = frameNumber;
  }

  /** Has each text in a tree rasterised again if its font has arrived since it last was. */
  refresh(node: Container): void {
    for (const child of node.children) this.refresh(child);
    if (node.renderPipeId !== 'text') return;
    const { style } = node as Text;
    const families = String(style.fontFamily).toLowerCase();
    const fresh = this.arrived.slice(this.caughtUp.get(style) ?? 0);
    this.caughtUp.set(style, this.arrived.length);
    if (fresh.some((family) => families.includes(family))) style.update();
  }

  destroy(): void {
    this.fonts?.removeEventListener('loadingdone', this.takeInFaces);
  }

  private readonly takeInFaces = (): void => {
    this.size = this.fonts?.size ?? 0;
    for (const face of this.fonts ?? []) {
      if (face.status !== 'loaded' || this.known.has(face)) continue;
      this.known.add(face);
      this.arrived.push(face.family.replaceAll('"', '').toLowerCase());
      CanvasTextMetrics.clearMetrics();
    }
  };
}
