import type { Texture, WebGLRenderer, WebGPURenderer } from 'pixi.js';
import type { Hooks } from '../common/Hooks';

interface BackdropCopier {
  _copyBackTexture(from: unknown, backdrop: Texture): Texture;
}

/**
 * An advanced blend mode reads a copy of its backdrop from a pooled texture. Pixi fills only part of that, and at the
 * part's edge the filter samples what earlier drawings left beyond it.
 */
export function clearBackdropCopies({ filter, renderTarget }: WebGLRenderer | WebGPURenderer, hooks: Hooks): void {
  if (!filter) return;
  hooks.before(filter as unknown as BackdropCopier, '_copyBackTexture', ([, backdrop]) => {
    const bound = renderTarget.getBindState();
    renderTarget.bind({ target: backdrop, clear: true, clearColor: [0, 0, 0, 0] });
    renderTarget.bind(bound);
  });
}
