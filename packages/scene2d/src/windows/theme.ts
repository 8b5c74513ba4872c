import type { ColorSource } from 'pixi.js';

/** How an embedded window looks. Lengths are in its host's units. */
export interface WindowTheme {
  /** Behind its content. */
  backgroundColor: ColorSource;
  borderColor: ColorSource;
  borderWidth: number;
  /** 0 leaves the title bar out. A popup never has one. */
  titleBarHeight: number;
  titleBarColor: ColorSource;
  focusedTitleBarColor: ColorSource;
  /** Of the title and the close button. */
  titleColor: ColorSource;
  fontFamily: string;
  fontSize: number;
  /** Laid over all that a modal window blocks. */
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
