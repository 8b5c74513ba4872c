import { Bounds, CanvasTextMetrics, type TextStyle } from 'pixi.js';
import { fontOf, strokeOf } from '../pixi/textDrawing';
import type { Span } from './placeLines';

/** What one call of `fillText` draws. */
export interface Run extends Span {
  /** What the browser is to add after each letter. */
  letterSpacing: number;
  /** Around its glyphs alone. */
  glyphs: Bounds;
}

/** Hebrew, Arabic and their neighbours, whose order and joins only the browser can work out. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
/** A longer span is cut after a space, so that drawing a part of it doesn't cost all of it. */
const LONG_SPAN = 512;
const STRETCH = /[^]{1,256}[^ ]* */g;
/** In units. Hinting moves an outline, and the browser rounds the bounds that it gives. */
export const GLYPH_MARGIN = 2;

/** Has a context draw or measure with a run's font and spacing while `use` runs. */
export function withFontOf<T>(
  { style, letterSpacing, wordSpacing }: Omit<Run, 'glyphs'>,
  context: CanvasRenderingContext2D,
  use: () => T,
): T {
  context.font = fontOf(style);
  if (!letterSpacing && !wordSpacing && style.textBaseline === 'alphabetic') return use();
  const { textBaseline } = style;
  Object.assign(context, { textBaseline, letterSpacing: `${letterSpacing}px`, wordSpacing: `${wordSpacing}px` });
  const result = use();
  Object.assign(context, { textBaseline: 'alphabetic', letterSpacing: '0px', wordSpacing: '0px' });
  return result;
}

/** Cuts a span into runs, and measures them. */
export function toRuns(span: Span, context: CanvasRenderingContext2D): Run[] {
  const { text, style, y, paintArea } = span;
  // Before version 18.4, Safari's canvas spaces nothing. There each letter is placed by itself, where that is safe.
  const canSpace = 'letterSpacing' in Object.getPrototypeOf(context);
  const isSpacedHere = !canSpace && !!(style.letterSpacing || span.wordSpacing);
  const isWhole = (!isSpacedHere && text.length <= LONG_SPAN) || RIGHT_TO_LEFT.test(text);
  const parts = isWhole ? [text] : isSpacedHere ? CanvasTextMetrics.graphemeSegmenter(text) : text.match(STRETCH)!;
  const [letterSpacing, wordSpacing] = canSpace ? [style.letterSpacing, span.wordSpacing] : [0, 0];
  let { x } = span;
  return parts.map((part) => {
    const run = { text: part, style, x, y, letterSpacing, wordSpacing, paintArea, glyphs: new Bounds() };
    const size = withFontOf(run, context, () => context.measureText(part));
    run.glyphs.set(
      x - size.actualBoundingBoxLeft,
      y - size.actualBoundingBoxAscent,
      x + size.actualBoundingBoxRight,
      y + size.actualBoundingBoxDescent,
    );
    x += size.width + (isSpacedHere ? style.letterSpacing + (part === ' ' ? span.wordSpacing : 0) : 0);
    return run;
  });
}

/** How far a style's stroke and shadow can reach past a glyph. */
export function reachOf(style: TextStyle): number {
  const { width = 0, join = 'round', miterLimit = 1 } = strokeOf(style) ?? {};
  const { blur = 0, distance = 0 } = style.dropShadow ?? {};
  return (width / 2) * (join === 'miter' ? Math.max(1, miterLimit) : 1) + blur * 1.5 + Math.abs(distance);
}
