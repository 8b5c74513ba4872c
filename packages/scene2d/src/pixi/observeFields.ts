/**
 * Calls `listener` when one of an object's plain fields gets a new value. It slows the object down, so it is only for
 * kinds of which a scene has few.
 */
export function observeFields(subject: object, fields: readonly string[], listener: () => void): void {
  for (const field of fields) {
    let value: unknown = Reflect.get(subject, field);
    const set = (next: unknown): void => {
      if (next === value) return;
      value = next;
      listener();
    };
    Object.defineProperty(subject, field, { get: () => value, set, configurable: true, enumerable: true });
  }
}

export function releaseFields(subject: object, fields: readonly string[]): void {
  for (const field of fields)
    Object.defineProperty(subject, field, { value: Reflect.get(subject, field), writable: true });
}
