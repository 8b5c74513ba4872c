import { EventEmitter } from 'eventemitter3';
import type { AllFederatedEventMap, Cursor } from 'pixi.js';
import type { KeyEvent } from './KeyEvent';

type PointerEvents = {
  [Type in keyof AllFederatedEventMap as `${Type}${'' | 'capture'}`]: [event: AllFederatedEventMap[Type]];
};
type KeyEvents = Record<`key${'down' | 'up'}${'' | 'capture'}`, [event: KeyEvent]>;

export type InputEvents = PointerEvents & KeyEvents & { focus: []; blur: [] };

/**
 * Hears a viewport's input, as if it were the parent of all its trees: keys while it has focus, pointer events that no
 * node stopped, and those that hit no node, whose `target` is null.
 * @example
 * viewport.input.on('pointerdown', (event) => event.target || selection.clear());
 * viewport.input.on('keydown', (event) => event.key === 'Delete' && selection.remove());
 */
export class ViewportInput extends EventEmitter<InputEvents> {
  /** The cursor to show where no node is hit. */
  cursor?: Cursor | (string & {});

  /** @internal Whether it takes the pointer where no node does, so that nothing behind its container gets it. */
  get takesPointer(): boolean {
    return !!this.cursor || this.eventNames().some((name) => !/^global|capture$/.test(name));
  }
}
