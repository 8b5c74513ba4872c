import { expect, test, vi } from 'vitest';

test('a failed download of the tree is no error, and is tried again later', async () => {
  vi.resetModules();
  vi.useFakeTimers({ toFake: ['Date'] });
  vi.doMock('flatbush', () => Promise.reject(new Error('offline')));
  const { loadTree, treeCode } = await import('./treeCode');
  await loadTree();
  vi.doUnmock('flatbush');
  await loadTree();
  expect(treeCode.Tree).toBeNull();

  vi.advanceTimersByTime(5000);
  await loadTree();
  expect(treeCode.Tree).toBeTypeOf('function');
  vi.useRealTimers();
});
