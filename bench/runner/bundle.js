import { build } from 'vite';
import { aliases } from '../../scripts/aliases.js';
import { benchPath } from './paths.js';

const ENTRY = 'bench-entry';

/**
 * One script that hands `module` to `createSteps` of `page`, and keeps the result as the global `steps`.
 * It is not minified, so that a profile is of the code that is timed.
 */
export async function bundle(page, module) {
  const entry = `
    import { createSteps } from ${JSON.stringify(benchPath(page))};
    import * as module from ${JSON.stringify(benchPath(module))};
    globalThis.steps = createSteps(module);`;
  const { output } = await build({
    configFile: false,
    root: benchPath(''),
    logLevel: 'silent',
    resolve: { alias: aliases },
    plugins: [
      { name: ENTRY, resolveId: (id) => (id === ENTRY ? id : null), load: (id) => (id === ENTRY ? entry : null) },
    ],
    build: {
      write: false,
      minify: false,
      target: 'es2022',
      modulePreload: false,
      rolldownOptions: { input: ENTRY, output: { codeSplitting: false } },
    },
  });
  return output[0].code;
}
