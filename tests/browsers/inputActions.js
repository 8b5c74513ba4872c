import { randomUUID } from 'node:crypto';
import { parseKeyDef } from '@vitest/browser';

// The tests send input as Chromium's DevTools and Vitest take it. This rewords it as WebDriver's actions.

const KEYS = {
  Backspace: 0xe003,
  Tab: 0xe004,
  Enter: 0xe006,
  Shift: 0xe008,
  Control: 0xe009,
  Alt: 0xe00a,
  Escape: 0xe00c,
  PageUp: 0xe00e,
  PageDown: 0xe00f,
  End: 0xe010,
  Home: 0xe011,
  ArrowLeft: 0xe012,
  ArrowUp: 0xe013,
  ArrowRight: 0xe014,
  ArrowDown: 0xe015,
  Delete: 0xe017,
  Meta: 0xe03d,
};
const BUTTONS = ['left', 'middle', 'right'];

const pointer = (id, pointerType, actions) => ({ type: 'pointer', id, parameters: { pointerType }, actions });
const at = ({ x, y }) => ({ x: Math.round(x), y: Math.round(y), duration: 0 });

/** Takes `userEvent.keyboard`'s text, and adds the keys that it leaves down to `held`, or takes them out. */
export function keyActions(text, held) {
  const actions = parseKeyDef(text).flatMap(({ keyDef: { key }, releasePrevious, releaseSelf, repeat }) => {
    const value = key in KEYS ? String.fromCharCode(KEYS[key]) : key;
    const release = held.delete(key) ? ['keyUp'] : [];
    const press = releasePrevious ? [] : [...Array(repeat).fill('keyDown'), ...(releaseSelf ? ['keyUp'] : [])];
    if (press.at(-1) === 'keyDown') held.add(key);
    return [...release, ...press].map((type) => ({ type, value }));
  });
  return [{ type: 'key', id: 'keyboard', actions }];
}

/** Null for what WebDriver can't say. */
export function mouseActions(event) {
  const { type, button, deltaX, deltaY, modifiers, clickCount } = event;
  if (modifiers || clickCount > 1) return null;
  // WebKit would send the difference from the last turn of the same wheel.
  if (type === 'mouseWheel')
    return [{ type: 'wheel', id: randomUUID(), actions: [{ type: 'scroll', ...at(event), deltaX, deltaY }] }];
  const action =
    type === 'mouseMoved'
      ? { type: 'pointerMove', ...at(event) }
      : { type: type === 'mousePressed' ? 'pointerDown' : 'pointerUp', button: BUTTONS.indexOf(button) };
  return [pointer('mouse', 'mouse', [action])];
}
