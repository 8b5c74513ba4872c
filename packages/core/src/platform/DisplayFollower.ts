import type { Size } from 'pixi.js';

export type SizeSource = HTMLElement | Window;

export const displayScale = (): number => globalThis.devicePixelRatio || 1;

export function measure(source: SizeSource): Size {
  if ('innerWidth' in source) return { width: source.innerWidth, height: source.innerHeight };
  return { width: source.clientWidth, height: source.clientHeight };
}

/** A media query misses a ratio that Chromium's device emulation sets, and any in Safari before 16. */
const SCALE_CHECK_MS = 1000;

function watchScale(onChange: () => void, signal: AbortSignal): void {
  let seen = 0;
  const check = (): void => {
    if (seen === displayScale()) return;
    if (seen) onChange();
    seen = displayScale();
    matchMedia(`(resolution: ${seen}dppx)`).addEventListener('change', check, { signal, once: true });
  };
  const timer = setInterval(check, SCALE_CHECK_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
  check();
}

/** Hears of a new size of an element, and of a new pixel ratio of the device. */
export class DisplayFollower {
  private readonly listening = new AbortController();
  private isResized = false;
  private wasInside = false;
  /** Undoes what `isolate` did. */
  private release?: () => void;

  constructor(
    private readonly source: SizeSource | undefined,
    private readonly canvas: HTMLCanvasElement,
    public followsScale: boolean,
    onChange: () => void,
  ) {
    const { signal } = this.listening;
    if (followsScale && typeof matchMedia === 'function') watchScale(onChange, signal);
    if (!source) return;
    const onResize = (): void => {
      this.isResized = true;
      onChange();
    };
    if ('innerWidth' in source) {
      source.addEventListener('resize', onResize, { signal });
    } else {
      const observer = new ResizeObserver((entries) => {
        if (entries.some(({ target }) => target === source)) onResize();
        else if (source.contains(canvas) !== this.wasInside) onChange();
      });
      observer.observe(source);
      // It may be put inside the element at any time.
      if (canvas.ownerDocument) observer.observe(canvas);
      signal.addEventListener('abort', () => observer.disconnect());
    }
  }

  /** The size that the canvas should have, if that may have changed since the last call. */
  takeSize(): Size | null {
    const { source, canvas, isResized } = this;
    const isInside = !!canvas.ownerDocument && !!(source as HTMLElement | undefined)?.contains?.(canvas);
    const hasMoved = isInside !== this.wasInside;
    this.wasInside = isInside;
    this.isResized = false;
    if (!source || !(isResized || hasMoved)) return null;
    const isInFlow = isInside && !/absolute|fixed/.test(getComputedStyle(canvas).position);
    if (!isInFlow) {
      this.release?.();
      return measure(source);
    }
    const element = source as HTMLElement;
    if (!this.release) this.isolate(element);
    const { paddingLeft, paddingRight, paddingTop, paddingBottom } = getComputedStyle(element);
    const [left, right, top, bottom] = [paddingLeft, paddingRight, paddingTop, paddingBottom].map(parseFloat);
    const inside = (length: number, padding: number): number => Math.max(length - (padding || 0), 0);
    return { width: inside(element.clientWidth, left + right), height: inside(element.clientHeight, top + bottom) };
  }

  /** An element that gets its size from the canvas in it would grow with it in every frame, and never shrink. */
  private isolate(element: HTMLElement): void {
    const { style } = element;
    const own = this.canvas.style;
    const { contain } = style;
    const { verticalAlign } = own;
    const others = getComputedStyle(element).contain.replace(/none|\S*size/, '');
    style.contain = /strict|content/.test(others) ? 'strict' : `size ${others}`;
    // On a line of text, it would leave a gap below it.
    own.verticalAlign ||= 'top';
    this.release = () => {
      style.contain = contain;
      own.verticalAlign = verticalAlign;
      this.release = undefined;
    };
  }

  destroy(): void {
    this.listening.abort();
    this.release?.();
  }
}
