import {
  bgr2rgb,
  Color,
  Matrix,
  multiplyHexColors,
  Rectangle,
  type BoundsData,
  type CanvasRenderer,
  type Container,
  type ConvertedFillStyle,
  type FillGradient,
} from 'pixi.js';
import type { CanvasImages } from './CanvasImages';
import { coverageOf } from './coverageOf';

type Context = CanvasRenderingContext2D;

/** Pixi's type for it leaves out what an offscreen canvas's context has too. */
export const contextOf = ({ canvasContext }: CanvasRenderer): Context =>
  canvasContext.activeContext as unknown as Context;

/**
 * An area, and what it is filled with.
 * @internal
 */
export interface Filling {
  /** In the canvas's pixels, each as the two numbers of one point after another. */
  polygons: readonly number[][];
  rule: CanvasFillRule;
  color: number;
  alpha: number;
  /** A gradient or a texture, and the transform from pixels to that texture's coordinates. */
  picture: { style: ConvertedFillStyle; toTexture: Matrix } | null;
}

/**
 * Gives what a node draws on an area of a canvas.
 * @internal
 */
export type Outliner = (toPixels: Matrix, viewScale: number, area: BoundsData) => Filling[];

/**
 * The key under which a node that isn't a `Graphics` can have an `Outliner`, so that it can be a mask on Canvas 2D.
 * @internal
 */
export const OUTLINER = Symbol('oriel.outliner');

const STEPS_BETWEEN_STOPS = 8;
/** The most that Canvas 2D is given to fill at once. */
const MAX_POINTS = 2 ** 15;

const mix = (from: number[], to: number[], share: number): number[] =>
  from.map((value, at) => value + (to[at] - value) * share);

/** Asks for the fillings of a node where the renderer is about to draw it, and leaves the context in pixels. */
function fillingsOf(renderer: CanvasRenderer, node: Container, outliner: Outliner): Filling[] {
  const { canvasContext } = renderer;
  const context = contextOf(renderer);
  canvasContext.setContextTransform(node.groupTransform, false);
  const { a, b, c, d, e, f } = context.getTransform();
  context.resetTransform();
  const area = { minX: 0, minY: 0, maxX: context.canvas.width, maxY: context.canvas.height };
  return a * d === b * c ? [] : outliner(new Matrix(a, b, c, d, e, f), canvasContext.activeResolution, area);
}

/** A node's tint and alpha, with all that it inherits. */
export function inheritedPaint({ globalUniforms }: CanvasRenderer, node: Container): { tint: number; alpha: number } {
  const { worldColor } = globalUniforms.globalUniformData;
  const own = node.groupColorAlpha;
  const tint = bgr2rgb(multiplyHexColors(worldColor & 0xffffff, own & 0xffffff));
  return { tint, alpha: ((worldColor >>> 24) * (own >>> 24)) / 255 ** 2 };
}

/**
 * Inside a Pixi render.
 * @param images Needed for a texture.
 * @internal
 */
export function drawOutlines(
  renderer: CanvasRenderer,
  node: Container,
  outliner: Outliner,
  images?: CanvasImages,
): void {
  const { tint, alpha } = inheritedPaint(renderer, node);
  renderer.canvasContext.setBlendMode(node.groupBlendMode);
  for (const filling of fillingsOf(renderer, node, outliner)) {
    const tinted = { ...filling, color: multiplyHexColors(filling.color, tint), alpha: filling.alpha * alpha };
    fillPolygons(contextOf(renderer), tinted, images);
  }
}

/**
 * Confines drawing to a mask until the context is restored. An empty or hidden one lets nothing through.
 * @internal
 */
export function clipToOutlines(renderer: CanvasRenderer, mask: Container, outliner: Outliner): void {
  const context = contextOf(renderer);
  context.save();
  const fillings = fillingsOf(renderer, mask, mask.globalDisplayStatus === 0b111 ? outliner : () => []);
  context.beginPath();
  context.rect(0, 0, 0, 0);
  for (const { polygons } of fillings) trace(context, polygons, Matrix.IDENTITY);
  context.clip(fillings.at(0)?.rule);
}

/**
 * For a context whose transform is to be left as none.
 * @internal
 */
