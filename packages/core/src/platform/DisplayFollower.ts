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
  /** A size that has yet to be taken. */
  size: Size | null = null;
  private readonly listening = new AbortController();

  constructor(
    source: SizeSource | undefined,
    public followsScale: boolean,
    onChange: () => void,
  ) {
    const { signal } = this.listening;
    if (followsScale && typeof matchMedia === 'function') watchScale(onChange, signal);
    if (!source) return;
    const onResize = (): void => {
      this.size = measure(source);
      onChange();
    };
    if ('innerWidth' in source) {
      source.addEventListener('resize', onResize, { signal });
    } else {
      const observer = new ResizeObserver(onResize);
      observer.observe(source);
      signal.addEventListener('abort', () => observer.disconnect());
    }
  }

  destroy(): void {
    this.listening.abort();
  }
}
