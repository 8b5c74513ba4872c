// Pixi breaks a text into lines. This puts each line where Pixi would, in the space of Pixi's own raster of the text.

import { CanvasTextMetrics, type TextStyle } from 'pixi.js';
import {
  fillOf,
  fontOf,
  isSolid,
  paddingOf,
  paintAreaOf,
  strokeOf,
  widthOfRun,
  type PaintArea,
} from '../pixi/textDrawing';

/** Letters of one style on one line. `x` and `y` are the left end of their baseline. */
export interface Span {
  text: string;
  style: TextStyle;
  x: number;
  y: number;
  /** What justifying adds to each space. */
  wordSpacing: number;
  paintArea: PaintArea | null;
}

const NEWLINE = /\r\n|\r|\n/;

const countSpaces = (text: string): number => text.split(' ').length - 1;

/** The ascent and the height of a style's font, how far apart its lines are, and how far down the first baseline is. */
export function linePitchOf(style: TextStyle): Record<'ascent' | 'height' | 'lineHeight' | 'baseline', number> {
  const font = CanvasTextMetrics.measureFont(fontOf(style));
  const [ascent, height] = font.fontSize ? [font.ascent, font.fontSize] : [style.fontSize, style.fontSize];
  const lineHeight = (style.lineHeight || height) + style.leading;
  return { ascent, height, lineHeight, baseline: ascent + Math.max(0, lineHeight - height) / 2 };
}

/** The spans of each line, from the top. */
export function placeLines(text: string, style: TextStyle): Span[][] {
  const stroke = strokeOf(style);
  const lines = text.split(NEWLINE);
  // Measuring takes longer than drawing. Most labels start at the left, and so need only the height of their font.
  const needsWidths =
    style.wordWrap ||
    !!style.tagStyles ||
    (style.align !== 'left' && lines.length > 1) ||
    !(isSolid(fillOf(style)) && isSolid(stroke));
  const measured = needsWidths ? CanvasTextMetrics.measureText(text || ' ', style) : null;
  if (measured?.runsByLine?.length) return placeTaggedLines(measured, style);

  const { baseline, lineHeight } = linePitchOf(style);
  const inset = (stroke?.width ?? 0) / 2 + paddingOf(style);
  const top = inset + baseline;
  const paintArea = measured && paintAreaOf(style, measured);
  return (measured?.lines ?? lines).map((line, at) => {
    const { x, wordSpacing } = measured ? align(measured, style, at, line) : { x: 0, wordSpacing: 0 };
    return [{ text: line, style, x: inset + x, y: top + at * lineHeight, wordSpacing, paintArea }];
  });
}

function align(
  { maxLineWidth, lineWidths }: CanvasTextMetrics,
  { align: side, wordWrap }: TextStyle,
  at: number,
  line: string,
): Pick<Span, 'x' | 'wordSpacing'> {
  const room = maxLineWidth - lineWidths[at];
  const spaces = side === 'justify' && wordWrap && at < lineWidths.length - 1 ? countSpaces(line) : 0;
  return { x: side === 'right' ? room : side === 'center' ? room / 2 : 0, wordSpacing: spaces && room / spaces };
}

function placeTaggedLines(measured: CanvasTextMetrics, base: TextStyle): Span[][] {
  const { runsByLine, lineAscents, lineHeights } = measured;
  const padding = paddingOf(base);
  const styles = [base, ...runsByLine!.flat().map(({ style }) => style)];
  const halfStroke = styles.reduce((most, style) => Math.max(most, strokeOf(style)?.width ?? 0), 0) / 2;
  let nextTop = halfStroke;
  return runsByLine!.map((runs, at) => {
    const { x: indent, wordSpacing } = align(measured, base, at, runs.map(({ text }) => text).join(''));
    const top = nextTop;
    let nextLeft = halfStroke + indent;
    nextTop += lineHeights![at];
    return runs.map(({ text, style }) => {
      const left = nextLeft;
      const width = widthOfRun(text, style);
      const height = style.lineHeight || CanvasTextMetrics.measureFont(fontOf(style)).fontSize;
      const metrics = { width, height, lineHeight: height, lines: [text] };
      const paintArea = { metrics, fillPadding: padding * 2, strokePadding: padding * 2, x: left, y: top };
      nextLeft += width + countSpaces(text) * wordSpacing;
      return { text, style, x: left + padding, y: top + lineAscents![at] + padding, wordSpacing, paintArea };
    });
  });
}
