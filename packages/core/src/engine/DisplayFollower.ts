import type { Size } from 'pixi.js';
import type { Engine } from './Engine';

export type SizeSource = HTMLElement | Window;

export const displayScale = (): number => globalThis.devicePixelRatio || 1;

export function measure(source: SizeSource): Size {
  if ('innerWidth' in source) return { width: source.innerWidth, height: source.innerHeight };
  return { width: source.clientWidth, height: source.clientHeight };
}

/**
 * Keeps an engine at its element's size and the device's pixel ratio. A resize empties the canvas, so it is made at
 * the start of a frame, which then redraws before the page is painted.
 */
export class DisplayFollower {
  private pendingSize: Size | null = null;
  private readonly listening = new AbortController();

  constructor(
    source: SizeSource | undefined,
    public followsScale: boolean,
  ) {
    if (!source) return;
    const { signal } = this.listening;
    const onResize = (): void => void (this.pendingSize = measure(source));
    if ('innerWidth' in source) {
      source.addEventListener('resize', onResize, { signal });
    } else {
      const observer = new ResizeObserver(onResize);
      observer.observe(source);
      signal.addEventListener('abort', () => observer.disconnect());
    }
  }

  apply(engine: Engine): void {
    const { followsScale } = this;
    const scale = followsScale ? displayScale() : engine.window.scale;
    if (!this.pendingSize && scale === engine.window.scale) return;
    const { width, height } = this.pendingSize ?? engine.window.size;
    this.pendingSize = null;
    engine.resize(width, height, scale);
    this.followsScale = followsScale;
  }

  destroy(): void {
    this.listening.abort();
  }
}
