import { RenderTarget as Framebuffer, uid, type TextureSource, type WebGLRenderer, type WebGPURenderer } from 'pixi.js';

/** Frees a source's memory and framebuffers in every renderer. Pixi makes them anew, empty, when it is next used. */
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

/**
 * Frees one renderer's copy of a source or a framebuffer, with no event that would count as a change to what shows it.
 * Every renderer in the page shares the sources of Pixi's pool, and the others keep their copies.
 */
export function unloadQuietly(renderer: WebGLRenderer | WebGPURenderer, part: TextureSource | Framebuffer): void {
  const { renderTarget, texture } = renderer;
  if (part instanceof Framebuffer) {
    part.off('destroy', renderTarget['_onRenderTargetDestroy'], renderTarget);
    renderTarget['_onRenderTargetDestroy'](part);
    return;
  }
  renderTarget['_onRenderSurfaceDestroy'](part);
  (texture as WebGLRenderer['texture'])['_managedTextures'].remove(part);
  // WebGPU's bind groups are cached by this number, and would go on using the freed texture.
  part._resourceId = uid('resource');
  part.emit('change', part);
}
