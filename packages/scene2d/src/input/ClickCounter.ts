import type { FederatedPointerEvent } from 'pixi.js';
import { CLICK_SLOP, timeOf } from './takeOver';

/** The usual setting of desktop systems. A page can't read the user's own. */
const DOUBLE_CLICK_MS = 500;
/** A finger or a pen is lifted between its taps, and comes down again less exactly than a mouse stays. */
const DOUBLE_TAP_SLOP = 24;

/**
 * Counts the clicks in a row, for an event's `detail`. Pixi's own count loses a double click to a slow frame, since it
 * goes by when events are handled. It also never joins two taps, since each has a `pointerId` of its own.
 */
export class ClickCounter {
  /** By what was clicked. */
  private readonly latest = new WeakMap<object, [down: FederatedPointerEvent, count: number]>();

  /** @param down The `pointerdown` that began the click. One click is sent as several events, which share it. */
  countOf(click: FederatedPointerEvent, down: FederatedPointerEvent): number {
    // A node that follows the pointer gets a click at the end of its drag too. That is no part of a row.
    if (!isNear(click, down)) return 1;
    const [before, count = 0] = this.latest.get(click.target) ?? [];
    if (before === down) return count;
    const isRepeat =
      before?.button === down.button && timeOf(down) - timeOf(before) < DOUBLE_CLICK_MS && isNear(down, before);
    const next = isRepeat ? count + 1 : 1;
    this.latest.set(click.target, [down, next]);
    return next;
  }
}

const isNear = ({ global, pointerType }: FederatedPointerEvent, other: FederatedPointerEvent): boolean =>
  Math.hypot(global.x - other.global.x, global.y - other.global.y) <=
  (pointerType === 'mouse' ? CLICK_SLOP : DOUBLE_TAP_SLOP);
