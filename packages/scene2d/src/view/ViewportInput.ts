import { Emitter, type Engine } from '@oriel/core';
import type { AllFederatedEventMap, Cursor, FederatedEvent } from 'pixi.js';
import type { KeyEvent } from './KeyEvent';

type PointerEvents = {
  [Type in keyof AllFederatedEventMap as `${Type}${'' | 'capture'}`]: [event: AllFederatedEventMap[Type]];
};
type KeyEvents = Record<`key${'down' | 'up'}${'' | 'capture'}`, [event: KeyEvent]>;

interface OwnEvents {
  focus: [];
  blur: [];
  /** @internal A finger has gone down on an element of the page that it shows, or left it. */
  elementdown: PointerEvents['pointerdown'];
  /** @internal */
  elementup: PointerEvents['pointerup'];
  /** @internal The element of a node that it shows has got the page's focus, other than by a click. */
  elementfocus: [event: FederatedEvent];
}

/**
 * The events of a `ViewportInput`: Pixi's pointer events, `keydown` and `keyup`, each also with the suffix `capture`,
 * and `focus` and `blur`.
 */
export type InputEvents = PointerEvents & KeyEvents & OwnEvents;

/**
 * Emits a viewport's input events, as if it were the parent of the viewport's world, layers and windows. It gets key
 * events while the viewport has focus, pointer events that no node stopped, and pointer events that hit no node, whose
 * `target` is null.
 * @example
 * viewport.input.on('pointerdown', (event) => event.target || selection.clear());
 * viewport.input.on('keydown', (event) => event.key === 'Delete' && selection.remove());
 */
export class ViewportInput extends Emitter<InputEvents> {
  /** The cursor to show where no node is hit. */
  cursor?: Cursor | (string & {});

  /** @internal */
  constructor() {
    super((_, error) => console.error(error));
  }

  /** @internal A viewport belongs to no engine, so what its listeners throw goes to the one that sent the event. */
  reportTo(engine: Engine): this {
    this.onListenerError = (culprit, error) => engine.report(culprit, error);
    return this;
  }

  /** @internal Calls the listeners for the phase that an event is in. */
  dispatch(event: FederatedEvent, type: string): void {
    const { eventPhase, CAPTURING_PHASE, AT_TARGET } = event;
    const emit = (name: string): unknown => this.emit(name as 'keydown', event as KeyEvent);
    if (eventPhase === CAPTURING_PHASE || eventPhase === AT_TARGET) emit(`${type}capture`);
    if (eventPhase !== CAPTURING_PHASE) emit(type);
  }

  /** @internal Whether it takes the pointer where no node does, so that nothing behind its container gets it. */
  get takesPointer(): boolean {
    return !!this.cursor || this.eventNames().some((name) => !/^global|capture$/.test(name));
  }
}
