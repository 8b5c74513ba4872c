import { autoUpdate } from '@floating-ui/dom';

/**
 * Calls `listener` when a canvas, or the sheet over it, may have moved in the page: by a scroll, a change of layout, or a
 * transform. The result stops that.
 */
export function watchPlace(canvas: HTMLElement, sheet: HTMLElement, listener: () => void): () => void {
  let stops: (() => void)[] = [];
  // This may be called from a `ResizeObserver`, where beginning to observe a size is reported as an error.
  const timer = setTimeout(() => {
    // `autoUpdate` calls back before it returns, and the listener may want to stop it.
    const later = (): void => queueMicrotask(listener);
    stops = [autoUpdate(canvas, null, later), autoUpdate(sheet, null, later, { elementResize: false })];
  });
  // Those observers miss a transform that shrinks the canvas within its old place.
  const styles = new MutationObserver(listener);
  const listening = new AbortController();
  styles.observe(canvas, { attributeFilter: ['style', 'class'] });
  for (const type of ['transitionend', 'animationend'])
    canvas.addEventListener(type, listener, { signal: listening.signal });
  return () => {
    clearTimeout(timer);
    for (const stop of stops) stop();
    styles.disconnect();
    listening.abort();
  };
}
