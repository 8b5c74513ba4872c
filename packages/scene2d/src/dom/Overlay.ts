import type { Engine } from '@oriel/core';
import { Matrix, type PointData } from 'pixi.js';
import type { NodeStep } from '../input/eventPath';
import { windowToPage } from '../input/page';
import { clipToViewport, cornersOf, subtract } from './clip';
import { coversOf } from './covers';

export interface Placement {
  element: HTMLElement;
  /** Its node, as it is seen. */
  step: NodeStep;
}

const COVER = 'position:absolute;left:0;top:0;pointer-events:none;';

export const toCss = ({ a, b, c, d, tx, ty }: Matrix): string => `matrix(${a},${b},${c},${d},${tx},${ty})`;

const toPath = (polygon: PointData[]): string =>
  polygon.map(({ x, y }, index) => `${index ? 'L' : 'M'}${x} ${y}`).join('');

/** A sheet over the canvas, in the window's units, that holds elements of the page and clips each to its view. */
export class Overlay {
  private sheet: HTMLElement | null = null;
  /** Each element has a frame of its own, because moving it to another parent would take its focus away. */
  private readonly frames = new Map<HTMLElement, HTMLElement>();
  private readonly placement = new Matrix();

  constructor(
    private readonly engine: Engine,
    private readonly zIndex: number,
  ) {}

  /** Shows exactly these elements, in this order. */
  show(placements: readonly Placement[]): void {
    const { frames, engine } = this;
    const wanted = new Set(placements.map(({ element }) => element));
    for (const [element, frame] of frames) {
      if (wanted.has(element)) continue;
      if (element.parentNode === frame) element.remove();
      frame.remove();
      frames.delete(element);
    }
    if (wanted.size === 0) return this.sheet?.remove();

    const { width, height } = engine.window.size;
    const whole = cornersOf({ minX: 0, minY: 0, maxX: width, maxY: height }, Matrix.IDENTITY);
    const sheet = (this.sheet ??= this.createBox(`z-index:${this.zIndex};overflow:clip;transform-origin:0 0`));
    Object.assign(sheet.style, { width: `${width}px`, height: `${height}px` });
    for (const { element, step } of placements) {
      const frame = frames.get(element) ?? this.createBox('width:100%;height:100%');
      frames.set(element, frame);
      if (element.parentNode !== frame) frame.append(element);
      const { outlines, isBlocked } = coversOf(step);
      let pieces = [clipToViewport(whole, step.viewportStep)];
      for (const outline of outlines) pieces = pieces.flatMap((piece) => subtract(piece, outline));
      frame.style.clipPath = `path("M0 0${pieces.map(toPath).join('')}")`;
      frame.inert = isBlocked;
    }
    this.arrange(
      sheet,
      [...wanted].map((element) => frames.get(element)!),
    );
    this.followCanvas();
  }

  contains(element: Element): boolean {
    return !!this.sheet?.contains(element);
  }

  /** Nothing reports that the canvas has moved in the page, so this runs in each frame that has elements. */
  followCanvas(): void {
    const { sheet, engine, placement } = this;
    if (!sheet || this.frames.size === 0) return;
    const { canvas } = engine;
    if (!canvas.isConnected) return sheet.remove();
    if (sheet.parentNode !== canvas.parentNode) canvas.after(sheet);
    // The sheet is measured too, so that scrolling and positioned or scaled ancestors cancel out.
    const wanted = windowToPage(engine);
    const { left, top, width, height } = sheet.getBoundingClientRect();
    const { size } = engine.window;
    const outerX = width / size.width / placement.a;
    const outerY = height / size.height / placement.d;
    const errors = [wanted.tx - left, wanted.ty - top, wanted.a * size.width - width, wanted.d * size.height - height];
    if (!(outerX * outerY * wanted.a * wanted.d > 0) || errors.every((error) => Math.abs(error) < 0.05)) return;
    placement.set(
      wanted.a / outerX,
      0,
      0,
      wanted.d / outerY,
      placement.tx + errors[0] / outerX,
      placement.ty + errors[1] / outerY,
    );
    sheet.style.transform = toCss(placement);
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
    const box = this.engine.canvas.ownerDocument.createElement('div');
    box.style.cssText = COVER + style;
    return box;
  }
}
