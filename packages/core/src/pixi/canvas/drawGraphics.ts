import {
  bgr2rgb,
  Color,
  FillGradient,
  generateTextureMatrix,
  Matrix,
  multiplyHexColors,
  Rectangle,
  Texture,
  type CanvasRenderer,
  type ConvertedFillStyle,
  type CrossPlatformCanvasRenderingContext2D,
  type Graphics,
  type StrokeInstruction,
} from 'pixi.js';
import type { CanvasImages } from './CanvasImages';
import { isClosed, outlinesOf, pointsOf, trace, tracePolygon, type Outline } from './outlines';

type Context = CrossPlatformCanvasRenderingContext2D;

const STEPS_BETWEEN_STOPS = 8;

const mix = (from: number[], to: number[], share: number): number[] =>
  from.map((value, at) => value + (to[at] - value) * share);

/** Sets the context's transform to a graphic's. Returns the size of a pixel in its units. */
function enter({ canvasContext }: CanvasRenderer, graphics: Graphics): number {
  canvasContext.setContextTransform(graphics.groupTransform, graphics.roundPixels);
  const { a, b, c, d } = canvasContext.activeContext.getTransform();
  return Math.abs(a * d - b * c) ** -0.5;
}

/** In place of Pixi's drawing, whose corners, gradients and holes are not those of a GPU. */
export function drawGraphics(renderer: CanvasRenderer, graphics: Graphics, images: CanvasImages): void {
  const context = renderer.canvasContext.activeContext;
  const { worldColor } = renderer.globalUniforms.globalUniformData;
  const own = graphics.groupColorAlpha;
  const alpha = ((worldColor >>> 24) * (own >>> 24)) / 255 ** 2;
  const tint = bgr2rgb(multiplyHexColors(worldColor & 0xffffff, own & 0xffffff));
  renderer.canvasContext.setBlendMode(graphics.groupBlendMode);

  for (const instruction of graphics.context.instructions) {
    const pixel = enter(renderer, graphics);
    // Scaled to nothing.
    if (pixel === Infinity) return;
    if (instruction.action === 'texture') {
      const { image, dx, dy, dw, dh, transform, style, alpha: opacity } = instruction.data;
      context.globalAlpha = alpha * opacity;
      context.imageSmoothingEnabled = image.source.scaleMode !== 'nearest';
      applyMatrix(context, transform);
      context.drawImage(images.tinted(image, multiplyHexColors(style, tint)) as CanvasImageSource, dx, dy, dw, dh);
    } else if (instruction.action !== 'cut') {
      const { style } = instruction.data;
      context.globalAlpha = alpha * style.alpha;
      const color = multiplyHexColors(style.color, tint);
      if (instruction.action === 'stroke' && isPlainStroke(instruction)) stroke(context, instruction, color);
      else for (const outline of outlinesOf(instruction, pixel)) paint(context, outline, style, color, images);
    }
  }
}

/** Confines drawing to a graphic until the context is restored. An empty or hidden one lets nothing through. */
export function clipToGraphics(renderer: CanvasRenderer, mask: Graphics): void {
  const context = renderer.canvasContext.activeContext;
  context.save();
  const pixel = enter(renderer, mask);
  const isShown = mask.globalDisplayStatus === 0b111 && pixel < Infinity;
  if (!isShown) context.resetTransform();
  context.beginPath();
  context.rect(0, 0, 0, 0);
  for (const instruction of isShown ? mask.context.instructions : []) {
    if (instruction.action === 'texture' || instruction.action === 'cut') continue;
    for (const outline of outlinesOf(instruction, pixel)) trace(context, outline);
  }
  context.clip();
}

function isPlainStroke({ data: { style, hole } }: StrokeInstruction): boolean {
  return style.alignment === 0.5 && !style.pixelLine && style.texture === Texture.WHITE && !hole;
}

/** Quicker than filling a stroke's triangles, and free of the faint seams between them. */
function stroke(context: Context, { data: { path, style } }: StrokeInstruction, color: number): void {
  const { width: lineWidth, cap: lineCap, join: lineJoin, miterLimit } = style;
  if (!(lineWidth > 0)) return;
  Object.assign(context, {
    lineWidth,
    lineCap,
    lineJoin,
    miterLimit,
    strokeStyle: Color.shared.setValue(color).toHex(),
  });
  for (const primitive of path.shapePath.shapePrimitives) {
    context.beginPath();
    tracePolygon(context, pointsOf(primitive), true);
    if (isClosed(primitive)) context.closePath();
    context.stroke();
  }
}

function paint(
  context: Context,
  outline: Outline,
  style: ConvertedFillStyle,
  tint: number,
  images: CanvasImages,
): void {
  const { texture, fill } = style;
  /** From the graphic's units to those of the gradient or the pattern. */
  let toPaint: Matrix | undefined;
  if (!texture || texture === Texture.WHITE) context.fillStyle = Color.shared.setValue(tint).toHex();
  else {
    const { source } = texture;
    toPaint = generateTextureMatrix(new Matrix(), style, outline.primitive.shape, outline.primitive.transform);
    if (fill instanceof FillGradient) context.fillStyle = createGradient(context, fill, tint, toPaint);
    else {
      const image = images.tinted({ source, frame: new Rectangle(0, 0, source.width, source.height), rotate: 0 }, tint);
      context.fillStyle = context.createPattern(image as CanvasImageSource, 'repeat')!;
      context.imageSmoothingEnabled = source.scaleMode !== 'nearest';
      toPaint.scale(source.pixelWidth, source.pixelHeight);
    }
    // A shape with no area.
    if (!Number.isFinite(toPaint.a + toPaint.d)) return;
    context.save();
    applyMatrix(context, toPaint.clone().invert());
  }
  context.beginPath();
  trace(context, outline, toPaint);
  context.fill();
  if (toPaint) context.restore();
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
    const [x, y] = [(center.x - outerCenter.x) / side + 0.5, (center.y - outerCenter.y) / side + 0.5];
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

function applyMatrix(context: Context, { a, b, c, d, tx, ty }: Matrix): void {
  context.transform(a, b, c, d, tx, ty);
}
