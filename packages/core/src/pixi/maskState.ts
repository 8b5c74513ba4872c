import { STENCIL_MODES, type WebGLRenderer, type WebGPURenderer } from 'pixi.js';

type GpuRenderer = WebGLRenderer | WebGPURenderer;

/** Pixi keeps this for each framebuffer, from one render to the next. */
interface MaskState {
  maskStackIndex: number;
  stencilMode: STENCIL_MODES;
  stencilReference: number;
}

const statesOf = ({ renderTarget }: GpuRenderer): MaskState[] =>
  Object.values<MaskState>(renderTarget['_gpuRenderTargetHash']).filter(Boolean);

export const hasOpenMask = (renderer: GpuRenderer): boolean => statesOf(renderer).some((state) => state.maskStackIndex);

export function resetMasks(renderer: GpuRenderer): void {
  for (const state of statesOf(renderer)) {
    Object.assign(state, { maskStackIndex: 0, stencilMode: STENCIL_MODES.DISABLED, stencilReference: 0 });
  }
  Object.assign(renderer.stencil, { _activeRenderTarget: null });
  renderer.renderTarget.resetState();
}
