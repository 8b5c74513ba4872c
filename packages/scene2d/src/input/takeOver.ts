import type { FederatedPointerEvent, PointData } from 'pixi.js';

/** A finger or a pen that stays within this many of the page's pixels is tapping. */
export const TAP_SLOP = 8;
/** A mouse that stays within this many of the page's pixels is clicking. */
export const CLICK_SLOP = 4;

/** Gets the events of a pointer that has been taken over, each with its point in the page's client coordinates. */
export type PointerTaker = (event: FederatedPointerEvent, inPage: PointData) => void;

/** When the device made an event, however late it is handled. For a pushed one, when it was pushed. */
export const timeOf = (event: FederatedPointerEvent): number =>
  (event.nativeEvent as Event | undefined)?.timeStamp ?? event.timeStamp;

/** Where an event that a listener gets is, in the page's client coordinates, which no pan or scroll moves. */
export function pagePointOf({ viewportStep, screen }: FederatedPointerEvent): PointData {
  return viewportStep.windowToPage.apply(viewportStep.view.toWindow.apply(screen));
}
