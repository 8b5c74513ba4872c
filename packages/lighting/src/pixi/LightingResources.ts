import { Program, type Engine, type ProgramSource, type Uniforms } from '@oriel/core';
import { createViewUniforms, withView } from '../shaders/viewUniforms';

interface Destroyable {
  destroy(): void;
}

/** Past this many lit views in a frame, the first ones' buffers are used again. */
const MAX_COPIES = 16;

/** The shaders and buffers that all lit views of one engine share. Each is made when first used, and goes with it. */
export class LightingResources {
  readonly view: Uniforms = createViewUniforms();
  /** The numbers that its shader materials have. */
  readonly materialIds = new Set<number>();
  private readonly parts = new Map<string, Destroyable>();
  private canLight: boolean | undefined;
  /** How many of each kind of buffer the drawings of one round have taken. */
  private taken = { round: -1, counts: new Map<string, number>() };

  constructor(readonly engine: Engine) {
    engine.once('destroy', () => {
      for (const part of [...this.parts.values(), this.view]) part.destroy();
    });
  }

  /** Whether the engine can light anything. If not, its `error` event hears why, once. */
  checkDevice(): boolean {
    if (this.canLight !== undefined) return this.canLight;
    const problem = findProblem(this.engine);
    if (problem)
      this.engine.reportProblem(`A LitViewport is drawn unlit, since lights ${problem}`, this.engine.frameSurface);
    return (this.canLight = !problem);
  }

  part<T extends Destroyable>(key: string, create: () => T): T {
    if (!this.parts.has(key)) this.parts.set(key, create());
    return this.parts.get(key) as T;
  }

  /** A part with buffers that this frame has not drawn from, since rewriting such a one makes Metal wait for the GPU. */
  unusedPart<T extends Destroyable>(key: string, create: () => T): T {
    const { round } = this.engine.caches;
    if (this.taken.round !== round) this.taken = { round, counts: new Map() };
    const count = this.taken.counts.get(key) ?? 0;
    this.taken.counts.set(key, count + 1);
    return this.part(`${key} ${count % MAX_COPIES}`, create);
  }

  program(source: ProgramSource): Program {
    return this.part(
      source.name,
      () => new Program(this.engine.renderer, withView(source), { block: this.view.resource }),
    );
  }
}

function findProblem({ backend: { attachments }, renderer }: Engine): string | null {
  if (!attachments) return `need WebGL2 or WebGPU, but the renderer is "${renderer.name}".`;
  if (!attachments.canDraw('rgba16float'))
    return `need a device that can draw to half floats. Try preference: 'webgpu'.`;
  return attachments.pixiProblem;
}
