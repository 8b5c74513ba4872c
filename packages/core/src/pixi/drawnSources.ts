import type { EventEmitter } from 'eventemitter3';
import { RenderTarget, TextureSource, type RenderSurface, type Texture } from 'pixi.js';

const DRAWN = Symbol('drawn');

/**
 * Calls `listener` whenever the program itself draws into `source` with an engine's renderer, for which Pixi has
 * no event. Returns a function that stops listening.
 */
export function onSourceDrawn(source: TextureSource, listener: () => void): () => void {
  const events = source as unknown as EventEmitter;
  events.on(DRAWN, listener);
  return () => events.off(DRAWN, listener);
}

export function announceDrawn(surface: RenderSurface | null | undefined): void {
  for (const source of sourcesOf(surface)) (source as unknown as EventEmitter).emit(DRAWN);
}

export function sourcesOf(surface: RenderSurface | null | undefined): TextureSource[] {
  if (surface instanceof RenderTarget) return surface.colorTextures;
  const source = (surface as Texture | undefined)?.source;
  return source instanceof TextureSource ? [source] : [];
}
