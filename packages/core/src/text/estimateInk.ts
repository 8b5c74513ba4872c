import type { BoundsData, Text } from 'pixi.js';
import { isFixedResolution, needsOwnTexture, paddingOf } from '../pixi/textDrawing';

import { reachOf } from './runs';

/** Latin, Greek, Cyrillic and Chinese, Japanese and Korean, without the marks that can be stacked to any height. */
const ORDINARY_LETTERS = /^[\n -\u02ff\u0370-\u0482\u048a-\u052f\u2010-\u2027\u3041-\u3096\u30a0-\ud7a3]*$/;
/** In ems, and well over what fonts have. */
const MAX_ADVANCE = 1.5;
const MAX_LINE_HEIGHT = 2.5;

/** A box that is sure to hold a text, found without measuring it. Null for a text that has to be measured. */
export function estimateInk(node: Text): BoundsData | null {
  const { text, style, anchor } = node;
  if (needsOwnTexture(node) || isFixedResolution(node)) return null;
  if (style.trim || style.tagStyles || !ORDINARY_LETTERS.test(text)) return null;
  const { fontSize, letterSpacing, lineHeight, leading } = style;
  const lines = text.split('\n');
  if (letterSpacing < 0 || lineHeight < 0 || leading < 0) return null;
  const longest = lines.reduce((most, { length }) => Math.max(most, length), 0);
  const reach = reachOf(style) * 2;
  const advance = fontSize * MAX_ADVANCE + letterSpacing;
  const wrapped = style.wordWrap ? estimateWrapping(text, style.wordWrapWidth / advance) : null;
  const width = (wrapped?.letters ?? longest) * advance + reach;
  const height =
    (lines.length + (wrapped?.breaks ?? 0)) * (Math.max(lineHeight, fontSize * MAX_LINE_HEIGHT) + leading) + reach;
  const margin = fontSize + reach + paddingOf(style) * 2 + 4;
  return {
    minX: Math.min(0, -anchor.x * width) - margin,
    minY: Math.min(0, -anchor.y * height) - margin,
    maxX: Math.max(0, (1 - anchor.x) * width) + margin,
    maxY: Math.max(0, (1 - anchor.y) * height) + margin,
  };
}

/**
 * The most letters that a line of a wrapped text can be as wide as, and the most lines that wrapping can add.
 * @param room How many letters are sure to fit in a line.
 */
function estimateWrapping(text: string, room: number): { letters: number; breaks: number } {
  const words = text.split(/\s/);
  const longest = words.reduce((most, { length }) => Math.max(most, length), 0);
  // Any two lines that follow each other hold more than fits in one. A word that is too long may be broken too.
  const breaks = Math.min(
    Math.ceil((2 * text.length) / Math.max(room, 1)),
    longest > room ? text.length : words.length - 1,
  );
  return { letters: Math.max(room, longest), breaks };
}
