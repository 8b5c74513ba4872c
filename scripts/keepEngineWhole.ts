import { posix } from 'node:path';
import type { Rolldown } from 'tsdown';

const CLASSES = ['core/src/engine/Engine.js', 'core/src/gpu/Program.js'];
const SHOW_VIEWPORT = 'scene2d/src/display/showViewport.js';
const CURVES = 'scene2d/src/render/curves.js';

/** An import that nothing reads would be dropped. */
const referTo = (name: string, from: string): string =>
  `\nimport { ${name} as Loaded${name} } from '${from}';\nLoaded${name}.name;\n`;

/**
 * Has each module that an engine loads on demand refer to some classes that are there by then. So is `Graphics` for
 * the code for curves, and `showViewport` for the rest of `scene2d`'s. A module that only re-exports would lose these.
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
      const isOfPage = fileName.startsWith('scene2d/') && fileName !== CURVES;
      for (const file of isOfPage ? [...CLASSES, SHOW_VIEWPORT] : CLASSES)
        chunk.code += referTo(posix.basename(file, '.js'), `./${posix.relative(posix.dirname(fileName), file)}`);
      if (fileName === CURVES) chunk.code += referTo('Graphics', 'pixi.js');
    }
  },
});
