import { EventsTicker, Ticker, type Renderer } from 'pixi.js';
import type { Hooks } from './Hooks';

const PERIOD_MS = 1000;

/**
 * A new renderer asks for every animation frame, to check its slow timers and to repeat pointer moves. That keeps a page
 * awake for an engine that shows nothing, such as one that only makes previews. This runs the timers from an interval,
 * until `hooks` are undone.
 */
export function leaveTicker({ scheduler }: Renderer, hooks: Hooks): void {
  const runTimers = scheduler['_update'];
  const interval = setInterval(runTimers.bind(scheduler), PERIOD_MS);
  Ticker.system.remove(runTimers, scheduler);
  // All renderers share this listener, so it stays while any other is on the ticker.
  if (Ticker.system.count === 1) EventsTicker.removeTickerListener();
  hooks.onUndo(() => {
    clearInterval(interval);
    Ticker.system.add(runTimers, scheduler);
    EventsTicker.addTickerListener();
  });
}
