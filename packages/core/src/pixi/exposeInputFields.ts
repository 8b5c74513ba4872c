import { Container } from 'pixi.js';

/** What a screen reader is told of an accessible node. */
export const DESCRIBING_FIELDS = [
  'accessibleChildren',
  'accessibleTitle',
  'accessibleHint',
  'accessibleText',
  'accessibleType',
  'tabIndex',
];

/**
 * Turns the fields that say how a node takes input into accessors, which act just as the fields did. A hook can then hear
 * every assignment. As a field, each would hide the hook once a node had a value of its own.
 */
export function exposeInputFields(): void {
  const { prototype } = Container;
  for (const name of ['hitArea', 'accessible', ...DESCRIBING_FIELDS]) {
    const stored = Symbol.for(`oriel.${name}`);
    if (stored in prototype) return;
    Reflect.set(prototype, stored, Reflect.get(prototype, name));
    Object.defineProperty(prototype, name, {
      configurable: true,
      get(this: Record<symbol, unknown>): unknown {
        return this[stored];
      },
      set(this: Record<symbol, unknown>, value: unknown): void {
        this[stored] = value;
      },
    });
  }
}
