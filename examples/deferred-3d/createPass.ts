import { ShaderPass, type Engine, type ShaderPassOptions, type ShaderSource } from 'oriel/core';

const SOURCES = import.meta.glob<string>('./passes/*', { query: '?raw', import: 'default', eager: true });
const sourceOf = (file: string): ShaderSource => ({
  glsl: SOURCES[`./passes/${file}.glsl`],
  wgsl: SOURCES[`./passes/${file}.wgsl`],
});

/** Each live pass and the name of its files. Vite hands the list on when it runs this module again. */
const passes: Map<ShaderPass, string> = import.meta.hot?.data.passes ?? new Map();

/** A shader pass from a pair of files in `passes/`, which follows them as they are edited. */
export async function createPass(
  engine: Engine,
  file: string,
  options: Omit<ShaderPassOptions, 'source'>,
): Promise<ShaderPass> {
  const pass = await ShaderPass.create(engine, { label: file, ...options, source: sourceOf(file) });
  passes.set(pass, file);
  return pass;
}

if (import.meta.hot) {
  import.meta.hot.data.passes = passes;
  import.meta.hot.accept();
  const problem = document.querySelector('#problem')!;
  problem.textContent = '';
  for (const [pass, file] of passes)
    pass.setSource(sourceOf(file)).catch((error: Error) => (problem.textContent = error.message));
}
