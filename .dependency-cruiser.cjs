module.exports = {
  forbidden: [
    {
      name: 'no-circle-between-folders',
      comment: 'Folders are layers. Move what both need down, or have the lower one take a callback.',
      severity: 'error',
      scope: 'folder',
      from: { path: '^packages/[^/]+/src/' },
      to: { circular: true },
    },
    {
      name: 'only-through-the-index',
      comment: 'Import another package by its name, such as @oriel/core.',
      severity: 'error',
      from: { path: '^packages/([^/]+)/' },
      to: { path: '^packages/', pathNot: ['^packages/$1/', '/src/index\\.ts$'] },
    },
  ],
  options: {
    includeOnly: '^packages/[^/]+/src/',
    exclude: '\\.test\\.ts$',
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
