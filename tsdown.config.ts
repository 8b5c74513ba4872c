import { resolve } from 'node:path';
import { defineConfig } from 'tsdown';
import { collectLicenses } from './scripts/collectLicenses';
import { keepEngineWhole } from './scripts/keepEngineWhole';
import { serverEntries } from './scripts/serverEntries';
import { shortenNames } from './scripts/shortenNames.js';

const forBrowsers = {
  core: 'packages/core/src/index.ts',
  scene2d: 'packages/scene2d/src/index.ts',
  'editor-preview': 'packages/editor-preview/src/index.ts',
  lighting: 'packages/lighting/src/index.ts',
};

export default defineConfig([
  {
    entry: {
      ...forBrowsers,
      node: 'packages/node/src/index.ts',
      'oriel-preview': 'packages/editor-preview/src/command/bin.ts',
    },
    // A file for each module keeps the order of imports, which oriel/node needs, and lets bundlers drop unused ones.
    unbundle: true,
    copy: ['packages/editor-preview/scene.schema.json'],
    external: [/^node:/],
    plugins: [serverEntries(Object.keys(forBrowsers)), keepEngineWhole()],
    platform: 'neutral',
    dts: true,
    hooks: { 'build:done': () => shortenNames(resolve('packages'), resolve('dist')) },
    logLevel: 'warn',
  },
  // For import maps: every dependency but Pixi is inside.
  {
    entry: forBrowsers,
    outDir: 'dist/browser',
    platform: 'browser',
    noExternal: (id) => !id.startsWith('pixi.js'),
    inlineOnly: false,
    plugins: [collectLicenses()],
    dts: false,
    logLevel: 'warn',
  },
]);
