import { RenderTarget as Framebuffer, type Renderer, type TextureSource } from 'pixi.js';

/** Frees a source's GPU memory and framebuffers. Pixi makes them anew, empty, when it is next used. */
export function unloadSource(source: TextureSource): void {
  // Pixi frees the framebuffers on this event.
  source.emit('destroy', source);
  source.unload();
}

/**
 * Unloads a source for good but leaves it usable, as one transparent pixel. A shader that still has it bound then
 * shows nothing, where a destroyed source would make Pixi throw.
 */
export function releaseSource(source: TextureSource): void {
  unloadSource(source);
  source.antialias = false;
  source.autoGarbageCollect = true;
  source.resize(1, 1, 1);
}

/** Like `unloadSource`, for one renderer, and without an event that would count as a change to what shows it. */
export function unloadQuietly({ renderTarget: system }: Renderer, part: TextureSource | Framebuffer): void {
  if (part instanceof Framebuffer) {
    part.off('destroy', system['_onRenderTargetDestroy'], system);
    system['_onRenderTargetDestroy'](part);
  } else {
    system['_onRenderSurfaceDestroy'](part);
    part.unload();
  }
}
