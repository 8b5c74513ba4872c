import type { FederatedWheelEvent } from 'pixi.js';
import { perAxis, type Axis } from './axes';
import { ScrollChain } from './ScrollChain';
import { LINE } from './scrollByKey';
import type { ScrollViewport } from './ScrollViewport';

/** A gesture ends after this long with no turn, or once the pointer has moved this many CSS pixels. */
const [GESTURE_GAP_MS, GESTURE_SLOP] = [500, 10];

/** Scrolls a view by the wheel. A gesture stays with the view that it began on, whatever then passes under the pointer. */
export class WheelScroll {
  /** When it last took a turn of the wheel, and where the pointer was. */
  private last = { time: -Infinity, x: 0, y: 0 };

  constructor(private readonly viewport: ScrollViewport) {
    viewport.input.on('wheelcapture', (event) => this.continuesGesture(event) && this.scroll(event));
    viewport.input.on('wheel', (event) => !event.propagationStopped && this.canBegin(event) && this.scroll(event));
  }

  /** An event that a program pushes belongs to no gesture. With Ctrl it is a zoom, or a touchpad's pinch. */
  private continuesGesture({ nativeEvent, ctrlKey, client }: FederatedWheelEvent): boolean {
    const { time, x, y } = this.last;
    const isSoon = !!nativeEvent && (nativeEvent as Event).timeStamp - time < GESTURE_GAP_MS;
    return isSoon && !ctrlKey && Math.hypot(client.x - x, client.y - y) < GESTURE_SLOP;
  }

  /** An event that it has no use for is left as it is, for the viewports around it and for the page. */
  private canBegin(event: FederatedWheelEvent): boolean {
    const { isTrusted, cancelable } = (event.nativeEvent ?? {}) as Partial<Event>;
    // A browser that has begun to scroll the page doesn't let the rest of that gesture be cancelled.
    if (event.defaultPrevented || event.ctrlKey || (isTrusted && !cancelable)) return false;
    const { position, host } = this.viewport.scroller;
    const [distance, range] = [this.distanceOf(event), host.range()];
    const canMove = (axis: Axis): boolean =>
      distance[axis] < 0 ? position[axis] > 0 : distance[axis] > 0 && position[axis] < range[axis];
    return canMove('x') || canMove('y');
  }

  private distanceOf({ deltaX, deltaY, deltaMode, shiftKey }: FederatedWheelEvent): Record<Axis, number> {
    const delta = shiftKey && deltaX === 0 ? { x: deltaY, y: 0 } : { x: deltaX, y: deltaY };
    return perAxis((axis) => delta[axis] * [1, LINE, this.viewport.scroller.pageLength(axis)][deltaMode]);
  }

  private scroll(event: FederatedWheelEvent): void {
    const { nativeEvent, client } = event;
    if (nativeEvent) this.last = { time: (nativeEvent as Event).timeStamp, x: client.x, y: client.y };
    event.preventDefault();
    event.stopPropagation();
    const chain = new ScrollChain(event.viewportStep, false);
    chain.stop();
    chain.scrollBy(this.distanceOf(event));
  }
}
