import type { WebGPURenderer } from 'pixi.js';
import type { DrawState } from '../attachments/PassState';
import { Hooks } from '../common/Hooks';
import { remember } from '../common/remember';

type Pipelines = Map<number, GPURenderPipeline>;

/** Lays a `DrawState` over single draws, in pipelines of their own. Pixi has no way for a program to set one. */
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
