import type { Container } from 'pixi.js';
import { GLOBAL_MOVES, HANDLERS, noticeInput } from '../input/duties';

const PROPERTIES = ['hitArea', 'containsPoint', 'eventMode', 'accessible'];

/**
 * Catches the edits that change how a node takes input. Most of these properties are plain data, which hides the
 * setter once a node has its own value. Such a node stays on its roster, and is asked afresh each time.
 */
export function inputLayer(base: Container): Container {
  const layer = Object.create(base);
  for (const name of [...PROPERTIES, ...HANDLERS]) {
    Object.defineProperty(layer, name, {
      get(this: Container) {
        return Reflect.get(base, name, this);
      },
      set(this: Container, value: unknown) {
        const before = Reflect.get(base, name, this);
        // A null that isn't stored keeps the node off its roster.
        if (value !== null || before !== null) Reflect.set(base, name, value, this);
        if (value !== before || Object.hasOwn(this, name)) noticeInput(this);
      },
    });
  }
  for (const name of ['on', 'once', 'addListener'] as const) {
    layer[name] = function (this: Container, ...args: Parameters<Container['on']>): Container {
      base[name].apply(this, args);
      if (GLOBAL_MOVES.includes(args[0] as string)) noticeInput(this);
      return this;
    };
  }
  return layer;
}
