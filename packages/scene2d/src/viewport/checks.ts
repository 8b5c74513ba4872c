import type { Engine } from '@oriel/core';
import { Color, Container, type ColorSource, type PointData, type Size } from 'pixi.js';

// Each takes the name of the object and of its setting, and returns the value if it is good.

export const describeValue = (value: unknown): string => {
  if (typeof value === 'string') return `"${value}"`;
  if (!value || typeof value !== 'object') return String(value);
  const kind = value.constructor?.name ?? 'Object';
  return `${/^[AEIO]/.test(kind) ? 'an' : 'a'} ${kind}`;
};

function checkNumber(owner: string, name: string, value: number, isInRange: boolean, range: string): number {
  if (Number.isFinite(value) && isInRange) return value;
  throw new RangeError(`${owner}: ${name} is ${describeValue(value)}. Give a finite number${range}.`);
}

export const checkFinite = (owner: string, name: string, value: number): number =>
  checkNumber(owner, name, value, true, '');

export const checkPositive = (owner: string, name: string, value: number): number =>
  checkNumber(owner, name, value, value > 0, ' above 0');

export const checkAtLeast = (owner: string, name: string, value: number, least: number): number =>
  checkNumber(owner, name, value, value >= least, `, ${least} or more`);

export const checkSize = (owner: string, width: number, height: number): Size => ({
  width: checkAtLeast(owner, 'width', width, 0),
  height: checkAtLeast(owner, 'height', height, 0),
});

export function checkPoint(owner: string, name: string, point: PointData): PointData {
  checkFinite(owner, `${name}.x`, point?.x);
  checkFinite(owner, `${name}.y`, point.y);
  return point;
}

export function checkChoice<T>(owner: string, name: string, value: T, choices: readonly T[]): T {
  if (choices.includes(value)) return value;
  throw new RangeError(`${owner}: ${name} is ${describeValue(value)}. Give one of: ${choices.join(', ')}.`);
}

export function checkColor(owner: string, name: string, color: ColorSource): ColorSource {
  try {
    Color.shared.setValue(color);
    return color;
  } catch (cause) {
    const remedy = `Give one such as 'navy' or 0x000080.`;
    throw new TypeError(`${owner}: ${name} ${JSON.stringify(color)} is not a colour. ${remedy}`, { cause });
  }
}

export function checkEngine(owner: string, engine: Engine): Engine {
  if (engine?.window) return engine;
  throw new TypeError(`${owner}: engine is ${describeValue(engine)}. Give the result of await Engine.create().`);
}

/** A tree in place of the options would otherwise give an empty view, with no word why. */
export function checkNotWorld(owner: string, options: object): void {
  if ('children' in options) throw new TypeError(`${owner}: the options are a Container. Give { world: container }.`);
}

export function checkWorld(owner: string, world: Container): Container {
  if (world instanceof Container) return world;
  throw new TypeError(`${owner}: world is ${describeValue(world)}. Give a Pixi Container.`);
}
