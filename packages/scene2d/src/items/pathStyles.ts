import { checkNumber, describeValue, oneOf, toColor } from '@oriel/core';
import {
  FillGradient,
  GraphicsContext,
  toFillStyle,
  type ColorSource,
  type ConvertedFillStyle,
  type LineCap,
  type LineJoin,
} from 'pixi.js';
import type { Pen } from '../paths/Figure';

/** A colour or a gradient. A gradient in local space is laid over the whole of the path's outline. */
export type PathPaint = ColorSource | FillGradient;

/** How the outline of a `Path` is stroked. */
export interface PathStroke {
  /** Default: black. */
  color?: PathPaint;
  /** The stroke's width, in the path's units, or in the view's with `scaling: 'screen'`. Default: 1. */
  width?: number;
  /** The shape of the stroke's ends. Default: `butt`. */
  cap?: LineCap;
  /** The shape of the stroke's corners. Default: `miter`. */
  join?: LineJoin;
  /** A mitred corner is cut off once its tip would be longer than this many stroke widths. Default: 10. */
  miterLimit?: number;
  /** The lengths of a dash, a gap, and so on, as in SVG. Default: none. */
  dash?: readonly number[];
  /** How far into the dash pattern the stroke starts. Default: 0. */
  dashOffset?: number;
  /**
   * With `screen`, the width and the dashes are in the view's units, so zooming doesn't change them. With `world`, they
   * are in the path's own units. Default: `world`.
   */
  scaling?: 'world' | 'screen';
}

export type FullStroke = Readonly<Required<PathStroke>>;

const DEFAULTS: FullStroke = {
  color: 'black',
  width: 1,
  cap: 'butt',
  join: 'miter',
  miterLimit: 10,
  dash: [],
  dashOffset: 0,
  scaling: 'world',
};

/** With every key, and frozen, since an edit in place would go unseen. */
export function completeStroke(owner: string, given: PathStroke): FullStroke {
  if (typeof given !== 'object' || Array.isArray(given) || given instanceof FillGradient)
    throw new TypeError(
      `${owner}: stroke is ${describeValue(given)}. Give an object such as { color: 'navy', width: 2 }.`,
    );
  const entries = Object.entries(given).filter(([, value]) => value !== undefined);
  for (const [key] of entries) oneOf(owner, 'a key of stroke', key, Object.keys(DEFAULTS));
  const stroke: FullStroke = { ...DEFAULTS, ...Object.fromEntries(entries) };
  checkNumber(owner, 'stroke.width', stroke.width, 0);
  checkNumber(owner, 'stroke.miterLimit', stroke.miterLimit, 1);
  checkNumber(owner, 'dashOffset', stroke.dashOffset);
  oneOf(owner, 'stroke.cap', stroke.cap, ['butt', 'round', 'square']);
  oneOf(owner, 'stroke.join', stroke.join, ['miter', 'round', 'bevel']);
  oneOf(owner, 'stroke.scaling', stroke.scaling, ['world', 'screen']);
  if (!Array.isArray(stroke.dash))
    throw new TypeError(`${owner}: stroke.dash is ${describeValue(stroke.dash)}. Give lengths such as [6, 4].`);
  const dash = stroke.dash.map((length, at) => checkNumber(owner, `stroke.dash[${at}]`, length, 0));
  return Object.freeze({ ...stroke, dash: Object.freeze(dash) });
}

/** @internal */
export function penOf({ width, cap, join, miterLimit, dash, dashOffset, scaling }: FullStroke): Pen {
  const pattern = dash.every((length) => length === 0) ? [] : dash.length % 2 ? [...dash, ...dash] : dash;
  return { width, outset: 0.5, cap, join, miterLimit, dash: pattern, dashOffset, scaling };
}

export function styleOf(owner: string, name: string, paint: PathPaint): ConvertedFillStyle {
  const { defaultFillStyle } = GraphicsContext;
  if (paint instanceof FillGradient) return toFillStyle(paint, defaultFillStyle);
  const color = toColor(owner, name, paint);
  return { ...defaultFillStyle, color: color.toNumber(), alpha: color.alpha };
}
