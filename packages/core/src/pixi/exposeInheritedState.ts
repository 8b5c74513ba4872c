import { Container, type Matrix } from 'pixi.js';

const TRANSFORM = Symbol.for('oriel.groupTransform');
const RELATIVE_TRANSFORM = Symbol.for('oriel.relativeGroupTransform');
const COLOR = Symbol.for('oriel.groupColor');
const ALPHA = Symbol.for('oriel.groupAlpha');
const COLOR_ALPHA = Symbol.for('oriel.groupColorAlpha');

interface Stored {
  [TRANSFORM]: Matrix;
  [RELATIVE_TRANSFORM]: Matrix;
  [COLOR]: number;
  [ALPHA]: number;
  [COLOR_ALPHA]: number;
}

/**
 * Turns the fields that hold a node's inherited transform and colour into accessors, which act just as the fields did. A
 * hook can then work them out when they are read, so that moving a large container need not visit what it holds. Fields
 * would hide any such hook, and deleting them from each node would double its memory.
 */
export function exposeInheritedState(): void {
  if ('groupTransform' in Container.prototype) return;
  // Each is written out, since accessors that share their code are several times slower.
  const accessors: object & ThisType<Stored> = {
    get groupTransform(): Matrix {
      return this[TRANSFORM];
    },
    set groupTransform(value: Matrix) {
      this[TRANSFORM] = value;
    },
    get relativeGroupTransform(): Matrix {
      return this[RELATIVE_TRANSFORM];
    },
    set relativeGroupTransform(value: Matrix) {
      this[RELATIVE_TRANSFORM] = value;
    },
    get groupColor(): number {
      return this[COLOR];
    },
    set groupColor(value: number) {
      this[COLOR] = value;
    },
    get groupAlpha(): number {
      return this[ALPHA];
    },
    set groupAlpha(value: number) {
      this[ALPHA] = value;
    },
    get groupColorAlpha(): number {
      return this[COLOR_ALPHA];
    },
    set groupColorAlpha(value: number) {
      this[COLOR_ALPHA] = value;
    },
  };
  for (const [name, descriptor] of Object.entries(Object.getOwnPropertyDescriptors(accessors))) {
    Object.defineProperty(Container.prototype, name, { ...descriptor, enumerable: false });
  }
}
