import type { Container } from 'pixi.js';

/**
 * Hands the values of a node's own fields to the accessors of its class, which those hide. A node has such fields if it
 * is older than the first engine, or if its class declares them. It gets slower without.
 */
export function uncoverFields(node: Container, names: readonly string[]): void {
  for (const name of names) {
    if (!Object.hasOwn(node, name) || !Object.getOwnPropertyDescriptor(node, name)!.writable) continue;
    const value = Reflect.get(node, name);
    Reflect.deleteProperty(node, name);
    Reflect.set(node, name, value);
  }
}
