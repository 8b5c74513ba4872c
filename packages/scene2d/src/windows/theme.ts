import type { ColorSource } from 'pixi.js';

/** How an embedded window looks. Lengths are in its host's units. */
export interface WindowTheme {
  /** Behind its content. It can be translucent. Default: `#1e2128`. */
  backgroundColor: ColorSource;
  /** Default: `#4a5060`. */
  borderColor: ColorSource;
  /** Default: 1. */
  borderWidth: number;
  /** 0 leaves the title bar out. A popup never has one. Default: 26. */
  titleBarHeight: number;
  /** Default: `#2b2f39`. */
  titleBarColor: ColorSource;
  /** Default: `#35558c`. */
  focusedTitleBarColor: ColorSource;
  /** Of the title and the close button. Default: `#e8ebf0`. */
  titleColor: ColorSource;
  /** Default: `sans-serif`. */
  fontFamily: string;
  /** Default: 13. */
  fontSize: number;
  /** Laid over all that a modal window blocks. Default: `#00000080`. */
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
