import { checkNumber, checkPositive, oneOf, toColor } from '@oriel/core';
import type { ColorSource, RectangleLike, Size } from 'pixi.js';

const MODES = ['disabled', 'canvas-items', 'viewport'] as const;
const ASPECTS = ['ignore', 'keep', 'keep-width', 'keep-height', 'expand'] as const;

export type StretchMode = (typeof MODES)[number];
export type StretchAspect = (typeof ASPECTS)[number];

/** How content that was designed for one size fills a window of another. */
export interface Stretch {
  /** `canvas-items` draws at the window's resolution. `viewport` draws at the logical size, then scales the picture. */
  mode: StretchMode;
  /** What to do with a window of another shape than the base. Default: `keep`. */
  aspect?: StretchAspect;
  /** The size that the content was designed for. Only `disabled` does without it. */
  base?: Size;
  /** Magnifies further: the logical size is divided by it. Default: 1. */
  factor?: number;
  /** Rounds the resulting scale down to a whole number, at least 1. Default: false. */
  integer?: boolean;
  /** The colour of what the content leaves uncovered. Default: black. */
  barColor?: ColorSource;
}

export interface StretchLayout {
  /** The size that the viewport is drawn as. */
  logical: Size;
  /** Where that lies in the window. */
  screen: RectangleLike;
}

const NAME = 'Stretch';
/** Keeps a quotient that is whole on paper, such as 330 / 1.1, from being rounded down. */
const floor = (value: number): number => Math.max(Math.floor(value + 1e-9), 1);

/**
 * The logical size, and the rectangle on screen, for a window size. It throws on bad settings.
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
