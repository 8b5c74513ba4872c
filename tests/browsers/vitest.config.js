import { join } from 'node:path';
import { defineConfig, mergeConfig } from 'vitest/config';
import { pixelProject, shared } from '../../vitest.config.js';
import { systemBrowser } from './provider.js';

// One run of the pixel tests, as run.js describes it.
const { name, browser, backend, pixi } = JSON.parse(process.env.ORIEL_SETUP);
const root = join(import.meta.dirname, '../..');
const { test } = pixelProject(backend);

test.setupFiles.push('tests/browsers/skipUnsupported.ts');
// excuses.ts says why it needs that module.
test.onConsoleLog = (log) => !log.includes('"vitest/suite" is deprecated') && shared.test.onConsoleLog(log);
if (browser) Object.assign(test.browser, { provider: systemBrowser(), instances: [{ browser }] });
test.browser.instances[0].name = name;

const alias = pixi && [
  { find: /^pixi\.js$/, replacement: `${pixi}/lib/index.mjs` },
  { find: /^pixi\.js\/([\w-]+)$/, replacement: `${pixi}/lib/$1/init.mjs` },
];
// These check what only the newest Pixi has.
if (pixi) test.exclude = [...test.exclude, '**/attachments.pixel.test.ts', 'tests/lighting/**', '**/litEdits.*'];
// It checks Chromium's decoders. The others open most cut files, and WebKit's page crashes on one.
if (browser) test.exclude = [...test.exclude, 'tests/scene-files/imageCuts.*'];
// Its workers have no WebGL.
if (browser === 'webkit') test.exclude = [...test.exclude, 'tests/previews/worker.*'];

export default defineConfig(
  mergeConfig(shared, {
    root,
    cacheDir: `node_modules/.vite/${name}`,
    resolve: { alias },
    oxc: { target: 'es2022' },
    test,
  }),
);
