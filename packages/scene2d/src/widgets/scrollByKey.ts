import type { KeyEvent } from '../view/KeyEvent';
import type { Axis } from './axes';
import type { Scroller } from './Scroller';

export const LINE = 40;

/** The axis and the direction of each key, and how far it goes. */
const KEYS: Record<string, [Axis, number, 'line' | 'page' | 'all']> = {
  ArrowLeft: ['x', -1, 'line'],
  ArrowRight: ['x', 1, 'line'],
  ArrowUp: ['y', -1, 'line'],
  ArrowDown: ['y', 1, 'line'],
  PageUp: ['y', -1, 'page'],
  PageDown: ['y', 1, 'page'],
  ' ': ['y', 1, 'page'],
  Home: ['y', -1, 'all'],
  End: ['y', 1, 'all'],
};

/** A key that it has no use for is left as it is, for the viewports around it and for the page. */
export function scrollByKey(scroller: Scroller, event: KeyEvent): void {
  const { key, shiftKey, nativeEvent } = event;
  if (!Object.hasOwn(KEYS, key) || event.defaultPrevented || event.altKey || event.metaKey) return;
  const [usualAxis, usualSign, reach] = KEYS[key];
  const isOnButton = (nativeEvent?.composedPath()[0] as Element | undefined)?.localName === 'button';
  if ((event.ctrlKey && reach !== 'all') || (key === ' ' && isOnButton)) return;
  const axis = reach !== 'line' && scroller.host.range().y === 0 ? 'x' : usualAxis;
  const sign = key === ' ' && shiftKey ? -1 : usualSign;
  const length = { line: LINE, page: scroller.pageLength(axis), all: Infinity }[reach];
  if (!scroller.scrollTo({ [axis]: scroller.goal[axis] + sign * length }, true) && !scroller.stopMotion) return;
  event.preventDefault();
  event.stopPropagation();
}
