import type { Renderer } from 'pixi.js';

/** A renderer has one only if the program has imported a text class, and can't draw text without. */
export const hasTextPipe = ({ renderPipes: pipes }: Renderer): boolean =>
  !!(pipes?.text || pipes?.bitmapText || pipes?.htmlText);
