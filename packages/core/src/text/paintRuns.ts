import { Color, type Matrix } from 'pixi.js';
import { fillOf, isSolid, strokeOf, toCanvasStyle } from '../pixi/textDrawing';
import { reachOf, withFontOf, type Run } from './runs';

/** A baseline is put on such a share of a pixel, so that no rounding depends on how far down a canvas it lies. */
const BASELINE_STEPS = 64;

type Ink = 'stroke' | 'fill';

/** In Pixi's order: all shadows first, and then for each line its strokes under its fills. */
export function paintLines(lines: readonly Run[][], context: CanvasRenderingContext2D, toCanvas: Matrix): void {
  for (const isShadow of [true, false]) {
    for (const runs of lines) {
      for (const ink of ['stroke', 'fill'] as const) {
        for (const run of runs) if (!isShadow || run.style.dropShadow) paintRun(run, ink, isShadow, context, toCanvas);
      }
    }
  }
}

function paintRun(run: Run, ink: Ink, isShadow: boolean, context: CanvasRenderingContext2D, toCanvas: Matrix): void {
  const { text, style, paintArea } = run;
  const stroke = strokeOf(style);
  const paint = ink === 'fill' ? fillOf(style) : stroke;
  if (!paint) return;
  if (ink === 'stroke') {
    const { width: lineWidth, miterLimit, join: lineJoin, cap: lineCap } = stroke!;
    Object.assign(context, { lineWidth, miterLimit, lineJoin, lineCap });
  }
  const padding = ink === 'fill' ? paintArea?.fillPadding : paintArea?.strokePadding;
  context[`${ink}Style`] = isShadow ? 'black' : toCanvasStyle(paint, context, paintArea, padding);

  // A canvas has 32-bit floats, so the way to a run far down a long text is added here. A gradient needs it left in.
  const [x, y] = isShadow || isSolid(paint) ? [0, 0] : [run.x, run.y];
  const { a, b, c, d } = toCanvas;
  const start = toCanvas.apply({ x: run.x - x, y: run.y - y });
  if (isShadow) start.x -= castShadow(run, context, toCanvas);
  context.setTransform(a, b, c, d, start.x, Math.round(start.y * BASELINE_STEPS) / BASELINE_STEPS);
  withFontOf(run, context, () => context[`${ink}Text`](text, x, y));
  if (isShadow) context.shadowColor = 'transparent';
}

/** Returns how far to the left the run must be drawn, so that only its shadow falls on the canvas. */
function castShadow({ style, glyphs }: Run, context: CanvasRenderingContext2D, toCanvas: Matrix): number {
  const { color, alpha, blur, distance, angle } = style.dropShadow;
  const { a, b, c, d } = toCanvas;
  const x = Math.cos(angle) * distance;
  const y = Math.sin(angle) * distance;
  const inCanvas = glyphs.clone().pad(reachOf(style) + style.fontSize);
  inCanvas.applyMatrix(toCanvas);
  const aside = Math.ceil(inCanvas.maxX);
  context.shadowColor = new Color(color).setAlpha(alpha).toRgbaString();
  context.shadowBlur = blur * Math.sqrt(Math.abs(a * d - b * c));
  context.shadowOffsetX = a * x + c * y + aside;
  context.shadowOffsetY = b * x + d * y;
  return aside;
}
