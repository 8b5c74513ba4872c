import { FederatedEvent, type FederatedMouseEvent } from 'pixi.js';
import { createEvent, type PointerInput } from '../input/createEvent';
import { beginEvent, type NodeStep } from '../input/eventPath';
import type { Router } from '../input/Router';

/**
 * Sends a wheel turn that an element has no use for to its node, and tells camera controls of the fingers on it and
 * scroll views of its focus.
 * @param stepOf The node whose element is on an event's path.
 */
export function forwardGestures(
  sheet: HTMLElement,
  router: Router,
  stepOf: (path: EventTarget[]) => NodeStep | undefined,
  signal: AbortSignal,
): void {
  const send = (nativeEvent: MouseEvent, type: string): void => {
    const step = stepOf(nativeEvent.composedPath());
    if (!step) return;
    beginEvent(step.viewportStep.engine);
    const event = Object.assign(createEvent(nativeEvent as PointerInput) as FederatedMouseEvent, { nativeEvent });
    step.viewportStep.windowToPage.applyInverse(event.client.copyFrom(event.global), event.global);
    router.send(event, step, type);
  };
  const onWheel = (event: WheelEvent): void => {
    const path = event.composedPath();
    const inside = path.slice(0, path.indexOf(sheet)) as Element[];
    if (!event.defaultPrevented && (event.ctrlKey || !inside.some((each) => scrolls(each, event))))
      send(event, 'wheel');
  };
  const onFinger = (event: PointerEvent): void => {
    if (event.pointerType === 'touch') send(event, event.type === 'pointerdown' ? 'elementdown' : 'elementup');
  };
  /** It still has the focus while the user is in another window, so their coming back is no news. */
  let focused: Element | null = null;
  const onFocus = (event: FocusEvent): void => {
    const path = event.composedPath();
    const before = focused;
    const step = stepOf(path);
    focused = path[0] as Element;
    if (!step || focused === before || !focused.matches(':focus-visible')) return;
    beginEvent(step.viewportStep.engine);
    router.send(new FederatedEvent(null!), step, 'elementfocus');
  };
  sheet.addEventListener('focusin', onFocus, { signal });
  sheet.addEventListener('focusout', () => sheet.ownerDocument.hasFocus() && (focused = null), { signal });
  sheet.addEventListener('wheel', onWheel, { signal, passive: false });
  for (const type of ['pointerdown', 'pointerup', 'pointercancel'] as const)
    sheet.addEventListener(type, onFinger, { signal, capture: true });
}

/** A list that has come to its end still counts, or the camera would leap as it got there. */
function scrolls(element: Element, { deltaX, deltaY, shiftKey }: WheelEvent): boolean {
  const { scrollWidth, clientWidth, scrollHeight, clientHeight } = element;
  const isAcross = shiftKey || Math.abs(deltaX) > Math.abs(deltaY);
  const overflows = isAcross ? scrollWidth > clientWidth : scrollHeight > clientHeight;
  return overflows && /auto|scroll/.test(getComputedStyle(element)[isAcross ? 'overflowX' : 'overflowY']);
}
