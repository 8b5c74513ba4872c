import { Rectangle, type Size, type WebGLRenderer } from 'pixi.js';
import { Hooks } from '../common/Hooks';
import { beforeCanvasRender, canBlitToCanvas, stageOnWebGl } from '../pixi/stages';
import type { Storage } from '../pixi/Storage';
import type { Engine } from './Engine';

/** Sizes are rounded up to this, so that areas of about one size need no new memory. */
const STEP = 64;
/** How many copies in a row may use under a quarter of it before it shrinks. */
const MAX_SMALL_COPIES = 8;

/**
 * The engine's WebGL canvas, while pictures pass through it. The browser copies all of it each time, so one that
 * nothing shows is kept just large enough. One that is in use gets its size and its picture back within the frame.
 */
export class BorrowedCanvas {
  private readonly canBlit: boolean;
  /** What has been overwritten of the window's picture. */
  private spoiled: Rectangle | null = null;
  private smallCopies = 0;

  constructor(
    private readonly engine: Engine,
    private readonly renderer: WebGLRenderer,
  ) {
    const { canvas, backend } = engine;
    const hooks = new Hooks();
    this.canBlit = canBlitToCanvas(renderer);
    hooks.before(backend, 'present', (args) => {
      if (this.restoreSize()) args[1] = null;
      else if (this.spoiled && args[1]) args[1] = [...args[1], this.spoiled];
      this.spoiled = null;
    });
    beforeCanvasRender(renderer, hooks, () => this.restoreSize());
    // It may be put in the page later.
    const observer = new ResizeObserver(() => this.giveBack());
    if (canvas.ownerDocument) observer.observe(canvas);
    engine.once('destroy', () => {
      observer.disconnect();
      hooks.undo();
      this.restoreSize();
    });
  }

  /** Returns the largest area that it can take at once. */
  makeRoom({ width, height }: Size): Size {
    const { canvas } = this.engine;
    const { gl } = this.renderer;
    if (!this.canBlit) return canvas;
    const [across, down] = [width, height].map((side) => Math.ceil(side / STEP) * STEP);
    this.smallCopies = across * down * 4 < canvas.width * canvas.height && !this.isInUse ? this.smallCopies + 1 : 0;
    if (this.smallCopies > MAX_SMALL_COPIES) Object.assign(canvas, { width: across, height: down });
    if (canvas.width < width) canvas.width = across;
    if (canvas.height < height) canvas.height = down;
    // The browser may give less than was asked for, and a lost context has nothing.
    return { width: gl.drawingBufferWidth || width, height: gl.drawingBufferHeight || height };
  }

  stage(storage: Storage, area: Rectangle): HTMLCanvasElement {
    stageOnWebGl(this.renderer, storage, area);
    (this.spoiled ??= new Rectangle()).enlarge(new Rectangle(0, 0, area.width, area.height));
    return this.engine.canvas;
  }

  giveBack(): void {
    const { backend, window } = this.engine;
    if (this.spoiled && this.isInUse && !window.storage.isBlank && !backend.isLost) backend.present(window.storage, []);
  }

  private get isInUse(): boolean {
    const { canvas, window } = this.engine;
    return canvas.isConnected !== false || !!window.draw;
  }

  private restoreSize(): boolean {
    const { canvas, view } = this.renderer;
    const { pixelWidth: width, pixelHeight: height } = view.texture.source;
    if (canvas.width === width && canvas.height === height) return false;
    Object.assign(canvas, { width, height });
    this.spoiled &&= new Rectangle(0, 0, width, height);
    return true;
  }
}
