import { checkNumber, checkPositive, oneOf, toColor } from '@oriel/core';
import type { ColorSource, RectangleLike, Size } from 'pixi.js';

const MODES = ['disabled', 'canvas-items', 'viewport'] as const;
const ASPECTS = ['ignore', 'keep', 'keep-width', 'keep-height', 'expand'] as const;

/**
 * How content is scaled to fill the window.
 * - `disabled`: the logical size follows the window's size. Only `factor` and `integer` apply.
 * - `canvas-items`: the content is scaled, and drawn at the window's resolution.
 * - `viewport`: the content is drawn at the logical size, and that picture is scaled.
 */
export type StretchMode = (typeof MODES)[number];
/**
 * What happens when the window's shape differs from that of `base`.
 * - `ignore`: the content is distorted to fill the window.
 * - `keep`: the content keeps its shape, and bars fill the rest.
 * - `keep-width`: a taller window shows more content, and a wider one gets bars.
 * - `keep-height`: a wider window shows more content, and a taller one gets bars.
 * - `expand`: the window shows more content in either direction, with no bars.
 */
export type StretchAspect = (typeof ASPECTS)[number];

/** How content that was designed for one size fills a window of another. */
export interface Stretch {
  /**
   * How the content is scaled. `canvas-items` draws it at the window's resolution. `viewport` draws it at the logical
   * size, then scales the picture.
   */
  mode: StretchMode;
  /** What happens when the window's shape differs from that of `base`. Default: `keep`. */
  aspect?: StretchAspect;
  /** The size that the content was designed for. Every mode but `disabled` requires it. */
  base?: Size;
  /** An extra magnification: the logical size is divided by this number. Default: 1. */
  factor?: number;
  /** Rounds the resulting scale down to a whole number, at least 1. Default: false. */
  integer?: boolean;
  /** The colour of the bars, where the content doesn't cover the window. Default: black. */
  barColor?: ColorSource;
}

/** The result of applying a `Stretch` to a window's size. */
export interface StretchLayout {
  /** The size of the view as the content sees it, in the content's units. */
  logical: Size;
  /** The rectangle of the window that the content fills. */
  screen: RectangleLike;
}

const NAME = 'Stretch';
/** Keeps a quotient that is whole on paper, such as 330 / 1.1, from being rounded down. */
const floor = (value: number): number => Math.max(Math.floor(value + 1e-9), 1);

/**
 * Works out the content's logical size, and the rectangle that it fills, in a window of a given size. Throws if a
 * setting is invalid.
 * @example
 * computeStretch({ width: 1920, height: 1200 }, { mode: 'canvas-items', base: { width: 640, height: 360 } });
 * // { logical: { width: 640, height: 360 }, screen: { x: 0, y: 60, width: 1920, height: 1080 } }
 */
export function computeStretch(windowSize: Size, stretch: Stretch): StretchLayout {
  const { mode, aspect = 'keep', base, factor = 1, integer = false } = checkStretch(stretch);
  const width = checkNumber(NAME, `the window's width`, windowSize?.width, 0);
  const height = checkNumber(NAME, `the window's height`, windowSize.height, 0);
  if (mode === 'disabled') {
    const scale = integer ? floor(factor) : factor;
    return { logical: { width: width / scale, height: height / scale }, screen: { x: 0, y: 0, width, height } };
  }

  const { view, shown } = fitAspect({ width: Math.max(width, 1), height: Math.max(height, 1) }, base!, aspect);
  const logical = { width: floor(floor(view.width) / factor), height: floor(floor(view.height) / factor) };
  let size = { width: floor(shown.width), height: floor(shown.height) };
  if (integer) {
    const scale = floor(Math.min(size.width / logical.width, size.height / logical.height));
    size = { width: logical.width * scale, height: logical.height * scale };
  }
  const margin = (spare: number): number => Math.max(Math.round(spare / 2), 0);
  return { logical, screen: { x: margin(width - size.width), y: margin(height - size.height), ...size } };
}

/** Either the view grows to the window's shape, or what is shown shrinks to the base's. */
function fitAspect(window: Size, base: Size, aspect: StretchAspect): { view: Size; shown: Size } {
  if (aspect === 'ignore') return { view: base, shown: window };
  const isWider = window.width * base.height > base.width * window.height;
  const scale = isWider ? window.height / base.height : window.width / base.width;
  if (aspect === 'expand' || aspect === (isWider ? 'keep-height' : 'keep-width')) {
    return { view: { width: window.width / scale, height: window.height / scale }, shown: window };
  }
  return { view: base, shown: { width: base.width * scale, height: base.height * scale } };
}

function checkStretch(stretch: Stretch): Stretch {
  oneOf(NAME, 'mode', stretch?.mode, MODES);
  const { mode, aspect = 'keep', base, factor = 1, barColor = 0 } = stretch;
  oneOf(NAME, 'aspect', aspect, ASPECTS);
  checkPositive(NAME, 'factor', factor);
  toColor(NAME, 'barColor', barColor);
  if (mode !== 'disabled') {
    checkNumber(NAME, 'base.width', base?.width as number, 1);
    checkNumber(NAME, 'base.height', base!.height, 1);
  }
  return stretch;
}
