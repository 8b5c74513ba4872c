import { Color, type ColorSource } from 'pixi.js';

export type Rgb = readonly [number, number, number];

/** How errors refer to a node or a material. */
export const nameOf = (kind: string, label: string | null | undefined): string =>
  label && label !== kind ? `${kind} "${label}"` : kind;

/** Returns the value if it is a finite number in the range. */
export function checkRange(owner: string, name: string, value: number, least = -Infinity, most = Infinity): number {
  if (Number.isFinite(value) && value >= least && value <= most) return value;
  const range =
    most < Infinity ? ` from ${least} to ${+most.toFixed(3)}` : least > -Infinity ? `, ${least} or more` : '';
  const shown = typeof value === 'string' ? `"${value}"` : value;
  throw new RangeError(`${owner}: ${name} is ${shown}. Give a finite number${range}.`);
}

/** Any alpha dims the colour. */
export function toRgb(owner: string, name: string, color: ColorSource): Rgb {
  try {
    const { red, green, blue, alpha } = new Color(color);
    if (Number.isFinite(red + green + blue + alpha)) return [red * alpha, green * alpha, blue * alpha];
  } catch {
    // Reported below, with the owner's name.
  }
  throw new TypeError(
    `${owner}: ${name} ${JSON.stringify(color)} is not a colour. Give one such as 'gold' or 0xffd700.`,
  );
}

export const isSame = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((value, index) => value === b[index]);
