import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: {
    core: 'packages/core/src/index.ts',
    scene2d: 'packages/scene2d/src/index.ts',
    'editor-preview': 'packages/editor-preview/src/index.ts',
  },
  platform: 'neutral',
  dts: true,
  logLevel: 'warn',
});
