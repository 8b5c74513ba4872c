/**
 * Hooks single objects by slipping one shared prototype between each and its class. No class is changed, a hook
 * costs an object no memory, and taking it out leaves no trace.
 */
export class Interposer<T extends object> {
  private readonly layers = new WeakMap<object, object>();
  private readonly bases = new WeakMap<object, object>();

  /** `createLayer` returns an object whose prototype chain leads to `base`. */
  constructor(private readonly createLayer: (base: T) => object) {}

  hook(subject: T): void {
    const base = Object.getPrototypeOf(subject);
    let layer = this.layers.get(base);
    if (!layer) {
      if (this.bases.has(base)) return;
      layer = this.createLayer(base);
      this.layers.set(base, layer);
      this.bases.set(layer, base);
    }
    Object.setPrototypeOf(subject, layer);
  }

  unhook(subject: T): void {
    const base = this.bases.get(Object.getPrototypeOf(subject));
    if (base) Object.setPrototypeOf(subject, base);
  }

  /** The prototype of the subject's class. */
  baseOf(subject: T): T {
    const prototype = Object.getPrototypeOf(subject);
    return this.bases.get(prototype) ?? prototype;
  }
}
