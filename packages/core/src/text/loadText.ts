import type { Renderer } from 'pixi.js';
import { hasTextPipe } from '../pixi/hasTextPipe';
import type { TextSupport } from './TextSupport';

/** The side of an atlas page, in texels. Shaders need it whether or not there is text. */
export const PAGE_SIZE = 1024;

export async function loadText(renderer: Renderer): Promise<typeof TextSupport | null> {
  return hasTextPipe(renderer) ? (await import('./TextSupport')).TextSupport : null;
}
