import type { BitmapText, Bounds, Container, Graphics, Renderer } from 'pixi.js';

/** Around the glyphs of a bitmap text, which hang over its layout if they have a shadow or an outline. */
export function glyphBoundsOf(text: BitmapText, { renderPipes: { bitmapText: pipe } }: Renderer): Bounds {
  const glyphs: Graphics = pipe['_getGpuBitmapText'](text);
  pipe['_updateContext'](text, glyphs);
  return glyphs.bounds;
}

export const isInverseMask = (node: Container): boolean => !!node._maskOptions?.inverse;
