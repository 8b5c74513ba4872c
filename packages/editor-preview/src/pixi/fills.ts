import type { FillGradient, Graphics, Texture } from 'pixi.js';

/** The textures that a graphic fills and strokes with. */
export const fillTexturesOf = ({ context }: Graphics): (Texture | null | undefined)[] =>
  context.instructions.map(({ data }) => ('image' in data ? data.image : data.style.texture));

/** Makes a gradient's texture now. Pixi waits until it is first used as a fill. */
export const buildGradient = (fill: FillGradient): void => fill.buildGradient();
