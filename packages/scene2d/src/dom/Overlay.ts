import { Matrix, type PointData } from 'pixi.js';
import { displayToPage, OVERLAY, type Display } from '../input/Display';
import type { NodeStep } from '../input/eventPath';
import { boxInPage } from '../input/pageGeometry';
import { cornersOf, subtract } from '../common/polygons';
import { clipToViewport } from './clip';
import { coversOf } from './covers';
import { clipByMasks, type MaskShapes } from './masks';
import { pageCode, PageCodeRequest } from './pageCode';

export interface Placement {
  element: HTMLElement;
  /** Its node, as it is seen. */
  step: NodeStep;
}

const COVER = 'position:absolute;left:0;top:0;pointer-events:none;';

export const toCss = ({ a, b, c, d, tx, ty }: Matrix): string => `matrix(${a},${b},${c},${d},${tx},${ty})`;

const toPath = (polygon: PointData[]): string =>
  polygon.map(({ x, y }, index) => `${index ? 'L' : 'M'}${x} ${y}`).join('');

/** A sheet over a canvas, in its units, that holds elements of the page and clips each to its view. */
export class Overlay {
  readonly sheet: HTMLElement;
  placements: readonly Placement[] = [];
  /** Each element has a frame of its own, because moving it to another parent would take its focus away. */
  private readonly frames = new Map<HTMLElement, HTMLElement>();
  private readonly placement = new Matrix();
  /** The observers of the canvas's place, and the parent that it had when they began. */
  private watch: { parent: Node | null; stop(): void } | null = null;

  constructor(
    private readonly display: Display,
    zIndex: number,
  ) {
    // As on the canvas, a pinch must not zoom the page. What scrolls inside an element still does.
    this.sheet = this.createBox(`z-index:${zIndex};overflow:clip;transform-origin:0 0;touch-action:none`);
    this.sheet.toggleAttribute(OVERLAY);
  }

  /** Shows exactly these elements, in this order. */
  show(placements: readonly Placement[]): void {
    const { frames, sheet } = this;
    this.placements = placements;
    const wanted = new Set(placements.map(({ element }) => element));
    for (const [element, frame] of frames) {
      if (wanted.has(element)) continue;
      if (element.parentNode === frame) element.remove();
      frame.remove();
      frames.delete(element);
    }
    if (wanted.size === 0) {
      this.watch?.stop();
      this.watch = null;
      return sheet.remove();
    }

    const { width, height } = this.display.surface.size;
    const whole = cornersOf({ minX: 0, minY: 0, maxX: width, maxY: height }, Matrix.IDENTITY);
    const masks: MaskShapes = new Map();
    Object.assign(sheet.style, { width: `${width}px`, height: `${height}px` });
    for (const { element, step } of placements) {
      const frame = frames.get(element) ?? this.createBox('width:100%;height:100%');
      frames.set(element, frame);
      if (element.parentNode !== frame) frame.append(element);
      const { outlines, isBlocked } = coversOf(step);
      let pieces = [clipToViewport(whole, step.viewportStep)];
      for (const outline of outlines) pieces = pieces.flatMap((piece) => subtract(piece, outline));
      pieces = clipByMasks(pieces, step, masks);
      frame.style.clipPath = `path("M0 0${pieces.map(toPath).join('')}")`;
      frame.inert = isBlocked;
    }
    this.arrange(
      sheet,
      [...wanted].map((element) => frames.get(element)!),
    );
    this.followCanvas();
  }

  /** Lays the sheet over the canvas. Each frame calls it, and between frames the observers do. */
  followCanvas(): void {
    const { sheet, display, placement } = this;
    const { canvas, surface } = display;
    if (this.frames.size === 0) return;
    if (!canvas.isConnected) sheet.remove();
    else if (sheet.parentNode !== canvas.parentNode) canvas.after(sheet);
    this.watchCanvas();
    if (!canvas.isConnected) return;
    sheet.style.visibility = canvas.getClientRects().length > 0 ? '' : 'hidden';
    // The sheet is measured too, so that scrolling and positioned or transformed ancestors cancel out.
    const error = boxInPage(sheet)?.toPage.invert().append(displayToPage(display));
    if (!error || sheet.style.visibility) return;
    const { width, height } = surface.size;
    const isOff = (corner: PointData): boolean => {
      const { x, y } = error.apply(corner);
      return Math.hypot(x - corner.x, y - corner.y) > 0.05;
    };
    if (cornersOf({ minX: 0, minY: 0, maxX: width, maxY: height }, Matrix.IDENTITY).some(isOff))
      sheet.style.transform = toCss(placement.append(error));
  }

  private watchCanvas(): void {
    const { canvas, surface } = this.display;
    if (!pageCode.loaded) return void surface.engine.parts.get(PageCodeRequest);
    if (this.watch?.parent === canvas.parentNode) return;
    this.watch?.stop();
    const stop = pageCode.loaded.watchPlace(canvas, this.sheet, () => this.followCanvas());
    this.watch = { parent: canvas.parentNode, stop };
  }

  /** Puts the frames in order without moving the one that holds the focus. */
  private arrange(sheet: HTMLElement, frames: HTMLElement[]): void {
    let next = sheet.firstChild;
    for (const frame of frames) {
      if (frame === next || (frame.isConnected && frame.matches(':focus-within'))) next = frame.nextSibling;
      else sheet.insertBefore(frame, next);
    }
  }

  private createBox(style: string): HTMLElement {
    const box = this.display.canvas.ownerDocument.createElement('div');
    box.style.cssText = COVER + style;
    return box;
  }
}
