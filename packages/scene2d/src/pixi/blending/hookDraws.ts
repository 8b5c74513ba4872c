import { Hooks, remember } from '@oriel/core';
import type { Geometry, WebGLRenderer, WebGPURenderer } from 'pixi.js';
import { BLEND_STEPS, drawInSteps, type BlendStep } from './blendSteps';

/** Gives the steps of a mode that is about to be drawn with, if it has any. */
type StepFinder = (mode: string) => readonly BlendStep[] | undefined;

// Each has the draws for which `isIsolated` holds take their mode's steps, and leaves Pixi's own state as it was.

export function hookWebGlDraws(
  renderer: WebGLRenderer,
  isIsolated: () => boolean,
  stepsFor: StepFinder,
  hooks: Hooks,
): void {
  const { gl, state, geometry: system } = renderer;
  const constant = (name: string): number =>
    Reflect.get(gl, { dst: 'DST_COLOR', add: 'FUNC_ADD' }[name] ?? name.toUpperCase().replaceAll('-', '_'));

  hooks.around(system, 'draw', (proceed, args) => {
    const mode = state.blendMode;
    const steps = mode in BLEND_STEPS && isIsolated() && stepsFor(mode);
    if (!steps) return proceed();
    const { indexBuffer, topology, indexCount, vertexCount }: Geometry = system['_activeGeometry'];
    const size = args[1] || (indexBuffer ? indexCount || indexBuffer.data.length : vertexCount);
    drawInSteps(steps, { indexBuffer, topology: args[0] || topology }, args[2] || 0, size, (step, from, count) => {
      const { color, alpha } = step;
      const [a, b, c, d] = [color.srcFactor, color.dstFactor, alpha.srcFactor, alpha.dstFactor].map(constant);
      gl.blendFuncSeparate(a, b, c, d);
      gl.blendEquationSeparate(constant(color.operation), gl.FUNC_ADD);
      [args[1], args[2]] = [count, from];
      proceed();
    });
    gl.blendEquation(gl.FUNC_ADD);
    state.blendMode = 'inherit';
    state.setBlendMode(mode);
    return system;
  });
}

type Pipelines = Map<number, GPURenderPipeline>;

export function hookWebGpuDraws(
  renderer: WebGPURenderer,
  isIsolated: () => boolean,
  stepsFor: StepFinder,
  hooks: Hooks,
): void {
  const { pipeline, encoder } = renderer;
  // Pixi has a cache for each kind of target. Each gets a sibling for each step, which goes when it goes.
  const siblings = new WeakMap<Pipelines, Map<BlendStep, Pipelines>>();
  let asked: Parameters<typeof pipeline.getPipeline>;
  let making: BlendStep | null = null;

  const pipelineFor = (step: BlendStep): GPURenderPipeline => {
    const own: Pipelines = pipeline['_pipeCache'];
    const byStep = remember(siblings, own, () => new Map());
    pipeline['_pipeCache'] = remember(byStep, step, () => new Map());
    making = step;
    try {
      return pipeline.getPipeline(...asked);
    } finally {
      pipeline['_pipeCache'] = own;
      making = null;
    }
  };

  hooks.before(pipeline, 'getPipeline', (args) => (asked = args));
  hooks.around(renderer.state, 'getColorTargets', (proceed) => {
    const targets = proceed();
    if (making) for (const target of targets) target.blend &&= making;
    return targets;
  });
  hooks.after(encoder, 'beginRenderPass', () => {
    if (!isIsolated()) return;
    const pass = encoder.renderPassEncoder as GPURenderPassEncoder;
    for (const name of ['draw', 'drawIndexed'] as const) {
      // A pass lives for one render, so there is nothing to undo.
      new Hooks().around(pass, name, (proceed, args) => {
        const [{ indexBuffer, topology }, , { blendMode }, givenTopology] = asked;
        const steps = stepsFor(blendMode);
        if (!steps) return proceed();
        const bound: GPURenderPipeline = encoder['_boundPipeline'];
        const shapes = { indexBuffer, topology: givenTopology || topology };
        drawInSteps(steps, shapes, args[2] ?? 0, args[0], (step, from, count) => {
          encoder.setPipeline(pipelineFor(step));
          [args[0], args[2]] = [count, from];
          proceed();
        });
        encoder.setPipeline(bound);
      });
    }
  });
}