export function fillPolygons(context: Context, filling: Filling, images?: CanvasImages): void {
  const { polygons, rule, color, alpha, picture } = filling;
  if (polygons.reduce((sum, { length }) => sum + length / 2, 0) > MAX_POINTS) {
    const { width, height } = context.canvas;
    const covered = Object.assign(coverageOf(polygons, rule, width, height), { globalCompositeOperation: 'source-in' });
    fillPolygons(covered, { ...filling, polygons: [[0, 0, width, 0, width, height, 0, height]] }, images);
    context.globalAlpha = 1;
    return context.drawImage(covered.canvas, 0, 0);
  }
  /** From pixels to the space of the gradient or the pattern. */
  const toPaint = picture?.toTexture.clone() ?? Matrix.IDENTITY;
  context.globalAlpha = alpha;
  if (!picture) context.fillStyle = `#${color.toString(16).padStart(6, '0')}`;
  else {
    const { fill } = picture.style;
    const { source } = picture.style.texture!;
    if (fill && 'colorStops' in fill) context.fillStyle = createGradient(context, fill, color, toPaint);
    else {
      const image = images!.tinted(
        { source, frame: new Rectangle(0, 0, source.width, source.height), rotate: 0 },
        color,
      );
      context.fillStyle = context.createPattern(image as CanvasImageSource, 'repeat')!;
      context.imageSmoothingEnabled = source.scaleMode !== 'nearest';
      toPaint.scale(source.pixelWidth, source.pixelHeight);
    }
    // A shape with no area.
    if (!Number.isFinite(toPaint.a + toPaint.d)) return;
    const { a, b, c, d, tx, ty } = toPaint.clone().invert();
    context.setTransform(a, b, c, d, tx, ty);
  }
  context.beginPath();
  trace(context, polygons, toPaint);
  context.fill(rule);
  if (picture) context.resetTransform();
}

function trace(context: Context, polygons: readonly number[][], { a, b, c, d, tx, ty }: Matrix): void {
  for (const points of polygons) {
    for (let at = 0; at < points.length; at += 2) {
      const x = a * points[at] + c * points[at + 1] + tx;
      const y = b * points[at] + d * points[at + 1] + ty;
      if (at === 0) context.moveTo(x, y);
      else context.lineTo(x, y);
    }
  }
}

/** What Pixi paints into a gradient's texture, with no edges. `toPaint` leads to that texture, and is adjusted. */
function createGradient(context: Context, fill: FillGradient, tint: number, toPaint: Matrix): CanvasGradient {
  let gradient: CanvasGradient;
  let under = [0, 0, 0, 0];
  if (fill.type === 'linear') {
    const start = Number(fill.end.x < fill.start.x || fill.end.y < fill.start.y);
    gradient = context.createLinearGradient(start, 0, 1 - start, 0);
    // Only x counts, and the texture's y can be so squeezed that a path loses its precision.
    Object.assign(toPaint, { b: -toPaint.c, d: toPaint.a, ty: 0 });
  } else {
    const { center, outerCenter, innerRadius, outerRadius } = fill;
    const side = 2 * outerRadius;
    const x = (center.x - outerCenter.x) / side + 0.5;
    const y = (center.y - outerCenter.y) / side + 0.5;
    gradient = context.createRadialGradient(x, y, innerRadius / side, 0.5, 0.5, 0.5);
    toPaint
      .translate(-x, -y)
      .rotate(-fill.rotation)
      .scale(1, 1 / fill.scale)
      .translate(x, y);
    under = new Color(fill.colorStops.at(-1)!.color).toArray();
  }
  const stops = fill.colorStops.map(({ offset, color }) => [...new Color(color).toArray(), offset]);
  stops.sort((a, b) => a[4] - b[4]);
  stops.forEach((stop, index) => {
    // Over another colour, the change between two stops is no longer linear.
    for (let step = under[3] && index ? STEPS_BETWEEN_STOPS - 1 : 0; step >= 0; step--) {
      const over = step ? mix(stop, stops[index - 1], step / STEPS_BETWEEN_STOPS) : stop;
      const showing = under[3] * (1 - over[3]);
      const alpha = over[3] + showing;
      const color = new Color([...mix(over.slice(0, 3), under, showing / alpha || 0), alpha]);
      gradient.addColorStop(over[4], color.multiply(tint).toHexa());
    }
  });
  return gradient;
}
