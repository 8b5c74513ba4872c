import { Color, Texture, type ConvertedFillStyle, type FillGradient, type TextStyle } from 'pixi.js';

/** Makes a gradient's texture now. Pixi waits until it is first used as a fill. */
export const buildGradient = (fill: FillGradient): void => fill.buildGradient();

/** A text's fill in one form, however it was given. Null if it has none. */
export const fillOfText = (style: TextStyle): ConvertedFillStyle | null => style._fill;

/** Undefined for a gradient, a pattern or a texture. */
export function solidColorOf(style: ConvertedFillStyle | null): Color | undefined {
  if (!style || style.fill || (style.texture && style.texture !== Texture.WHITE)) return undefined;
  return new Color(style.color).setAlpha(style.alpha);
}
