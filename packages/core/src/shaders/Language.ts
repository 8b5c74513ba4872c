import type { Renderer, Shader, TextureSource } from 'pixi.js';
import type { Uniforms } from './Uniforms';

/** What a fragment shader can use without declaring it. */
export interface Bindings {
  inputs: ReadonlyMap<string, { readonly source: TextureSource }>;
  buffers: ReadonlyMap<string, Uniforms>;
  /** Buffers with one uniform each, of the buffer's own name. */
  builtIns: ReadonlyMap<string, Uniforms>;
}

export interface CompileProblem {
  message: string;
  /** In the user's source, from 1. */
  line?: number;
}

/** Turns a user's fragment shader into a whole program, for one backend. */
export interface Language {
  readonly key: 'glsl' | 'wgsl';
  /** Compiles it aside, where a failure harms nothing. */
  findProblem(renderer: Renderer, source: string, bindings: Bindings): Promise<CompileProblem | undefined>;
  createShader(source: string, bindings: Bindings): Shader;
}

/**
 * The error for a shader whose source didn't compile.
 * @example
 * await dim.setSource({ glsl: text }).catch((error: ShaderError) => showProblem(error.line, error.message));
 */
export class ShaderError extends Error {
  override readonly name = 'ShaderError';
  /** The number of the faulty line in the source, counted from 1, if the compiler named one. */
  readonly line: number | undefined;

  /** @internal */
  constructor(owner: string, language: Language, source: string, { message, line }: CompileProblem) {
    const text = line ? source.split('\n')[line - 1] : undefined;
    const place = text === undefined ? '' : ` at line ${line}`;
    super(`${owner}: its ${language.key} doesn't compile${place}: ${message}${place && `\n${line}: ${text!.trim()}`}`);
    this.line = place ? line : undefined;
  }
}
