import type { Hooks } from '@oriel/core';
import { FederatedPointerEvent, type EventSystem, type FederatedEvent } from 'pixi.js';
import { letWheelBeCancelled } from '../pixi/eventSystem';
import type { Gesture } from '../view/Gesture';
import { createEvent } from './createEvent';
import { displayToPage, OVERLAY } from './Display';
import { elementUnder } from './elementUnder';
import type { ViewportStep } from './eventPath';
import type { Aim, Router } from './Router';

/** Takes the events that Pixi's event system reads from the page, and sends them through the engine's router. */
export class PointerFeed {
  /** Set once there are further canvases: claims an event for one of them, and puts its point in that one's units. */
  claim?: (event: FederatedEvent) => Aim | undefined;
  /** A move to where each mouse or pen that is over a canvas rests. */
  private readonly resting = new Map<number, [FederatedPointerEvent, Aim]>();
  /** How each pointer that is down went down, and where it is now. */
  private readonly pressed = new Map<number, [{ button: number; pointerType: string }, Aim]>();

  /** Whether the pointer was last over an element of the page that isn't the engine's. */
  private isCovered = false;

  constructor(
    private readonly events: EventSystem,
    private readonly router: Router,
    windowTop: () => ViewportStep | undefined,
    gesture: Gesture,
    hooks: Hooks,
    signal: AbortSignal,
  ) {
    const { rootBoundary, domElement } = events;
    hooks.around(rootBoundary, 'mapEvent', (proceed, [event]) => {
      const top = windowTop();
      const aim = this.claim?.(event) ?? (top && this.aimAtWindow(event as FederatedPointerEvent, top));
      if (!aim || !router.handles(event.type)) return proceed();
      if (event instanceof FederatedPointerEvent) this.follow(event, aim);
      const isDrag = event.type === 'pointermove' && this.pressed.has((event as FederatedPointerEvent).pointerId);
      if (isDrag || event.type === 'wheel') gesture.noteEvent();
      router.route(event, aim);
      rootBoundary.cursor = router.cursor;
    });
    hooks.around(rootBoundary, 'hitTest', (proceed, [x, y]) => {
      const top = windowTop();
      return top ? router.nodeAt(top, { x, y })! : proceed();
    });
    // Pixi takes the picture to fill the upright box around the canvas.
    hooks.around(events, 'mapPositionToPoint', (proceed, [point, x, y]) => {
      const display = windowTop()?.display;
      if (display?.canvas === events.domElement) displayToPage(display).applyInverse({ x, y }, point);
      else proceed();
    });
    letWheelBeCancelled(events, hooks);
    domElement?.addEventListener('pointercancel', (event) => this.cancel(event.pointerId), { signal });
  }

  /** Brings hovering up to date after the scene changed under a still pointer. */
  updateHover(): void {
    const { events, resting, router } = this;
    if (resting.size === 0 || !events.features.move) return;
    for (const [pointerId, [event, aim]] of resting) {
      if (aim.top.display!.viewport) router.updateHover(event, aim);
      else resting.delete(pointerId);
    }
    if (events.domElement) events.setCursor((events.rootBoundary.cursor = router.cursor));
  }

  /** Ends the presses and the hovering on a canvas that is going. */
  leave(top: ViewportStep): void {
    for (const [pointerId, [, aim]] of this.pressed) if (aim.top === top) this.cancel(pointerId);
    for (const [pointerId, [event, aim]] of this.resting) {
      if (aim.top !== top) continue;
      this.resting.delete(pointerId);
      this.router.route(Object.assign(event, { type: 'pointerout' }), aim);
    }
  }

  /** Ends a press whose release will never be reported. */
  cancel(pointerId: number): void {
    const [press, aim] = this.pressed.get(pointerId) ?? [];
    const { x, y } = this.events.pointer.global;
    this.pressed.delete(pointerId);
    if (aim) this.router.route(createEvent({ type: 'pointercancel', pointerId, ...press, x, y }), aim);
  }

  /** Pixi hears moves and releases on the whole page, whatever they are over. */
  private aimAtWindow(event: FederatedPointerEvent, top: ViewportStep): Aim {
    const { domElement } = this.events;
    const target = domElement && elementUnder(event, domElement);
    if (target) this.isCovered = !domElement.contains(target) && !target.closest(`[${OVERLAY}]`);
    if (target === domElement && event.type === 'pointerupoutside') event.type = 'pointerup';
    return { top, isElsewhere: this.isCovered };
  }

  private follow(event: FederatedPointerEvent, aim: Aim): void {
    const { type, pointerId, pointerType, buttons } = event;
    const { pressed, resting } = this;
    const target = elementUnder(event, aim.top.display!.canvas);
    // A context menu or a dialog takes the release. The moves that Pixi repeats have no buttons and no element.
    const isReleased = type === 'pointermove' && !buttons && pointerType !== 'touch' && !!target;
    if (isReleased || type === 'pointerdown') this.cancel(pointerId);
    if (type.startsWith('pointerup')) pressed.delete(pointerId);
    else if (type === 'pointerdown' && (buttons || pointerType === 'touch'))
      pressed.set(pointerId, [{ button: event.button, pointerType }, aim]);
    else if (pressed.has(pointerId)) pressed.get(pointerId)![1] = aim;

    if (pointerType === 'touch' || type === 'contextmenu') return;
    if (type === 'pointerout') return void resting.delete(pointerId);
    const isOnCanvas = target === this.events.domElement || target === aim.top.display!.canvas;
    if (!isOnCanvas && !resting.has(pointerId)) return;
    // Pixi reuses its event, and the points in it.
    const [global, screen, client, page] = [event.global, event.screen, event.client, event.page].map((each) =>
      each.clone(),
    );
    const copy = new FederatedPointerEvent(null!);
    Object.assign(copy, event, { type: 'pointermove', global, screen, client, page, movement: copy.movement });
    resting.set(pointerId, [copy, aim]);
  }
}
