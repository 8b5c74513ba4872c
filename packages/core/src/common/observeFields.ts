const isObserved = (subject: object, field: string): boolean => !!Object.getOwnPropertyDescriptor(subject, field)?.set;

/**
 * Calls `listener` when one of an object's plain fields gets a new value. A field keeps its first listener. It makes the
 * object several times slower and larger, so it is only for kinds of which a scene has few.
 */
export function observeFields(subject: object, fields: readonly string[], listener: () => void): void {
  for (const field of fields) {
    if (isObserved(subject, field)) continue;
    let value: unknown = Reflect.get(subject, field);
    const set = (next: unknown): void => {
      if (Object.is(next, value)) return;
      value = next;
      listener();
    };
    Object.defineProperty(subject, field, { get: () => value, set, configurable: true, enumerable: true });
  }
}

/** Makes plain fields again of those that are observed. */
export function releaseFields(subject: object, fields: readonly string[]): void {
  for (const field of fields) {
    if (isObserved(subject, field))
      Object.defineProperty(subject, field, { value: Reflect.get(subject, field), writable: true });
  }
}

/** False where a getter may give anything. */
export const arePlainFields = (subject: object, fields: readonly string[]): boolean =>
  fields.every((field) => {
    if (!(field in subject)) return Object.isExtensible(subject);
    const { writable, configurable } = Object.getOwnPropertyDescriptor(subject, field) ?? {};
    return writable && configurable;
  });
