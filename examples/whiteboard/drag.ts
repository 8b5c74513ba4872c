import type { FederatedPointerEvent, Point } from 'pixi.js';

/** Follows the pointer of a press until it is released. Points are in the space of the listener's viewport's world. */
export function drag(press: FederatedPointerEvent, onMove: (point: Point) => void, onEnd?: () => void): void {
  const { input } = press.viewport;
  const move = (event: FederatedPointerEvent): unknown => event.pointerId === press.pointerId && onMove(event.global);
  const end = (event: FederatedPointerEvent): void => {
    if (event.pointerId !== press.pointerId) return;
    input.off('globalpointermove', move).off('pointerup', end).off('pointerupoutside', end);
    onEnd?.();
  };
  input.on('globalpointermove', move).on('pointerup', end).on('pointerupoutside', end);
}
