import type { ColorSource } from 'pixi.js';

/** How the bars of a `ScrollView` look. Lengths are in the scroll view's units. */
export interface ScrollTheme {
  /** The thickness of a bar's track. 0 hides the bars. Default: 10. */
  thickness: number;
  /** The gap between the thumb and the edges of the track. Default: 2. */
  padding: number;
  /** Default: 24. */
  minThumbLength: number;
  /** Default: `#8a909ca0`. */
  thumbColor: ColorSource;
  /** The thumb's colour while the pointer is over the bar, or drags it. Default: `#8a909c`. */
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
