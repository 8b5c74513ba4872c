import type { Renderer } from 'pixi.js';
import { hasTextPipe } from '../pixi/hasTextPipe';
import type { TextSupport } from './TextSupport';

export async function loadText(renderer: Renderer): Promise<typeof TextSupport | null> {
  return hasTextPipe(renderer) ? (await import('./TextSupport')).TextSupport : null;
}
