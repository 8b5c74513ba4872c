import type { Color } from 'pixi.js';
import { formatColor, parseSceneColor } from '../format/colors';

/** Gives a key of a node its value. One that means the same already stays as it was written, or left out. */
export function setKey<Node extends object, Key extends keyof Node>(
  node: Node,
  key: Key,
  value: Node[Key] | undefined,
  fallback?: Node[Key],
): void {
  if (isSameValue(node[key] ?? fallback, value)) return;
  if (value === undefined) delete node[key];
  else node[key] = value;
}

/** The colour as it was written, if that is still the colour. */
export function colorKey(color: Color, written: string | undefined): string {
  const text = formatColor(color);
  return written !== undefined && formatColor(parseSceneColor(written)) === text ? written : text;
}

export const isSameValue = (a: unknown, b: unknown): boolean =>
  a === b || (typeof a === 'object' && JSON.stringify(a) === JSON.stringify(b));

/** Drops the noise that arithmetic leaves in the last digits. */
export const tidy = (value: number): number => Number(value.toPrecision(15));
