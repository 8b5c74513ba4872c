import { posix } from 'node:path';
import type { Rolldown } from 'tsdown';

const ENGINE = 'core/src/engine/Engine.js';

/**
 * Has each module that an engine loads on demand refer to `Engine`, which is there by then.
 *
 * A program's bundler makes a chunk for each set of `import()`s that reach a module. These each reach a different
 * handful, so it would cut Oriel and Pixi into a dozen more files, which compress badly. Now they share one.
 */
export const keepEngineWhole = (): Rolldown.Plugin => ({
  name: 'keep-engine-whole',
  generateBundle(_, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    const loaded = new Set(chunks.flatMap(({ dynamicImports }) => dynamicImports));
    for (const chunk of chunks) {
      const { fileName, imports } = chunk;
      if (!loaded.has(fileName) || !/^(core|scene2d)\/.*\.js$/.test(fileName) || imports.length === 0) continue;
      const path = posix.relative(posix.dirname(fileName), ENGINE);
      // An import that nothing reads would be dropped.
      chunk.code += `\nimport { Engine as LoadedEngine } from './${path}';\nLoadedEngine.name;\n`;
    }
  },
});
