import type { Hooks } from '@oriel/core';
import type { Container, EventBoundary, EventSystem, FederatedEvent, Renderer } from 'pixi.js';

/** Pixi sends pointer events to the tree that it last rendered to the canvas, and Oriel renders none there. */
export function setEventRoot(renderer: Renderer, root: Container): void {
  renderer['_lastObjectRendered'] = root;
}

/** Pixi listens for the wheel passively, so no listener could keep it from scrolling the page. */
export function letWheelBeCancelled(events: EventSystem, hooks: Hooks): void {
  const listen = (passive: boolean): void => {
    events.domElement?.removeEventListener('wheel', events['onWheel'], true);
    events.domElement?.addEventListener('wheel', events['onWheel'], { passive, capture: true });
  };
  listen(false);
  hooks.onUndo(() => listen(true));
}

/** Calls the current target's listeners as Pixi does, but needs none of the mixins that a worker's nodes lack. */
export function notifyListeners(boundary: EventBoundary, event: FederatedEvent, type: string): void {
  const { currentTarget, eventPhase } = event;
  Reflect.get(currentTarget, `on${type}`)?.call(currentTarget, event);
  if (eventPhase === event.CAPTURING_PHASE || eventPhase === event.AT_TARGET)
    boundary['_notifyListeners'](event, `${type}capture`);
  if (eventPhase !== event.CAPTURING_PHASE) boundary['_notifyListeners'](event, type);
}
