import type { WebGLRenderer, WebGPURenderer } from 'pixi.js';
import type { Hooks } from '../common/Hooks';

interface FilterStarter {
  _setupFilterTextures(): void;
}

/**
 * An advanced blend mode reads a copy of its backdrop from a pooled texture. Pixi fills only part of that, and at the
 * part's edge the filter samples what earlier drawings left beyond it.
 */
export function clearBackdropCopies(renderer: WebGLRenderer | WebGPURenderer, hooks: Hooks): void {
  const { filter, renderTarget } = renderer as WebGLRenderer;
  if (!filter) return;
  let isStartingFilter = false;
  hooks.around(filter as unknown as FilterStarter, '_setupFilterTextures', (proceed) => {
    isStartingFilter = true;
    try {
      proceed();
    } finally {
      isStartingFilter = false;
    }
  });
  hooks.before(renderTarget, 'copyToTexture', ([, backdrop]) => {
    if (!isStartingFilter) return;
    const bound = renderTarget.getBindState();
    renderTarget.bind({ target: backdrop, clear: true, clearColor: [0, 0, 0, 0] });
    renderTarget.bind(bound);
  });
}
