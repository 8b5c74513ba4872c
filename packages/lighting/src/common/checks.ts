import { toColor } from '@oriel/core';
import type { ColorSource } from 'pixi.js';

export type Rgb = readonly [number, number, number];

/** How errors refer to a node or a material. */
export const nameOf = (kind: string, label: string | null | undefined): string =>
  label && label !== kind ? `${kind} "${label}"` : kind;

/** Any alpha dims the colour. */
export function toRgb(owner: string, name: string, color: ColorSource): Rgb {
  const { red, green, blue, alpha } = toColor(owner, name, color);
  return [red * alpha, green * alpha, blue * alpha];
}

export const isSame = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((value, index) => value === b[index]);
