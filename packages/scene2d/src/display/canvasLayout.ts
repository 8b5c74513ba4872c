import { Rectangle, type Size } from 'pixi.js';
import { boxInPage, contentOf, layoutParentOf } from '../input/pageGeometry';

/** In CSS pixels, before any transform. Null if it is not laid out, or has no area. */
export function contentSizeOf(canvas: HTMLCanvasElement): Size | null {
  const box = canvas.isConnected ? boxInPage(canvas) : null;
  const content = box && contentOf(box);
  return content && content.width > 0 && content.height > 0 ? content : null;
}

const boundsOf = (element: Element): Rectangle => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return new Rectangle(x, y, width, height);
};

function partInPage(canvas: HTMLCanvasElement): Rectangle {
  const window = canvas.ownerDocument.defaultView;
  return boundsOf(canvas).fit(new Rectangle(0, 0, window?.innerWidth, window?.innerHeight));
}

export const overlapsPage = (canvas: HTMLCanvasElement): boolean => !partInPage(canvas).isEmpty();

/** Tells at once what an `IntersectionObserver` tells a frame late. It may miss a canvas that escapes a clip. */
export function isInSight(canvas: HTMLCanvasElement): boolean {
  const part = partInPage(canvas);
  const { body } = canvas.ownerDocument;
  for (let at = layoutParentOf(canvas); at && at !== body && !part.isEmpty(); at = layoutParentOf(at))
    if (getComputedStyle(at).overflow !== 'visible') part.fit(boundsOf(at));
  return !part.isEmpty();
}

/**
 * Where CSS leaves a side of a canvas open, its pixels decide it, and at a ratio of 2 it would double without end.
 * This keeps the size that its attributes give it now, and puts them back when `signal` aborts. Call it while the canvas
 * is laid out.
 */
export function pinNaturalSize(canvas: HTMLCanvasElement, signal: AbortSignal): void {
  const { width, height, style } = canvas;
  const computed = getComputedStyle(canvas);
  const attributes = ['width', 'height'].map((name) => [name, canvas.getAttribute(name)] as const);
  const before = {
    contain: style.contain,
    containIntrinsicSize: style.containIntrinsicSize,
    aspectRatio: style.aspectRatio,
  };
  if (computed.aspectRatio.startsWith('auto')) style.aspectRatio = `${width} / ${height}`;
  Object.assign(style, { contain: 'size', containIntrinsicSize: `${width}px ${height}px` });
  // Safari 16 has no intrinsic size to give, so there a canvas with both sides open has just collapsed.
  if (!contentSizeOf(canvas)) {
    Object.assign(before, { width: style.width });
    style.width = `${width}px`;
  }
  signal.addEventListener('abort', () => {
    Object.assign(style, before);
    for (const [name, value] of attributes) {
      // Setting it also empties the canvas.
      canvas.setAttribute(name, value ?? '1');
      if (value === null) canvas.removeAttribute(name);
    }
  });
}
