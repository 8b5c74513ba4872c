import { CanvasTextMetrics, getCanvasFillStyle, Texture } from 'pixi.js';
import type { ConvertedFillStyle, ConvertedStrokeStyle, ICanvasRenderingContext2D, PointData } from 'pixi.js';
import type { Renderer, Size, Text, TextStyle } from 'pixi.js';

/** The resolution at which Pixi would rasterise a text. */
export const baseResolutionOf = (text: Text, renderer: Renderer): number =>
  text._autoResolution ? renderer.resolution : text.resolution;

/** Whether it has asked for the texels that it has, and no more. */
export const isFixedResolution = (text: Text): boolean => !text._autoResolution || isBlocky(text);

export const isBlocky = (text: Text): boolean => text.textureStyle?.scaleMode === 'nearest';

/** Whether its raster goes through filters, or its picture depends on where that ends. */
export const needsOwnTexture = ({ style, groupBlendMode }: Text): boolean =>
  !!style.filters?.length || groupBlendMode === 'none' || groupBlendMode === 'min';

/** Rises with each change of its content or its style. */
export const editsOf = (text: Text): number => text._didViewChangeTick;

export const paddingOf = (style: TextStyle): number => style._getFinalPadding();

export const fontOf = (style: TextStyle): string => style._fontString;

export const fillOf = (style: TextStyle): ConvertedFillStyle | undefined => style._fill;

/** Null for one of no width too. */
export const strokeOf = ({ _stroke: stroke }: TextStyle): ConvertedStrokeStyle | null =>
  stroke?.width ? stroke : null;

export const isSolid = (paint: ConvertedFillStyle | null | undefined): boolean =>
  !paint || (paint.texture === Texture.WHITE && !paint.fill);

/** Whether it has one colour, and no stroke, shadow or tags. */
export const isPlainStyle = (style: TextStyle): boolean =>
  isSolid(fillOf(style)) && !strokeOf(style) && !style.dropShadow && !style.tagStyles;

/** What a gradient is laid over. */
export interface PaintArea extends PointData {
  metrics: Size & { lineHeight: number; lines: string[] };
  /** How much larger than the metrics it is, for the fill and for the stroke. */
  fillPadding: number;
  strokePadding: number;
}

/** The pieces of a `SplitText` share the gradient of the whole. */
export function paintAreaOf(style: TextStyle, measured: CanvasTextMetrics): PaintArea {
  const { _gradientBounds: whole, _gradientOffset: offset } = style;
  const metrics = whole ? { ...whole, lineHeight: whole.height, lines: measured.lines } : measured;
  const fillPadding = paddingOf(style) * 2;
  const strokePadding = fillPadding + (strokeOf(style)?.width ?? 0) / 2;
  return { metrics, fillPadding, strokePadding, x: offset?.x ?? 0, y: offset?.y ?? 0 };
}

export function toCanvasStyle(
  paint: ConvertedFillStyle,
  context: CanvasRenderingContext2D,
  area: PaintArea | null,
  padding?: number,
): string | CanvasGradient | CanvasPattern {
  const metrics = area?.metrics as CanvasTextMetrics | undefined;
  return getCanvasFillStyle(paint, context as ICanvasRenderingContext2D, metrics, padding, area?.x, area?.y);
}

/** The width that Pixi's layout gives a run of tagged text. */
export function widthOfRun(text: string, style: TextStyle): number {
  const context = CanvasTextMetrics._context;
  context.font = fontOf(style);
  return CanvasTextMetrics['_measureText'](text, style.letterSpacing, context);
}

/** One of Pixi's pooled textures, with the text in it. */
export function createTextTexture(text: Text, resolution: number, renderer: Renderer): Texture {
  const { style, textureStyle, autoGenerateMipmaps } = text;
  return renderer.canvasText.getTexture({ text: text.text, style, resolution, textureStyle, autoGenerateMipmaps });
}

export const uidOf = (text: Text): number => text.uid;
