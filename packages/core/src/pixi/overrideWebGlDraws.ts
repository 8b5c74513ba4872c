import { State, type WebGLRenderer } from 'pixi.js';
import { COMPARISONS, type DrawState } from '../attachments/PassState';
import { GL_DRAWS } from './countCalls';
import { Hooks } from '../common/Hooks';

// Pixi has no depth comparison, stencil test or output mask that a program can set. This lays a `DrawState` over
// single draws and leaves Pixi's own state as it was, so nothing can leak into a later draw.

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
