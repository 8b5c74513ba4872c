import { EventEmitter } from 'eventemitter3';

type Events = EventEmitter.ValidEventTypes;

interface Subscription {
  fn(...args: unknown[]): void;
  context: unknown;
  once: boolean;
  isFailing?: boolean;
}

/** Hears what a listener threw. `isRepeat` is true if it threw the time before too. */
export type ListenerErrorHandler = (culprit: string, error: unknown, isRepeat: boolean) => void;

/** An event emitter on which a listener that throws stops neither the others nor the code that emitted. */
export class Emitter<E extends Events> extends EventEmitter<E> {
  /** @internal */
  constructor(
    /** @internal */
    public onListenerError: ListenerErrorHandler,
  ) {
    super();
  }

  override emit<T extends EventEmitter.EventNames<E>>(event: T, ...args: EventEmitter.EventArgs<E, T>): boolean {
    // `listeners()` would leave out their contexts, and which are for one call.
    const found = (Reflect.get(this, '_events') as Record<T, Subscription | Subscription[] | undefined>)[event];
    if (!found) return false;
    for (const subscription of Array.isArray(found) ? [...found] : [found]) {
      const { fn, context, once, isFailing = false } = subscription;
      if (once) this.removeListener(event, fn as never, undefined, true);
      try {
        subscription.isFailing = false;
        fn.apply(context, args);
      } catch (error) {
        subscription.isFailing = true;
        const name = String(event);
        this.onListenerError(`${/^[aeiou]/.test(name) ? 'An' : 'A'} ${name} listener`, error, isFailing);
      }
      if ((args[0] as { propagationImmediatelyStopped?: boolean } | undefined)?.propagationImmediatelyStopped) break;
    }
    return true;
  }
}
