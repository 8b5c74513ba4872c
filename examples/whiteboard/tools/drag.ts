import type { FederatedPointerEvent, Point } from 'pixi.js';

export interface Drag {
  /** The point is in the space of the listener's viewport's world. */
  move(point: Point): void;
  finish?(): void;
  /** Takes back all that the press did. It has become part of a pinch, or the browser has taken it away. */
  cancel(): void;
}

/** Follows the pointer of a press until it is released or cancelled. */
export function drag(press: FederatedPointerEvent, { move, finish, cancel }: Drag): void {
  const { input } = press.viewport;
  const onMove = (event: FederatedPointerEvent): unknown => event.pointerId === press.pointerId && move(event.global);
  const onEnd = (event: FederatedPointerEvent): void => {
    if (event.pointerId !== press.pointerId) return;
    listen('off');
    if (event.type === 'pointercancel') cancel();
    else finish?.();
  };
  function listen(verb: 'on' | 'off'): void {
    input[verb]('globalpointermove', onMove);
    for (const type of ['pointerup', 'pointerupoutside', 'pointercancel'] as const) input[verb](type, onEnd);
  }
  listen('on');
}
