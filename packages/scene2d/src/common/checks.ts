import { checkNumber, describeValue, type Signal } from '@oriel/core';
import { Container, Point, type PointData, type Size } from 'pixi.js';

// Each takes the name of the object and of its setting, and returns the value if it is good.

export const checkSize = (owner: string, width: number, height: number): Size => ({
  width: checkNumber(owner, 'width', width, 0),
  height: checkNumber(owner, 'height', height, 0),
});

export function checkPoint(owner: string, name: string, point: PointData): PointData {
  checkNumber(owner, `${name}.x`, point?.x);
  checkNumber(owner, `${name}.y`, point.y);
  return point;
}

/** A tree in place of the options would otherwise give an empty view, with no word why. */
export function checkNotWorld(owner: string, options: object): void {
  if ('children' in options) throw new TypeError(`${owner}: the options are a Container. Give { world: container }.`);
}

export function checkWorld(owner: string, world: Container): Container {
  if (world instanceof Container) return world;
  throw new TypeError(`${owner}: world is ${describeValue(world)}. Give a Pixi Container.`);
}

/** A point that refuses a bad value when it is edited in place too, and notifies `changed`. */
export function checkedPoint(owner: string, name: string, changed: Signal): Point {
  const value = { x: 0, y: 0 };
  const point = new Point();
  const set = (x = 0, y = x): Point => {
    checkPoint(owner, name, { x, y });
    if (x !== value.x || y !== value.y) changed.notify();
    Object.assign(value, { x, y });
    return point;
  };
  return Object.defineProperties(point, {
    x: {
      get: () => value.x,
      set(x: number) {
        set(checkNumber(owner, `${name}.x`, x), value.y);
      },
    },
    y: {
      get: () => value.y,
      set(y: number) {
        set(value.x, checkNumber(owner, `${name}.y`, y));
      },
    },
    set: { value: set },
    copyFrom: { value: (from: PointData) => set(checkPoint(owner, name, from).x, from.y) },
  });
}

export function checkNode(owner: string, name: string, node: Container): Container {
  if (node instanceof Container && !node.destroyed) return node;
  const found = node instanceof Container ? 'destroyed' : describeValue(node);
  throw new TypeError(`${owner}: ${name} is ${found}. Give a live Pixi node.`);
}
