import { checkNumber, oneOf, toColor } from '@oriel/core';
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

const DEFAULT_THEME: Readonly<WindowTheme> = {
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

/** Checks the given settings, and takes the rest from the default. */
export function completeTheme(owner: string, given: Partial<WindowTheme>): Readonly<WindowTheme> {
  const entries = Object.entries(given).filter(([, value]) => value !== undefined);
  for (const [name, value] of entries) {
    oneOf(owner, 'a setting of its theme', name, Object.keys(DEFAULT_THEME));
    if (name.endsWith('Color')) toColor(owner, `theme.${name}`, value);
    else if (name !== 'fontFamily') checkNumber(owner, `theme.${name}`, value as number, 0);
  }
  return Object.freeze({ ...DEFAULT_THEME, ...Object.fromEntries(entries) });
}
