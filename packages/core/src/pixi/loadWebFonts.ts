import type { Renderer } from 'pixi.js';
import type { WebFonts } from './WebFonts';

/** Following fonts needs Pixi's text classes. A renderer has a pipe for text only if the program has imported those. */
export async function loadWebFonts({ renderPipes: pipes }: Renderer): Promise<typeof WebFonts | null> {
  return pipes?.text || pipes?.bitmapText || pipes?.htmlText ? (await import('./WebFonts')).WebFonts : null;
}
