import { Color, type ColorSource } from 'pixi.js';

// For every package. Each check takes the name of the object and of its setting, and returns the value if it is good.

/** @internal */
export function describeValue(value: unknown): string {
  if (typeof value === 'string') return `"${value}"`;
  if (!value || typeof value !== 'object') return String(value);
  const kind = value.constructor?.name ?? 'Object';
  return `${/^[AEIO]/.test(kind) ? 'an' : 'a'} ${kind}`;
}

/** @internal */
export function oneOf<T>(owner: string, name: string, value: T, allowed: readonly unknown[]): T {
  if (allowed.includes(value)) return value;
  throw new RangeError(`${owner}: ${name} is ${describeValue(value)}. Use one of ${allowed.join(', ')}.`);
}

/** @internal A finite number, within any bounds that are given. */
export function checkNumber(owner: string, name: string, value: number, least = -Infinity, most = Infinity): number {
  if (Number.isFinite(value) && value >= least && value <= most) return value;
  const range =
    most < Infinity ? ` from ${least} to ${+most.toFixed(3)}` : least > -Infinity ? `, ${least} or more` : '';
  throw new RangeError(`${owner}: ${name} is ${describeValue(value)}. Give a finite number${range}.`);
}

/** @internal */
export function checkPositive(owner: string, name: string, value: number): number {
  if (Number.isFinite(value) && value > 0) return value;
  throw new RangeError(`${owner}: ${name} is ${describeValue(value)}. Give a finite number above 0.`);
}

/** @internal */
export function toColor(owner: string, name: string, value: ColorSource): Color {
  let cause: unknown;
  try {
    const color = new Color(value);
    if (Number.isFinite(color.red + color.green + color.blue + color.alpha)) return color;
  } catch (error) {
    cause = error;
  }
  const remedy = `Give one such as 'navy', 0x000080 or [0, 0, 0.5, 1].`;
  throw new TypeError(`${owner}: ${name} ${JSON.stringify(value)} is not a colour. ${remedy}`, { cause });
}

/** @internal */
export function checkEngine<Engine extends { window: unknown }>(owner: string, engine: Engine): Engine {
  if (engine?.window) return engine;
  throw new TypeError(`${owner}: engine is ${describeValue(engine)}. Give the result of await Engine.create().`);
}

/** @internal */
export const describeFault = (culprit: string, cause: unknown): Error =>
  new Error(`${culprit} threw: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
