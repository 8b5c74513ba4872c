import { Container } from 'pixi.js';

const EXCLUDED = Symbol.for('oriel.excluded');

type Node = Container & { [EXCLUDED]?: boolean };

/**
 * Has a change of `includeInBuild` flag its node, as a change of `visible` does. A hook on each node would double its
 * memory, so this goes on the class, and stays: nodes that are made from now on have no such field of their own.
 */
export function reportExclusion(): void {
  if ('includeInBuild' in Container.prototype) return;
  Object.defineProperty(Container.prototype, 'includeInBuild', {
    configurable: true,
    get(this: Node): boolean {
      return !this[EXCLUDED];
    },
    set(this: Node, isIncluded: boolean): void {
      if (!isIncluded === !!this[EXCLUDED]) return;
      this[EXCLUDED] = !isIncluded;
      // Pixi turns it on and off each time that it draws a mask, which is not measurable for as long as it is one.
      if (this.measurable) this._onUpdate();
    },
  });
}
