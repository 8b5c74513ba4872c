import type { Hooks } from '@oriel/core';
import { FederatedPointerEvent, type EventSystem } from 'pixi.js';
import { letWheelBeCancelled } from '../pixi/eventSystem';
import { createEvent } from './createEvent';
import type { Router } from './Router';

/** Takes the events that Pixi's event system reads from the page, and sends them through the window's router. */
export class PointerFeed {
  /** A move to where each mouse or pen that is over the canvas rests. */
  private readonly resting = new Map<number, FederatedPointerEvent>();

  constructor(
    private readonly events: EventSystem,
    private readonly currentRouter: () => Router | null,
    hooks: Hooks,
    signal: AbortSignal,
  ) {
    const { rootBoundary, domElement } = events;
    hooks.around(rootBoundary, 'mapEvent', (proceed, [event]) => {
      const router = currentRouter();
      if (!router?.handles(event.type)) return proceed();
      if (event instanceof FederatedPointerEvent) this.remember(event);
      router.mapEvent(event);
      rootBoundary.cursor = router.cursor;
    });
    const onCancel = ({ pointerId, pointerType }: PointerEvent): void => {
      const { x, y } = events.pointer.global;
      currentRouter()?.mapEvent(createEvent({ type: 'pointercancel', pointerId, pointerType, x, y }));
    };
    hooks.around(rootBoundary, 'hitTest', (proceed, [x, y]) => {
      const router = currentRouter();
      return router ? router.nodeAt({ x, y })! : proceed();
    });
    letWheelBeCancelled(events, hooks);
    domElement?.addEventListener('pointercancel', onCancel, { signal });
  }

  /** Brings hovering up to date after the scene changed under a still pointer. */
  updateHover(): void {
    const { events, resting } = this;
    const router = resting.size > 0 && events.features.move && this.currentRouter();
    if (!router) return;
    for (const event of resting.values()) router.updateHover(event);
    if (events.domElement) events.setCursor((events.rootBoundary.cursor = router.cursor));
  }

  private remember(event: FederatedPointerEvent): void {
    const { type, pointerId, pointerType, nativeEvent } = event;
    if (pointerType === 'touch' || type === 'contextmenu') return;
    if (type === 'pointerout') return void this.resting.delete(pointerId);
    const isOnCanvas = (nativeEvent as Event | undefined)?.composedPath?.()[0] === this.events.domElement;
    if (!isOnCanvas && !this.resting.has(pointerId)) return;
    // Pixi reuses its event, and the points in it.
    const [global, screen, client, page] = [event.global, event.screen, event.client, event.page].map((each) =>
      each.clone(),
    );
    const copy = new FederatedPointerEvent(null!);
    this.resting.set(
      pointerId,
      Object.assign(copy, event, { type: 'pointermove', global, screen, client, page, movement: copy.movement }),
    );
  }
}
