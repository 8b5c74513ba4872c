import { EventsTicker, Ticker, type Renderer } from 'pixi.js';
import type { Hooks } from '../common/Hooks';

/**
 * A renderer asks for every animation frame, to check its slow timers and to repeat pointer moves for `dynamic` nodes.
 * Until `hooks` are undone, it does so only while there is such a node, or a timer of the program's own.
 */
export function leaveTicker({ scheduler, gc, events }: Renderer, hooks: Hooks): void {
  const runTimers = scheduler['_update'];
  const setTimersRunning = (isRunning: boolean): void => {
    Ticker.system.remove(runTimers, scheduler);
    if (isRunning) Ticker.system.add(runTimers, scheduler);
  };
  // The collector has two timers, which housekeeping runs.
  const followTimers = (): void => setTimersRunning(scheduler['_tasks'].length > (gc.enabled ? 2 : 0));
  for (const name of ['repeat', 'cancel'] as const) hooks.after(scheduler, name, followTimers);
  followTimers();
  hooks.onUndo(() => setTimersRunning(true));
  if (!events) return;

  // All renderers share this object, and it serves the one that was made last.
  const followMoves = (): void => {
    if (EventsTicker.events !== events) return;
    if (EventsTicker.pauseUpdate) EventsTicker.removeTickerListener();
    else EventsTicker.addTickerListener();
  };
  const listening = new AbortController();
  // Pixi's own listener comes first, and finds out whether there is such a node.
  events.domElement?.ownerDocument?.addEventListener('pointermove', followMoves, {
    capture: true,
    signal: listening.signal,
  });
  hooks.onUndo(() => listening.abort());
  followMoves();
  hooks.onUndo(() => EventsTicker.events === events && EventsTicker.addTickerListener());
}
