import {
  Color,
  generateTextureMatrix,
  Matrix,
  multiplyHexColors,
  Texture,
  type CanvasRenderer,
  type FillInstruction,
  type Graphics,
  type StrokeInstruction,
} from 'pixi.js';
import type { CanvasImages } from './CanvasImages';
import { contextOf, fillPolygons, inheritedPaint, type Filling, type Outliner } from './fillPolygons';
import { isClosed, outlinesOf, pointsOf, polygonsOf } from './outlines';

type Context = CanvasRenderingContext2D;

/** In place of Pixi's drawing, whose corners, gradients and holes are not those of its triangles on a GPU. */
export function drawGraphics(renderer: CanvasRenderer, graphics: Graphics, images: CanvasImages): void {
  const { canvasContext } = renderer;
  const context = contextOf(renderer);
  const { tint, alpha } = inheritedPaint(renderer, graphics);
  canvasContext.setBlendMode(graphics.groupBlendMode);

  for (const instruction of graphics.context.instructions) {
    canvasContext.setContextTransform(graphics.groupTransform, graphics.roundPixels);
    const { a, b, c, d, e, f } = context.getTransform();
    // Scaled to nothing.
    if (a * d === b * c) return;
    if (instruction.action === 'texture') {
      const { image, dx, dy, dw, dh, transform, style, alpha: opacity } = instruction.data;
      context.globalAlpha = alpha * opacity;
      context.imageSmoothingEnabled = image.source.scaleMode !== 'nearest';
      context.transform(transform.a, transform.b, transform.c, transform.d, transform.tx, transform.ty);
      context.drawImage(images.tinted(image, multiplyHexColors(style, tint)) as CanvasImageSource, dx, dy, dw, dh);
    } else if (instruction.action !== 'cut') {
      const { style } = instruction.data;
      const paint = { color: multiplyHexColors(style.color, tint), alpha: alpha * style.alpha };
      if (instruction.action === 'stroke' && isPlainStroke(instruction)) stroke(context, instruction, paint);
      else {
        context.resetTransform();
        for (const filling of fillingsOf(instruction, new Matrix(a, b, c, d, e, f)))
          fillPolygons(context, { ...filling, ...paint }, images);
      }
    }
  }
}

/** For a graphic as a mask. */
export const outlinerOf =
  ({ context }: Graphics): Outliner =>
  (toPixels) =>
    context.instructions.flatMap((each) =>
      each.action === 'fill' || each.action === 'stroke' ? fillingsOf(each, toPixels) : [],
    );

function fillingsOf(instruction: FillInstruction | StrokeInstruction, toPixels: Matrix): Filling[] {
  const { style } = instruction.data;
  const { color, alpha, texture } = style;
  const { a, b, c, d } = toPixels;
  return outlinesOf(instruction, Math.abs(a * d - b * c) ** -0.5).map((outline) => {
    const { shape, transform } = outline.primitive;
    const toTexture =
      texture && texture !== Texture.WHITE && generateTextureMatrix(new Matrix(), style, shape, transform);
    const picture = toTexture ? { style, toTexture: toTexture.append(toPixels.clone().invert()) } : null;
    return { polygons: polygonsOf(outline, toPixels), rule: 'nonzero', color, alpha, picture };
  });
}

function isPlainStroke({ data: { style, hole } }: StrokeInstruction): boolean {
  return style.alignment === 0.5 && !style.pixelLine && style.texture === Texture.WHITE && !hole;
}

/** Quicker than filling a stroke's triangles, and free of the faint seams between them. */
function stroke(
  context: Context,
  { data: { path, style } }: StrokeInstruction,
  paint: Pick<Filling, 'color' | 'alpha'>,
): void {
  const { width: lineWidth, cap: lineCap, join: lineJoin, miterLimit } = style;
  if (!(lineWidth > 0)) return;
  const strokeStyle = Color.shared.setValue(paint.color).toHex();
  Object.assign(context, { lineWidth, lineCap, lineJoin, miterLimit, strokeStyle, globalAlpha: paint.alpha });
  for (const primitive of path.shapePath.shapePrimitives) {
    const points = pointsOf(primitive);
    context.beginPath();
    for (let at = 0; at < points.length; at += 2) context[at ? 'lineTo' : 'moveTo'](points[at], points[at + 1]);
    if (isClosed(primitive)) context.closePath();
    context.stroke();
  }
}
