import { State, type WebGLRenderer, type WebGPURenderer } from 'pixi.js';
import { COMPARISONS, type DrawState } from '../attachments/PassState';
import { GL_DRAWS } from './countCalls';
import { Hooks } from './Hooks';
import { remember } from './remember';

// Pixi has no depth comparison, stencil test or output mask that a program can set. These lay a `DrawState` over
// single draws and leave Pixi's own state as it was, so nothing can leak into a later draw.

const GL_OPERATIONS = {
  keep: 'KEEP',
  zero: 'ZERO',
  replace: 'REPLACE',
  invert: 'INVERT',
  'increment-clamp': 'INCR',
  'decrement-clamp': 'DECR',
  'increment-wrap': 'INCR_WRAP',
  'decrement-wrap': 'DECR_WRAP',
} as const;

export function overrideWebGlDraws(renderer: WebGLRenderer, stateNow: () => DrawState | null, hooks: Hooks): void {
  const { gl, renderTarget } = renderer;
  const { adaptor } = renderTarget;
  const pixiState = new State();

  // Chromium skips a plain enable() when attachment 0 is enabled already, so each is switched back by itself.
  const setBlending = (attachments: number, verb: 'enable' | 'disable'): void => {
    const indexed = gl.getExtension('OES_draw_buffers_indexed');
    if (!indexed) return gl[verb](gl.BLEND);
    for (let at = 0; attachments >> at; at++) if (attachments & (1 << at)) indexed[`${verb}iOES`](gl.BLEND, at);
  };

  const drawWith = ({ outputs, unblended, depth, stencil }: DrawState, draw: () => void): void => {
    const target = renderTarget.renderTarget;
    const { _activeProgram: program } = renderer.shader;
    const all = (1 << target.colorAttachments.length) - 1;
    const written = (program.fragmentOutputMask ?? all) & all & outputs;
    pixiState.data = renderer.state.stateId;
    const stopsBlending = pixiState.blend && (unblended & written) !== 0;

    adaptor['_setDrawBuffers'](target, written);
    if (!written) gl.colorMask(false, false, false, false);
    if (stopsBlending) setBlending(unblended, 'disable');
    if (depth) {
      gl.enable(gl.DEPTH_TEST);
      gl.depthFunc(gl.NEVER + COMPARISONS.indexOf(depth.compare));
      gl.depthMask(depth.write);
    }
    if (stencil) {
      const [fail, depthFail, pass] = [stencil.fail, stencil.depthFail, stencil.pass].map(
        (op) => gl[GL_OPERATIONS[op]],
      );
      gl.enable(gl.STENCIL_TEST);
      gl.stencilFunc(gl.NEVER + COMPARISONS.indexOf(stencil.compare), stencil.reference, stencil.readMask);
      gl.stencilOp(fail, depthFail, pass);
      gl.stencilMask(stencil.writeMask);
    }

    draw();

    adaptor.setFragmentOutputs(program);
    if (!written) gl.colorMask(true, true, true, true);
    if (stopsBlending) setBlending(unblended, 'enable');
    if (depth) {
      renderer.state.setDepthTest(pixiState.depthTest);
      gl.depthFunc(gl.LESS);
      gl.depthMask(pixiState.depthMask);
    }
    if (stencil) {
      gl.disable(gl.STENCIL_TEST);
      gl.stencilMask(255);
      renderer.stencil.resetState();
    }
  };

  for (const name of GL_DRAWS) {
    hooks.around(gl, name, (proceed) => {
      const state = stateNow();
      if (state) drawWith(state, proceed);
      else proceed();
    });
  }
}

type Pipelines = Map<number, GPURenderPipeline>;

export function overrideWebGpuDraws(renderer: WebGPURenderer, stateNow: () => DrawState | null, hooks: Hooks): void {
  const { pipeline } = renderer;
  // Pixi has a cache for each kind of target. Each gets a sibling for each state, which goes when it goes.
  const siblings = new WeakMap<Pipelines, Map<string, Pipelines>>();
  const keys = new WeakMap<DrawState, string>();

  hooks.around(pipeline, 'getPipeline', (proceed) => {
    const state = stateNow();
    if (!state) return proceed();
    const pass = renderer.encoder.renderPassEncoder as GPURenderPassEncoder;
    if (state.stencil) pass.setStencilReference(state.stencil.reference);
    const own: Pipelines = pipeline['_pipeCache'];
    const key = remember(keys, state, () => JSON.stringify(state, (name, value) => (name === 'reference' ? 0 : value)));
    pipeline['_pipeCache'] = remember(
      remember(siblings, own, () => new Map()),
      key,
      () => new Map(),
    );
    try {
      return proceed();
    } finally {
      pipeline['_pipeCache'] = own;
    }
  });

  hooks.around(pipeline as unknown as { _createPipeline(): GPURenderPipeline }, '_createPipeline', (proceed) => {
    const state = stateNow();
    const once = new Hooks();
    if (state) once.before(renderer.gpu.device, 'createRenderPipeline', ([descriptor]) => amend(descriptor, state));
    try {
      return proceed();
    } finally {
      once.undo();
    }
  });
}

function amend({ fragment, depthStencil }: GPURenderPipelineDescriptor, state: DrawState): void {
  const { outputs, unblended, depth, stencil } = state;
  [...fragment!.targets].forEach((target, at) => {
    if (!(outputs & (1 << at))) target!.writeMask = 0;
    if ((unblended | ~outputs) & (1 << at)) target!.blend = undefined;
  });
  if (depth) Object.assign(depthStencil!, { depthCompare: depth.compare, depthWriteEnabled: depth.write });
  if (stencil) {
    const { compare, pass: passOp, fail: failOp, depthFail: depthFailOp } = stencil;
    const face = { compare, passOp, failOp, depthFailOp };
    const masks = { stencilReadMask: stencil.readMask, stencilWriteMask: stencil.writeMask };
    Object.assign(depthStencil!, { stencilFront: face, stencilBack: face, ...masks });
  }
}
