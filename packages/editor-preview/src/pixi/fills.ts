import { Color, Texture, type ConvertedFillStyle, type FillGradient, type Graphics, type TextStyle } from 'pixi.js';

/** Adds the textures that a graphic fills and strokes with. */
export function addFillTextures({ context }: Graphics, textures: Set<Texture | null | undefined>): void {
  for (const each of context.instructions)
    textures.add(each.action === 'texture' ? each.data.image : each.data.style.texture);
}

/** Makes a gradient's texture now. Pixi waits until it is first used as a fill. */
export const buildGradient = (fill: FillGradient): void => fill.buildGradient();

/** A text's fill in one form, however it was given. Null if it has none. */
export const fillOfText = (style: TextStyle): ConvertedFillStyle | null => style._fill;

/** Undefined for a gradient, a pattern or a texture. */
export function solidColorOf(style: ConvertedFillStyle | null): Color | undefined {
  if (!style || style.fill || (style.texture && style.texture !== Texture.WHITE)) return undefined;
  return new Color(style.color).setAlpha(style.alpha);
}
