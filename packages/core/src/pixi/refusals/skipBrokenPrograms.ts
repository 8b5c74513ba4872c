import type { Container, GlProgram, GlProgramData, WebGLRenderer } from 'pixi.js';
import { describeNode } from '../../common/describeNode';
import type { Hooks } from '../../common/Hooks';
import { remember } from '../../common/remember';
import { hookCustomDraws } from './hookCustomDraws';

class BrokenProgram extends Error {}

interface ProgramBinder {
  _setProgram(program: GlProgram): void;
}

/**
 * Leaves out, and reports, a node whose WebGL shader doesn't compile. Pixi would draw its geometry with whatever
 * program was in use before.
 */
export function skipBrokenPrograms(renderer: WebGLRenderer, hooks: Hooks, report: (message: string) => void): void {
  const { gl, shader, filter } = renderer;
  const isLinked = new WeakMap<GlProgramData, boolean>();
  const reported = new WeakSet<Container>();
  let guards = 0;

  const guard = (node: Container | undefined, draw: () => void): void => {
    guards++;
    try {
      draw();
    } catch (error) {
      if (!(error instanceof BrokenProgram)) throw error;
      if (!node || reported.has(node)) return;
      reported.add(node);
      report(`${describeNode(node)} is not drawn: its shader doesn't compile. The console has the line to mend.`);
    } finally {
      guards--;
    }
  };

  hooks.before(shader as unknown as ProgramBinder, '_setProgram', ([program]) => {
    if (guards === 0) return;
    const data = shader._getProgramData(program);
    const hasLinked = (): boolean => gl.getProgramParameter(data.program, gl.LINK_STATUS) !== false;
    if (!remember(isLinked, data, hasLinked)) throw new BrokenProgram();
  });
  hookCustomDraws(renderer, hooks, guard);
  if (filter) hooks.around(filter, 'applyFilter', (proceed) => guard(filter['_activeFilterData'].container, proceed));
}
