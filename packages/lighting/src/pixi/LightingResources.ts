import type { Engine, Uniforms } from '@oriel/core';
import { Program } from './Program';
import type { ProgramSource } from '../shaders/assemble';
import { createViewUniforms } from '../shaders/viewUniforms';

interface Destroyable {
  destroy(): void;
}

/** The shaders and buffers that all lit views of one engine share. Each is made when first used, and goes with it. */
export class LightingResources {
  readonly view: Uniforms = createViewUniforms();
  /** The numbers that its shader materials have. */
  readonly materialIds = new Set<number>();
  private readonly parts = new Map<string, Destroyable>();

  constructor(readonly engine: Engine) {
    engine.once('destroy', () => {
      for (const part of [...this.parts.values(), this.view]) part.destroy();
    });
  }

  part<T extends Destroyable>(key: string, create: () => T): T {
    if (!this.parts.has(key)) this.parts.set(key, create());
    return this.parts.get(key) as T;
  }

  program(source: ProgramSource): Program {
    return this.part(source.name, () => new Program(this.engine.renderer, source, this.view));
  }
}
