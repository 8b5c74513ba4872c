import { DESCRIBING_FIELDS } from '@oriel/core';
import type { Container } from 'pixi.js';

export const GLOBAL_MOVES = ['globalpointermove', 'globalmousemove', 'globaltouchmove'];

/** Each is written out, because `super.name` is several times quicker than a lookup by a variable. */
const gettersOver = (base: Container): object => ({
  __proto__: base,
  get eventMode(): unknown {
    return super.eventMode;
  },
  get hitArea(): unknown {
    return super.hitArea;
  },
  get containsPoint(): unknown {
    return super.containsPoint;
  },
  get accessible(): unknown {
    return super.accessible;
  },
  get onglobalpointermove(): unknown {
    return super.onglobalpointermove;
  },
  get onglobalmousemove(): unknown {
    return super.onglobalmousemove;
  },
  get onglobaltouchmove(): unknown {
    return super.onglobaltouchmove;
  },
});

/**
 * Catches the edits that change how a node takes input. Some of these properties are plain data, which hides the
 * setter once a node has its own value. Such a node stays on its set, and is asked afresh each time.
 */
export function inputLayer(base: Container, noticeInput: (node: Container) => void): Container {
  const layer = gettersOver(base) as Container;
  for (const name of DESCRIBING_FIELDS) {
    Object.defineProperty(layer, name, {
      configurable: true,
      enumerable: true,
      get(this: Container): unknown {
        return Reflect.get(base, name, this);
      },
    });
  }
  for (const name of Object.keys(layer)) {
    Object.defineProperty(layer, name, {
      set(this: Container, value: unknown) {
        const before = Reflect.get(base, name, this);
        // A null that isn't stored keeps the node off its set.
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
    } as Container['on'];
  }
  return layer;
}
