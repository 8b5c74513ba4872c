import type { ColorSource } from 'pixi.js';

/** How the bars of a `ScrollView` look. Lengths are in its units. */
export interface ScrollTheme {
  /** Of the track. 0 leaves the bars out. Default: 10. */
  thickness: number;
  /** Between the thumb and the edges of the track. Default: 2. */
  padding: number;
  /** Default: 24. */
  minThumbLength: number;
  /** Default: `#8a909ca0`. */
  thumbColor: ColorSource;
  /** While the pointer is on the bar, or drags it. Default: `#8a909c`. */
  activeThumbColor: ColorSource;
  /** Default: `transparent`. */
  trackColor: ColorSource;
}

export const SCROLL_THEME: Readonly<ScrollTheme> = {
  thickness: 10,
  padding: 2,
  minThumbLength: 24,
  thumbColor: '#8a909ca0',
  activeThumbColor: '#8a909c',
  trackColor: 'transparent',
};
