import { oneOf } from '@oriel/core';
import { FederatedPointerEvent, FederatedWheelEvent, type FederatedEvent } from 'pixi.js';
import { KeyEvent } from '../view/KeyEvent';

const POINTER_TYPES = [
  'pointerdown',
  'pointermove',
  'pointerup',
  'pointerupoutside',
  'pointerover',
  'pointerout',
  'pointercancel',
  'contextmenu',
  'wheel',
] as const;
const KEY_TYPES = ['keydown', 'keyup'] as const;

const MODIFIERS = { altKey: false, ctrlKey: false, metaKey: false, shiftKey: false };
const KEY = { ...MODIFIERS, key: '', code: '', repeat: false };
const POINTER = {
  ...MODIFIERS,
  pointerId: 1,
  pointerType: 'mouse',
  isPrimary: true,
  button: 0,
  buttons: 0,
  pressure: 0,
};
const WHEEL = { ...MODIFIERS, deltaX: 0, deltaY: 0, deltaZ: 0, deltaMode: 0 };

/**
 * Describes a pointer or wheel event for `EngineInput.push`. The optional fields mean what they do in the browser's
 * events. By default the pointer is the primary mouse, with `pointerId` 1.
 */
export interface PointerInput extends Partial<typeof POINTER & typeof WHEEL> {
  type: (typeof POINTER_TYPES)[number];
  /** The pointer's distance from the view's left edge, in the view's units. */
  x: number;
  /** The pointer's distance from the view's top edge, in the view's units. */
  y: number;
}

/** Describes a key event for `EngineInput.push`. The optional fields mean what they do in a `KeyboardEvent`. */
export interface KeyInput extends Partial<typeof KEY> {
  type: (typeof KEY_TYPES)[number];
}

/** Makes Pixi's kind of event from a description. Its fields are read one by one, so a browser's event will do. */
export function createEvent(input: PointerInput | KeyInput): FederatedEvent {
  const { type, x, y } = input as PointerInput;
  oneOf('Input', 'type', type, [...POINTER_TYPES, ...KEY_TYPES]);
  if (type.startsWith('key')) return fill(new KeyEvent(null!), KEY, input);
  if (!Number.isFinite(x) || !Number.isFinite(y)) {
    throw new RangeError(`Input: the point of a ${type} is ${x}, ${y}. Give x and y as finite numbers.`);
  }
  const event =
    type === 'wheel'
      ? fill(new FederatedWheelEvent(null!), WHEEL, input)
      : fill(new FederatedPointerEvent(null!), POINTER, input);
  event.screen.copyFrom(event.global.set(x, y));
  return event;
}

function fill<T extends FederatedEvent>(event: T, defaults: object, input: { type: string }): T {
  for (const [name, value] of Object.entries(defaults)) Reflect.set(event, name, Reflect.get(input, name) ?? value);
  return Object.assign(event, { type: input.type, timeStamp: performance.now() });
}
