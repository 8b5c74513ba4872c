// With under two pixels to an em, no letter and no gap between words can be made out. All that is left of a label is
// the length of each line, its weight and its colour. So labels that agree in those share one raster, of other words in their font.

import { Color, type BoundsData, type Matrix, type PointData, type Text } from 'pixi.js';
import { remember } from '../common/remember';
import type { TextContent } from '../common/RasterContent';
import { editsOf, fillOf, fontOf, isFixedResolution, isPlainStyle } from '../pixi/textDrawing';
import { linePitchOf } from './placeLines';

/** In pixels to an em. */
export const MAX_SMUDGE_PIXELS = 2;

/** Words and numbers in Latin, Greek or Cyrillic letters, with a little punctuation. */
const LABEL = /^[!-~\u00c0-\u024f\u0391-\u045f][ -~\u00c0-\u024f\u0391-\u045f]*$/;
/** A run of spaces or of punctuation is lighter than letters are. */
const LIGHT_STRETCH = /[ -/:-@[-`{-~]{3}/;
const MAX_LINE_LENGTH = 80;
const MAX_WRAPPED_LENGTH = 400;
/** Icon fonts draw its first words as one glyph each. */
const FILLER = 'home search plan 27 draft Review of unit 40 budget ';
/** How many lengths there are to an em. */
const LENGTH_STEPS = 2;
/** A wrapped text has fewer, or hardly two would agree in all of their lines. */
const WRAPPED_LENGTH_STEPS = 1;
const MAX_SHARED = 4096;

/** For an engine: makes smudges, and keeps them. It adds up each letter's advance, which costs far less than measuring. */
export class Smudges {
  private readonly ofTexts = new WeakMap<Text, { edits: number; smudge: Smudge | null }>();
  private readonly shared = new Map<string, Smudge>();
  /** The advances in each font, by character code. Null for a font whose words aren't as wide as their letters. */
  private readonly fonts = new Map<string, number[] | null>();

  constructor(
    private readonly measurer: CanvasRenderingContext2D,
    private readonly fontsVersion: number,
  ) {}

  /** Null for a text that is more than a plain label. */
  of(node: Text): Smudge | null {
    let known = this.ofTexts.get(node);
    if (known?.edits !== editsOf(node))
      this.ofTexts.set(node, (known = { edits: editsOf(node), smudge: this.find(node) }));
    return known.smudge;
  }

  private find(node: Text): Smudge | null {
    const { text, style, anchor } = node;
    const fill = fillOf(style);
    const isSimple =
      (!style.wordWrap || (style.align === 'left' && style.leading >= 0 && style.lineHeight >= 0)) &&
      !style.trim &&
      !style.letterSpacing &&
      style.textBaseline === 'alphabetic';
    if (!isSimple || !isPlainStyle(style) || !fill || isFixedResolution(node)) return null;
    if (
      text.length > (style.wordWrap ? MAX_WRAPPED_LENGTH : MAX_LINE_LENGTH) ||
      !LABEL.test(text) ||
      LIGHT_STRETCH.test(text)
    )
      return null;
    const font = fontOf(style);
    const letters = remember(this.fonts, font, () => {
      const known: number[] = [];
      return Math.abs(this.add(FILLER, font, known) / this.measure(FILLER, font) - 1) < 0.05 ? known : null;
    });
    if (!letters) return null;
    const lines = style.wordWrap
      ? this.wrap(text, style.wordWrapWidth, font, letters)
      : [this.add(text, font, letters)];
    if (!lines) return null;
    const step = style.fontSize / (lines.length > 1 ? WRAPPED_LENGTH_STEPS : LENGTH_STEPS);
    const widths = lines.map((width) => Math.max(1, Math.round(width / step)) * step);
    const key = `smudge ${this.fontsVersion} ${widths} ${style.lineHeight} ${style.leading} ${fill.color} ${fill.alpha} ${font}`;
    const place = `${anchor.x} ${anchor.y}`;
    if (this.shared.size > MAX_SHARED) this.shared.clear();
    return remember(this.shared, `${place} ${key}`, () => new Smudge(node, widths, key));
  }

  /** The width of each line. Null if a word is longer than a line. */
  private wrap(text: string, room: number, font: string, letters: number[]): number[] | null {
    const space = this.add(' ', font, letters);
    const lines: number[] = [];
    for (const word of text.split(' ')) {
      const width = this.add(word, font, letters);
      const longer = lines[lines.length - 1] + space + width;
      if (!(width <= room)) return null;
      if (longer <= room) lines[lines.length - 1] = longer;
      else lines.push(width);
    }
    return lines;
  }

  private add(text: string, font: string, letters: number[]): number {
    let width = 0;
    for (let at = 0; at < text.length; at++) width += letters[text.charCodeAt(at)] ??= this.measure(text[at], font);
    return width;
  }

  private measure(text: string, font: string): number {
    this.measurer.font = font;
    return this.measurer.measureText(text).width;
  }
}

export class Smudge implements TextContent {
  readonly box: BoundsData;
  readonly corner: PointData;
  readonly origin: PointData;
  /** It is never sharp. */
  readonly minScale = Infinity;
  readonly maxScale = Infinity;
  readonly isBlocky = false;
  private readonly font: string;
  private readonly color: number;
  private readonly alpha: number;
  private readonly lineHeight: number;

  constructor(
    { style, anchor }: Text,
    private readonly widths: readonly number[],
    readonly key: string,
  ) {
    const { ascent, height, baseline, lineHeight } = linePitchOf(style);
    const { color, alpha } = fillOf(style)!;
    [this.font, this.color, this.alpha] = [fontOf(style), color, alpha];
    this.origin = { x: 0, y: ascent };
    const width = Math.max(...widths);
    const above = (widths.length - 1) * lineHeight;
    this.lineHeight = lineHeight;
    this.box = { minX: 0, minY: 0, maxX: width, maxY: above + height };
    this.corner = { x: -anchor.x * width, y: baseline - ascent - anchor.y * (above + Math.max(height, lineHeight)) };
  }

  isStackable(): boolean {
    return false;
  }

  paint(context: CanvasRenderingContext2D, { a, b, c, d, tx, ty }: Matrix): void {
    const { box, widths, font, color, alpha } = this;
    context.setTransform(a, b, c, d, tx, ty);
    Object.assign(context, { font, fillStyle: new Color(color).setAlpha(alpha).toHexa() });
    const words = FILLER.repeat(Math.ceil(box.maxX / context.measureText(FILLER).width));
    for (const [line, width] of widths.entries()) {
      context.save();
      context.beginPath();
      context.rect(0, -box.maxY, width, box.maxY * 3);
      context.clip();
      context.fillText(words, 0, this.origin.y + line * this.lineHeight);
      context.restore();
    }
  }
}
