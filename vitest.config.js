import { availableParallelism } from 'node:os';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { aliases } from './scripts/aliases.js';
import { launchOptions } from './scripts/chromium.js';

const inSources = (pattern) => [`packages/*/src/**/${pattern}`, `tests/**/${pattern}`];
const exclude = ['**/node_modules/**'];

// These look at nothing that a backend draws, so one is enough.
const forOneBackend = [
  'tests/input/{accessibility,cameraGestures,clickCount,editText,gestures,hitTolerance,pageFocus,partOfPage}.pixel.test.ts',
  'tests/toolkit/{childrenIn,windowFocus}.pixel.test.ts',
  'tests/scene-files/imageCuts.*',
];

// A WebGL and a WebGPU renderer break each other in one page, so each backend is a project of its own.
export const pixelProject = (backend) => ({
  extends: true,
  test: {
    name: `${backend} pixels`,
    include: inSources('*.pixel.test.ts'),
    exclude: backend === 'webgpu' ? [...exclude, ...forOneBackend] : exclude,
    provide: { backend },
    setupFiles: [
      'tests/support/failOnConsoleErrors.ts',
      'tests/support/precisePixi.ts',
      'tests/support/withDownloads.ts',
    ],
    fileParallelism: false,
    browser: {
      enabled: true,
      headless: true,
      screenshotFailures: false,
      viewport: { width: 800, height: 600 },
      provider: playwright({ launchOptions: launchOptions() }),
      instances: [{ browser: 'chromium', name: backend }],
    },
  },
});

// Whole seeds of the soak take minutes, so only `npm run test:browsers` plays them.
function withoutPinnedSeeds(project) {
  project.test.exclude = [...project.test.exclude, 'tests/soak/pinnedSeeds.*'];
  return project;
}

export const shared = {
  resolve: { alias: aliases },
  // Each test file loads every module again. Only a watcher has to ask whether they have changed.
  server: { headers: process.argv.includes('run') ? { 'Cache-Control': 'max-age=3600' } : {} },
  optimizeDeps: {
    include: [
      'pixi.js',
      'pixi.js/advanced-blend-modes',
      'pixi.js/unsafe-eval',
      'eventemitter3',
      'flatbush',
      '@floating-ui/dom',
      'zod/mini',
      'lru-cache',
      'idb',
      'fast-png',
      'culori/css',
      'jsonc-parser',
      '@noble/hashes/sha2.js',
      '@noble/hashes/utils.js',
      'fast-check',
    ],
  },
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // On a busy machine, one frame of the software GPU can outlast the usual second.
    expect: { poll: { timeout: 10_000 } },
    // Plain Pixi logs this for each filter's uniforms when a WebGPU renderer is destroyed.
    onConsoleLog: (log) => !log.includes("a 'bufferResource' was destroyed while still bound"),
  },
};

export default defineConfig({
  ...shared,
  test: {
    ...shared.test,
    // Vitest leaves one core free, but the tests of whole pages spend much of their time waiting.
    maxWorkers: Math.max(availableParallelism() - 1, 2),
    projects: [
      {
        extends: true,
        test: {
          name: 'logic',
          environment: 'jsdom',
          include: inSources('*.test.ts'),
          exclude: [...exclude, '**/*.pixel.test.ts', '**/*.node.test.ts'],
        },
      },
      { extends: true, test: { name: 'node', include: inSources('*.node.test.ts'), exclude } },
      ...['webgl', 'webgpu'].map(pixelProject).map(withoutPinnedSeeds),
    ],
  },
});
