import type { ColorSource } from 'pixi.js';

/** How an embedded window looks. Lengths are in its host's units. */
export interface WindowTheme {
  /** The colour behind the window's content. It can be translucent. Default: `#1e2128`. */
  backgroundColor: ColorSource;
  /** Default: `#4a5060`. */
  borderColor: ColorSource;
  /** Default: 1. */
  borderWidth: number;
  /** The height of the title bar. 0 leaves the bar out, and a popup never has one. Default: 26. */
  titleBarHeight: number;
  /** Default: `#2b2f39`. */
  titleBarColor: ColorSource;
  /** Default: `#35558c`. */
  focusedTitleBarColor: ColorSource;
  /** The colour of the title and the close button. Default: `#e8ebf0`. */
  titleColor: ColorSource;
  /** The title's font. Default: `sans-serif`. */
  fontFamily: string;
  /** The title's font size. Default: 13. */
  fontSize: number;
  /** The colour that a modal window lays over everything that it blocks. Default: `#00000080`. */
  backdropColor: ColorSource;
}

export const WINDOW_THEME: Readonly<WindowTheme> = {
  backgroundColor: '#1e2128',
  borderColor: '#4a5060',
  borderWidth: 1,
  titleBarHeight: 26,
  titleBarColor: '#2b2f39',
  focusedTitleBarColor: '#35558c',
  titleColor: '#e8ebf0',
  fontFamily: 'sans-serif',
  fontSize: 13,
  backdropColor: '#00000080',
};
