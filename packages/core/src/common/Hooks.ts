type Method = (...args: never[]) => unknown;
type MethodName<T> = { [K in keyof T]: T[K] extends Method ? K : never }[keyof T];
type Arguments<F> = F extends (...args: infer A) => unknown ? A : never;
type Result<F> = F extends (...args: never[]) => infer R ? R : never;

/** Wraps methods of single objects, never of their classes, and undoes it all at once. */
export class Hooks {
  private readonly undoSteps: (() => void)[] = [];

  /** Sends calls of `object[name]` to `wrapper`, which goes on to the real method through `proceed`. */
  around<T extends object, K extends MethodName<T>>(
    object: T,
    name: K,
    wrapper: (proceed: () => Result<T[K]>, args: Arguments<T[K]>) => Result<T[K]>,
  ): void {
    const own = Object.getOwnPropertyDescriptor(object, name);
    const wrapped = (...args: Arguments<T[K]>): Result<T[K]> =>
      // Looked up at each call, so that a debugger or a spy on the class still sees it.
      wrapper(() => Reflect.apply(own?.value ?? Object.getPrototypeOf(object)[name], object, args), args);
    Object.defineProperty(object, name, { value: wrapped, configurable: true, writable: true });
    this.onUndo(() => (own ? Object.defineProperty(object, name, own) : delete object[name]));
  }

  /** Has `method` called in place of `object[name]`, which may be a private one. */
  replace(object: object, name: string, method: Method): void {
    this.around(object as Record<string, Method>, name, (_, args) => method(...args));
  }

  /** Calls `observer` ahead of each call of `object[name]`. */
  before<T extends object, K extends MethodName<T>>(
    object: T,
    name: K,
    observer: (args: Arguments<T[K]>) => void,
  ): void {
    this.around(object, name, (proceed, args) => {
      observer(args);
      return proceed();
    });
  }

  /** Calls `observer` after each call of `object[name]`. */
  after<T extends object, K extends MethodName<T>>(object: T, name: K, observer: () => void): void {
    this.around(object, name, (proceed) => {
      const result = proceed();
      observer();
      return result;
    });
  }

  /** Adds `listener` to one of a renderer's runners. */
  listen(runner: { add(item: object): void; remove(item: object): void }, listener: object): void {
    runner.add(listener);
    this.onUndo(() => runner.remove(listener));
  }

  onUndo(step: () => void): void {
    this.undoSteps.push(step);
  }

  undo(): void {
    for (const step of this.undoSteps.splice(0).reverse()) step();
  }
}
