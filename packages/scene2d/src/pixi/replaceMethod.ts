/** Replaces a method of one object until `signal` aborts. */
export function replaceMethod<T extends object>(object: T, name: string, method: unknown, signal: AbortSignal): void {
  const own = Object.getOwnPropertyDescriptor(object, name);
  Reflect.set(object, name, method);
  signal.addEventListener('abort', () =>
    own ? Object.defineProperty(object, name, own) : Reflect.deleteProperty(object, name),
  );
}
