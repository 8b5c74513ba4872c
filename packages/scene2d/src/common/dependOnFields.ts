import {
  arePlainFields,
  describeValue,
  observeFields,
  releaseFields,
  remember,
  Signal,
  type Engine,
} from '@oriel/core';

export const MATRIX_FIELDS = ['a', 'b', 'c', 'd', 'tx', 'ty'];

/** Those of the program's objects that some surface depends on. */
const signals = new WeakMap<object, Signal>();

/** From a `prepare`: has an edit in place of an object of the program's mark the surface. */
export function dependOnFields(engine: Engine, subject: object, fields: readonly string[]): void {
  if (!signals.has(subject) && !arePlainFields(subject, fields)) {
    return engine.poll(`${describeValue(subject)}, whose ${fields[0]} can change unseen`);
  }
  engine.dependOn(
    remember(signals, subject, () => {
      const signal: Signal = new Signal(() => {
        if (signal.observers.size > 0) return;
        signals.delete(subject);
        releaseFields(subject, fields);
      });
      observeFields(subject, fields, () => signal.notify());
      return signal;
    }),
  );
}
