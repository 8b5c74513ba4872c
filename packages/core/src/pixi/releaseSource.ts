import type { TextureSource } from 'pixi.js';

/**
 * Frees a source's GPU memory and framebuffers but leaves it usable, as one transparent pixel. A shader that still
 * has it bound then shows nothing, where a destroyed source would make Pixi throw.
 */
export function releaseSource(source: TextureSource): void {
  // Pixi frees the framebuffers on this event.
  source.emit('destroy', source);
  source.unload();
  source.antialias = false;
  source.autoGarbageCollect = true;
  source.resize(1, 1, 1);
}
