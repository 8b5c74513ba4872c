import { Hooks, type Engine, type Pass } from '@oriel/core';
import type { RenderSurface } from 'pixi.js';
import { hookBlendFilters } from './hookBlendFilters';
import { hookWebGlDraws, hookWebGpuDraws } from './hookDraws';
import { BLEND_STEPS, type BlendStep } from './blendSteps';

/** For an engine: blending for a picture that will be laid over another. Pixi's takes what is behind to be opaque. */
export class Isolation {
  private pass: Pass | null = null;

  constructor(engine: Engine) {
    const { renderer } = engine;
    const { renderTarget } = renderer;
    const hooks = new Hooks();
    // What is drawn into a filter's texture blends there as it does anywhere.
    const isIsolated = (output: RenderSurface = renderTarget.renderTarget): boolean =>
      !!this.pass && renderTarget.getRenderTarget(output).colorTexture === this.pass.storage.source;
    const stepsFor = (mode: string): readonly BlendStep[] | undefined => {
      engine.hasAddedLight ||= mode.startsWith('add');
      return BLEND_STEPS[mode];
    };
    if ('gl' in renderer) hookWebGlDraws(renderer, isIsolated, stepsFor, hooks);
    else if ('gpu' in renderer) hookWebGpuDraws(renderer, isIsolated, stepsFor, hooks);
    // Canvas 2D has the modes of CSS.
    else return;
    if (renderer.filter) hookBlendFilters(renderer, isIsolated, hooks);
    engine.once('destroy', () => hooks.undo());
  }

  /** From a `draw`: isolates what `drawing` puts into the pass. */
  run(pass: Pass, drawing: () => void): void {
    this.pass = pass;
    try {
      drawing();
    } finally {
      this.pass = null;
    }
  }
}
