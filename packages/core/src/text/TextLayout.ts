import { Bounds, type BoundsData, type Matrix, type PointData, type Text } from 'pixi.js';
import type { TextContent } from '../common/RasterContent';
import { editsOf, fillOf, fontOf, isBlocky, isPlainStyle, paddingOf, strokeOf, uidOf } from '../pixi/textDrawing';
import { paintLines } from './paintRuns';
import { placeLines } from './placeLines';
import { GLYPH_MARGIN, reachOf, toRuns, type Run } from './runs';

/** A text is sharp from this zoom up, and below it while its letters have this many pixels. */
const MIN_SHARP_SCALE = 0.29;
const MIN_SHARP_PIXELS = 4;
/** Browsers draw larger glyphs as paths. */
const MAX_STACKED_PIXELS = 128;
/** Browsers place glyphs in quarters of a pixel, and each baseline on a whole one. A second line would be rounded twice. */
const ONE_LINE: PointData = { x: 4, y: 1 };
const SEVERAL_LINES: PointData = { x: 4, y: 4 };
/** Longer texts aren't compared to see whether they are equal. */
const MAX_SHARED_LENGTH = 1000;

/**
 * A text as it is now: where each run of it lies, and how to paint them.
 * @internal
 */
export class TextLayout implements TextContent {
  readonly key: string;
  readonly box = new Bounds();
  readonly origin: PointData;
  readonly phases: PointData;
  readonly minScale: number;
  readonly isBlocky: boolean;

  readonly corner: PointData;
  readonly edits: number;
  private readonly lines: Run[][];

  private readonly isPlain: boolean;
  private readonly fontSize: number;

  /** @param fontsVersion Rises when a font comes or goes. */
  constructor(
    text: Text,
    readonly maxScale: number,
    measurer: CanvasRenderingContext2D,
    fontsVersion: number,
  ) {
    const { style } = text;
    this.lines = placeLines(text.text, style).map((spans) => spans.flatMap((span) => toRuns(span, measurer)));
    for (const runs of this.lines) for (const run of runs) addInk(run, this.box, GLYPH_MARGIN + reachOf(run.style));
    this.origin = { x: 0, y: this.lines[0][0]?.y ?? 0 };
    this.phases = this.lines.length > 1 ? SEVERAL_LINES : ONE_LINE;
    this.fontSize = style.fontSize;
    this.minScale = Math.min(MIN_SHARP_SCALE, MIN_SHARP_PIXELS / style.fontSize);
    this.isBlocky = isBlocky(text);
    this.isPlain = isPlainStyle(style);
    this.corner = style.trim ? this.trimmedCornerOf(text) : cornerOf(text);
    this.edits = editsOf(text);
    this.key = `${fontsVersion} ${this.isBlocky} ${this.describe(text)}`;
  }

  isStackable({ a, b, c, d }: Matrix): boolean {
    return (
      this.isPlain && b === 0 && c === 0 && Math.max(Math.abs(a), Math.abs(d)) * this.fontSize < MAX_STACKED_PIXELS
    );
  }

  paint(context: CanvasRenderingContext2D, toCanvas: Matrix, { minX, minY, maxX, maxY }: BoundsData): void {
    const isNear = ({ glyphs, style }: Run): boolean => {
      const gap = Math.max(glyphs.minX - maxX, minX - glyphs.maxX, glyphs.minY - maxY, minY - glyphs.maxY);
      return gap < GLYPH_MARGIN + reachOf(style);
    };
    const near = this.lines.filter((runs) => runs.some(isNear)).map((runs) => runs.filter(isNear));
    paintLines(near, context, toCanvas);
  }

  /** Around what can be seen of it, without the margins that `box` has to be safe. */
  measureInk(): Bounds {
    const ink = new Bounds();
    for (const run of this.lines.flat()) {
      const { distance = 0, angle = 0, blur = 0 } = run.style.dropShadow ?? {};
      const halfStroke = (strokeOf(run.style)?.width ?? 0) / 2;
      addInk(run, ink, halfStroke);
      addInk(run, ink, halfStroke + blur, Math.cos(angle) * distance, Math.sin(angle) * distance);
    }
    return ink;
  }

  private describe(node: Text): string {
    const { text, style } = node;
    const uid = uidOf(node);
    if (text.length > MAX_SHARED_LENGTH) return `${uid} ${this.edits}`;
    if (!this.isPlain) return `${style.styleKey} ${text}`;
    const fill = fillOf(style);
    let look = `${fontOf(style)} ${fill?.color} ${fill?.alpha} ${style.textBaseline} ${style.letterSpacing} ${this.box.maxX}`;
    for (const runs of this.lines) for (const run of runs) look += `\n${run.x} ${run.y} ${run.wordSpacing} ${run.text}`;
    return look;
  }

  /** Pixi finds the first pixel with ink at each resolution anew. The font's own measure is the same at every zoom. */
  private trimmedCornerOf({ bounds }: Text): PointData {
    const ink = this.measureInk();
    return {
      x: bounds.minX - (ink.isValid ? Math.floor(ink.minX) : 0),
      y: bounds.minY - (ink.isValid ? Math.floor(ink.minY) : 0),
    };
  }
}

function addInk({ glyphs }: Run, out: Bounds, pad: number, x = 0, y = 0): void {
  if (!(glyphs.maxY > glyphs.minY)) return;
  out.addFrame(glyphs.minX + x - pad, glyphs.minY + y - pad, glyphs.maxX + x + pad, glyphs.maxY + y + pad);
}

/** Pixi anchors its raster, which is a whole number of units wide. */
function cornerOf(text: Text): PointData {
  const { anchor } = text;
  const padding = paddingOf(text.style);
  const sizeOf = (side: number): number => Math.ceil(Math.max(1, side) + padding * 2 - 1e-6) - padding * 2;
  return {
    x: -padding - (anchor.x && anchor.x * sizeOf(text.bounds.width)),
    y: -padding - (anchor.y && anchor.y * sizeOf(text.bounds.height)),
  };
}
