import type { Matrix } from 'pixi.js';
import { isUnturned, isUpright } from '../common/box';

/** Nothing that it draws needs multisampling. */
export const SMOOTH = 0;
/** It has slanted or curved edges. */
export const JAGGED = 1;
/** From here on: it has upright edges, at least 2 ** (kind - UNIT_WIDE) units apart. */
const THINNEST = 2;
const UNIT_WIDE = 18;
const KINDS = 48;

/** Upright edges are left hard, as in a browser, unless they are this many pixels apart or fewer. */
const HARD_EDGE_PIXELS = 2;

/** The kind of edges that a rectangle has under a transform. */
export function edgesOfRectangle(width: number, height: number, transform: Matrix): number {
  const { a, b, c, d } = transform;
  if (!isUnturned(transform) && !isUpright(transform)) return JAGGED;
  const side = Math.min(Math.abs(width * (a + b)), Math.abs(height * (c + d)));
  if (!(side > 0)) return SMOOTH;
  const exponent = side >= 1 && side < 2 ** 29 ? 31 - Math.clz32(side) : Math.floor(Math.log2(side));
  return exponent + UNIT_WIDE < THINNEST ? JAGGED : Math.min(exponent + UNIT_WIDE, KINDS - 1);
}

/** The kinds of edges up to this one are jagged under a transform to pixels, unless they are smoothed. */
export function widestJagged(toPixels: Matrix): number {
  const { a, b, c, d } = toPixels;
  if (!isUpright(toPixels)) return KINDS;
  return Math.max(
    JAGGED,
    Math.floor(Math.log2(HARD_EDGE_PIXELS / Math.min(Math.abs(a + b), Math.abs(c + d)))) + UNIT_WIDE,
  );
}

/** A kind of edges as it is under a transform. */
export function edgesUnder(kind: number, transform: Matrix): number {
  return kind < THINNEST ? kind : edgesOfRectangle(2 ** (kind - UNIT_WIDE), 2 ** (kind - UNIT_WIDE), transform);
}

/** Counts a space's nodes by their kind of edges, so that a view can tell at once if it needs multisampling. */
export class Edges {
  private counts: Int32Array | null = null;

  /** Counts one node as another kind. Returns whether a kind has come or gone. */
  replace(old: number, kind: number): boolean {
    const counts = (this.counts ??= new Int32Array(KINDS));
    counts[old]--;
    counts[kind]++;
    return (old !== SMOOTH && counts[old] === 0) || (kind !== SMOOTH && counts[kind] === 1);
  }

  /** The most demanding kind among them, as it is under a transform. */
  under(transform: Matrix): number {
    const kind = this.counts?.findIndex((count, at) => at > SMOOTH && count > 0) ?? SMOOTH;
    return edgesUnder(Math.max(kind, SMOOTH), transform);
  }
}

/** Whether a kind of edges, in a view's units, needs multisampling. @param scale Pixels for each of those. */
export const needsSamples = (kind: number, scale: number): boolean =>
  kind === JAGGED || (kind !== SMOOTH && 2 ** (kind - UNIT_WIDE) * scale <= HARD_EDGE_PIXELS);
