import type { FillGradient, Graphics, Texture } from 'pixi.js';

/** Adds the textures that a graphic fills and strokes with. */
export function addFillTextures({ context }: Graphics, textures: Set<Texture | null | undefined>): void {
  for (const each of context.instructions)
    textures.add(each.action === 'texture' ? each.data.image : each.data.style.texture);
}

/** Makes a gradient's texture now. Pixi waits until it is first used as a fill. */
export const buildGradient = (fill: FillGradient): void => fill.buildGradient();
