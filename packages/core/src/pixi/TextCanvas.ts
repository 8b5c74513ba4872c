import { CanvasPool, DOMAdapter, Texture, TexturePool } from 'pixi.js';
import type { ICanvas, ICanvasRenderingContext2D, PointData, Renderer, Size, Text, TextStyle } from 'pixi.js';

/** Takes a text's pixels, with straight alpha, from the row at `start` on. Both numbers count bytes. */
export type PixelReader = (pixels: Uint8ClampedArray, start: number, stride: number) => void;

/** Stands in for the text system, which would upload the canvas and put it in its pool. */
const NO_UPLOAD = { _renderer: { texture: { initSource() {} } }, _retainCanvasContext: true };

/** Whether it has the same pixels wherever it is drawn. Gradients, paths and shadows may round differently. */
const isPlain = ({ _fill: fill, _stroke: stroke, dropShadow, tagStyles }: TextStyle): boolean =>
  fill?.texture === Texture.WHITE && !stroke && !dropShadow && !tagStyles;

/** WebKit keeps the face that a context found for a font, even a fallback, until it is given another font. */
export function forgetFont(context: ICanvasRenderingContext2D): void {
  context.font = '1px serif';
}

/**
 * Has Pixi draw texts on a canvas in main memory, one below the other, so that one read serves many. It goes by way of
 * the renderer's text system, which is there only if the program imports `Text`.
 */
export class TextCanvas {
  private readonly canvas: ICanvas;
  private readonly context: ICanvasRenderingContext2D;
  private readonly unusedTexture = new Texture();
  private corner: PointData = { x: 0, y: 0 };
  /** What has been drawn since the last read, and the size of all of it. */
  private readonly unread: { top: number; read: PixelReader }[] = [];
  private width = 0;
  private height = 0;

  constructor(
    private readonly renderer: Renderer,
    side: number,
  ) {
    this.canvas = DOMAdapter.get().createCanvas(side, side);
    const context = (this.context = this.canvas.getContext('2d', { willReadFrequently: true })!);
    context.resetTransform = () => context.setTransform(1, 0, 0, 1, this.corner.x, this.corner.y);
  }

  /** Calls `read` by the next `flush`. The margin and the size are in pixels. */
  draw({ text, style }: Text, resolution: number, margin: PointData, size: Size, read: PixelReader): void {
    const { canvas, context } = this;
    if (this.height + size.height > canvas.height || size.width > this.width * 2 || !isPlain(style)) this.flush();
    const top = this.height;
    const { getOptimalCanvasAndContext } = CanvasPool;
    const { getOptimalTexture } = TexturePool;
    this.corner = { x: margin.x, y: top + margin.y };
    this.width = Math.max(this.width, size.width);
    this.height += size.height;
    // Outside the saved state, so that the browser need not find the same font again for each text.
    context.font = style._fontString;
    context.save();
    context.beginPath();
    context.rect(0, top, size.width, size.height);
    context.clip();
    CanvasPool.getOptimalCanvasAndContext = () => ({ canvas, context });
    TexturePool.getOptimalTexture = () => this.unusedTexture;
    try {
      Reflect.apply(this.renderer.canvasText.getTexture, NO_UPLOAD, [{ text, style, resolution }]);
    } finally {
      CanvasPool.getOptimalCanvasAndContext = getOptimalCanvasAndContext;
      TexturePool.getOptimalTexture = getOptimalTexture;
      context.restore();
    }
    this.unread.push({ top, read });
  }

  flush(): void {
    const { context, width, height } = this;
    if (height === 0) return;
    const { data } = context.getImageData(0, 0, width, height);
    context.clearRect(0, 0, width, height);
    forgetFont(context);
    this.width = this.height = 0;
    for (const { top, read } of this.unread.splice(0)) read(data, top * width * 4, width * 4);
  }
}
