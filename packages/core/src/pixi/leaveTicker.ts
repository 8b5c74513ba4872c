import { EventsTicker, Ticker, type Renderer } from 'pixi.js';

const PERIOD_MS = 1000;

/**
 * A new renderer asks for every animation frame, to check its slow timers and to repeat pointer moves. That keeps a page
 * awake for an engine that shows nothing, such as one that only makes previews. This runs the timers from an interval,
 * and returns a function that puts everything back.
 */
export function leaveTicker({ scheduler }: Renderer): () => void {
  const runTimers = scheduler['_update'];
  let interval: ReturnType<typeof setInterval> | null = setInterval(runTimers.bind(scheduler), PERIOD_MS);
  Ticker.system.remove(runTimers, scheduler);
  // All renderers share this listener, so it stays while any other is on the ticker.
  if (Ticker.system.count === 1) EventsTicker.removeTickerListener();
  return () => {
    if (interval === null) return;
    clearInterval(interval);
    interval = null;
    Ticker.system.add(runTimers, scheduler);
    EventsTicker.addTickerListener();
  };
}
